/* The playing search: principal variation search on estimates, one turn deeper each time. */
#ifndef KALAH_ENGINE_PLAYER_LOOKAHEAD_H
#define KALAH_ENGINE_PLAYER_LOOKAHEAD_H

#include "../question.h"

typedef struct lookahead {
    int depth; /* the last iteration */
    int threads;
    bool unaided;             /* ignore the endgame tables */
    int whim[KALAH_MAX_PITS]; /* by pit index: a score added to each first move, to vary play */
} lookahead;

/* Searches on from the answer's depth until the job's limits, and improves the answer's scores and
 * line. A second search for one question builds on the first. */
void kalah_look_ahead(question *asked, const lookahead *plan);

#endif
