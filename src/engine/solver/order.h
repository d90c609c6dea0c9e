/* Move ordering, with enhanced transposition cutoffs. This decides the size of the tree.
 *
 * Nearly always several moves would do, so the best to try is not the strongest but the one with
 * the smallest proof for its chance of success. The larger that proof, the more it pays to know
 * both, so there are three stages: the networks alone, a forecast of the effort, and the player's
 * search for the chance. The constants were tuned on random starts of 40 to 55 stones. */
#ifndef KALAH_ENGINE_SOLVER_ORDER_H
#define KALAH_ENGINE_SOLVER_ORDER_H

#include "prover.h"

/* Every child is probed before any is searched: one of them may cut off at once, and the waits for
 * memory overlap. The order is that of the first stage. */
void kalah_list_in_order(prover *self, const frame *here, move_list *moves);

/* Its second half, which probes no table. */
void kalah_sort_statically(const prover *self, const frame *here, move_list *moves);

/* The later stages, for moves in that order. They do nothing where they would not pay. */
void kalah_refine_order(prover *self, const frame *here, candidate *moves, int count);

#endif
