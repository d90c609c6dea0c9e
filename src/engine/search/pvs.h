/* Principal variation search: fail-soft alpha-beta on static scores, with null windows and late
 * move reductions for every move but the first of a PV node. Depth counts turns, so an extra turn
 * is free, and keeps a score's sign and window. Its scores are estimates, and prove nothing. */
#ifndef KALAH_ENGINE_SEARCH_PVS_H
#define KALAH_ENGINE_SEARCH_PVS_H

#include "searcher.h"

/* The search recurses once for each ply, so this also bounds its use of the stack. */
#define MAX_PLY 96

typedef struct variation {
    int length;
    uint8_t pit[MAX_PLY];
} variation;

/* What one iteration is asked, and finds. */
typedef struct root_search {
    const node *root;
    const eighths *noise; /* by pit index: added to each move's score when choosing, to vary play */
    bool all_moves;       /* give every move a full window, and so a true score */

    int best_pit; /* is searched first, and then replaced; 0 if there is none yet */

    /* An iteration that is stopped leaves the best of the moves that it finished, if any. */
    variation pv;
    eighths score;
    eighths pit_score[KALAH_MAX_PITS];
} root_search;

void kalah_search_root(searcher *self, root_search *top, int depth);

#endif
