/* The player: the engine's heuristic search, which chooses a move from estimates, without a proof.
 * These are the ways to run it. Each improves the result in a search_context. */
#ifndef KALAH_ENGINE_SEARCH_PLAYER_H
#define KALAH_ENGINE_SEARCH_PLAYER_H

#include "context.h"

/* deepening.c: iterative deepening of the principal variation search (pvs.h). */
typedef struct deepening {
    int depth; /* the last iteration */
    int threads;
    bool is_weak_level; /* ignore the endgame table, and look only a little way into long turns */
    bool reuses_scores; /* build on the estimates of earlier calls */
    eighths noise[KALAH_MAX_PITS]; /* added to each root move's score, by pit index */
} deepening;

/* Searches on from the result's depth until the budget ends, and improves the result's scores and
 * line. A second search in one context builds on the first. */
void kalah_deepen(search_context *search, budget allowed, const deepening *plan);

/* A board's score, for the solver's move ordering: iterative deepening on the calling thread, until
 * `counter` has counted about so many more nodes. */
typedef eighths shallow_search_fn(engine_tables *tables, node_counter *counter, const node *board,
                                  uint64_t nodes);

/* For any thread, once the context `has_score_table`. */
shallow_search_fn kalah_shallow_search;

/* This one first empties that table, so its score depends on nothing that came before. */
shallow_search_fn kalah_repeatable_shallow_search;

/* levels.c: play below full strength, by a shallow search with noise. The level is that of the
 * context's limits. The same position, level and seed give the same turn on any engine. */
void kalah_play_at_level(search_context *search, budget allowed);

/* portable.c: the core's search, within its own limits and the context's. */
void kalah_search_portably(search_context *search, budget allowed, kalah_search_limits limits);

#endif
