/* Iterative deepening of the principal variation search. */
#ifndef KALAH_ENGINE_PLAYER_DEEPENING_H
#define KALAH_ENGINE_PLAYER_DEEPENING_H

#include "../search/context.h"

typedef struct deepening {
    int depth; /* the last iteration */
    int threads;
    bool unaided; /* ignore the endgame tables, and look only a little way into long turns */
    int noise[KALAH_MAX_PITS]; /* root noise, by pit index */
} deepening;

/* Searches on from the result's depth until the job's limits, and improves the result's scores and
 * line. A second search in one context builds on the first. */
void kalah_deepen(search_context *search, const deepening *plan);

#endif
