/* The prover's moves in a strategy. The solver does not keep its proof, only the bounds in its
 * tables. So this finds a move that those bounds show to be good enough. Any such move would do,
 * and it looks for one with a small proof, at the least cost:
 *
 *   1. the policy's reply (kernels/replies.h), which the solver mostly used too, if it is proved;
 *   2. of the moves that the tables prove, the one whose proof is predicted to be smallest;
 *   3. the move from a new proof, since the tables have forgotten the old one. */
#ifndef KALAH_ENGINE_CERTIFICATE_PICK_PROVED_H
#define KALAH_ENGINE_CERTIFICATE_PICK_PROVED_H

#include "../solve/prove.h"
#include "strategy.h"

typedef struct proved_picker {
    prover solver; /* this thread's proof search; not the strategy's prover */
    checker_knowledge checker;

    /* Set while no other thread runs, so that a long new proof may use them all. Otherwise null. */
    search_context *search;
} proved_picker;

/* Whether a board is proved. If the tables have forgotten, it makes only a small search. The board
 * must have its key. */
bool kalah_is_proved(proved_picker *self, const strategy_board *here);

/* Steps 2 and 3, for a board where the prover is to move. 0 if the call has failed. */
int kalah_pick_proved_move(proved_picker *self, const strategy_board *here);

#endif
