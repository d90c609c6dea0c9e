/* Hasty replies: a way to refute moves without probing for them.
 *
 * Most of a proof is all-nodes, where every move must be shown to fail low, and there almost any
 * reply will do. So each move is answered at once by rule of thumb, and the search goes on from the
 * board after that reply, with the same player to move. That spares the cache misses of a whole
 * ply.
 *
 * This cannot make a proof wrong. The opponent could play that reply, so the board after it bounds
 * the move from above. If that bound does not refute the move, prove.c searches it properly. */
#ifndef KALAH_ENGINE_SOLVER_HASTY_H
#define KALAH_ENGINE_SOLVER_HASTY_H

#include "stack.h"

#define HASTY_HEIGHT 19 /* from here up, a wasted reply would cost too much */

/* Whether every move is likely to fail low: the surplus must be below a line that falls with
 * height. Near the endgame table a wrong guess is cheap, so close boards count too. */
static inline bool suits_hasty_replies(const geometry *shape, int height, int surplus)
{
    return height < HASTY_HEIGHT &&
           surplus < (is_slow_to_bank(shape) ? 50 - 26 * height : 75 - 15 * height);
}

/* The root never is, as it must name a move. */
static inline bool is_expected_all_node(const prover *self, const frame *here)
{
    return self->shape->packed && here->parent &&
           suits_hasty_replies(self->shape, height_above_table(self, here->board), here->surplus);
}

/* The steps of prove.c's begin_board() and advance(), for a board that no probe settles. */
void kalah_begin_hastily(prover *self, stack_entry *here);
bool kalah_advance_hastily(prover *self, stack_entry *here, int bound);

#endif
