/* Principal variation search: fail-soft alpha-beta on static scores, with null windows and late
 * move reductions for every move but the first of a PV node. Depth counts turns, so an extra turn
 * is free, and keeps a score's sign and window. Its scores are estimates, and prove nothing. */
#ifndef KALAH_ENGINE_PLAYER_PVS_H
#define KALAH_ENGINE_PLAYER_PVS_H

#include "../search/context.h"
#include "eval_cache.h"

/* The search recurses once for each ply, so this also bounds its use of the stack. */
#define MAX_PLY 96

/* With more stones, relay sowing has too many chains of extra turns to follow them all. */
#define LONG_TURN_STONES 60

typedef struct variation {
    int length;
    uint8_t pit[MAX_PLY];
} variation;

/* One thread's search. */
typedef struct searcher {
    const geometry *shape;
    const evaluator *eval;
    eval_cache cache;
    knowledge known;
    const transposition_table *scores;
    busy_marks *busy;         /* null for a thread that is alone */
    struct pvs_frame *frames; /* [ply] */
    meter meter;
    const bool *called_off; /* shared: thread 0 has finished */
    int last_ply;           /* bounds chains of extra turns, which cost no depth */
    bool long_turns;        /* follow every chain of extra turns, as relay sowing calls for */
    bool stopped;           /* by a limit; scores found since then mean nothing */
} searcher;

/* What one iteration is asked, and finds. */
typedef struct root_search {
    const node *root;
    const int *noise; /* by pit index: added to each move's score when choosing, to vary play */
    bool all_moves;   /* give every move a full window, and so a true score */

    int best_pit; /* is searched first, and then replaced; 0 if there is none yet */

    /* An iteration that is stopped leaves the best of the moves that it finished, if any. */
    variation pv;
    int score;
    int pit_score[KALAH_MAX_PITS];
} root_search;

void kalah_search_root(searcher *self, root_search *top, int depth);

static inline bool has_long_turns(const geometry *shape, const node *root)
{
    return shape->rule.sowing == SOWING_RELAY && stones_of(root) <= LONG_TURN_STONES;
}

/* Deep searches are so selective that one more turn would mostly repeat the last iteration. */
static inline int next_depth(int depth, int last)
{
    int next = depth + 1 + (depth + 1) / 11;
    return next < last ? next : last;
}

#endif
