/* One call of kalah_best() or kalah_solve(): the position asked about, and the result so far. The
 * heuristic search (player.h) and the solver take turns to improve that result, and
 * either may stop at any moment. */
#ifndef KALAH_ENGINE_SEARCH_CONTEXT_H
#define KALAH_ENGINE_SEARCH_CONTEXT_H

#include "probe.h"

/* One player's moves, with all their extra turns. */
typedef struct turn {
    size_t length;
    uint8_t pit[KALAH_MAX_STONES + 1]; /* every move but the last banks a stone */
} turn;

typedef struct watcher {
    kalah_watch_fn report; /* or null */
    void *context;
} watcher;

typedef struct search_context {
    engine_tables *tables;
    const kalah_position *position;
    kalah_limits limits;
    engine_call *call;
    watcher watcher;
    bool has_score_table; /* `scores` is ready for the heuristic searches */

    node root;
    int lead; /* the mover's kalah less the other: a margin is this plus the root's value */
    uint64_t position_nodes; /* spent on proofs for this position, with those of its checkpoint */
    turn proved_turn;        /* achieves the result's lower bound; or is empty */

    /* `line` may stop inside the turn, and `move` and `turn_length` are unset, until the end. */
    kalah_result result;
} search_context;

/* Starts the result of a valid position from static scores. A finished game's is exact already. */
void kalah_context_start(search_context *search, engine_tables *tables,
                         const kalah_position *position, kalah_limits limits, engine_call *call);

/* `depth`, or the call's own limit if that is lower. */
static inline int depth_within(const search_context *search, int depth)
{
    int limit = (int)search->limits.depth;
    return limit && limit < depth ? limit : depth;
}

static inline bool is_exact_pit(const kalah_result *result, int pit)
{
    return result->exact_pits >> (pit - 1) & 1;
}

/* Shows the result so far to the watcher, who may stop the call. Thread 0 only. */
void kalah_context_report(search_context *search);

/* Hands over the result, unless an error came. Returns how the call ended. */
kalah_status kalah_context_finish(search_context *search, kalah_result *result);

#endif
