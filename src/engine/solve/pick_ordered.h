/* The move picker for boards where the order of the moves matters. It probes every child first, in
 * case one is a cutoff already (an enhanced transposition cutoff). It gives out the others in the
 * order of order.h. Threads share a proof here, by taking different moves. */
#ifndef KALAH_ENGINE_SOLVE_PICK_ORDERED_H
#define KALAH_ENGINE_SOLVE_PICK_ORDERED_H

#include "../search/abdada.h"
#include "order.h"
#include "prover.h"

typedef struct ordered_picker {
    node children[KALAH_MAX_PITS];
    candidate open[KALAH_MAX_PITS]; /* the moves that their probes left open */
    int count;
    move_iterator iterator;
    log_steps
        refined_log_size; /* the proof's predicted size if it is worth a refined order; or 0 */
    int refine_at;        /* the index in `open` before which the order is refined; or -1 */
    const node *child;    /* of the move that was picked last */
    int last_pit;         /* that move, or the probed move that was a cutoff */
} ordered_picker;

/* Returns the best bound of the moves that need no search. */
int kalah_start_ordered_picker(prover *self, const proof_question *here, ordered_picker *picker);

picked_move kalah_pick_ordered_move(prover *self, const proof_question *here,
                                    ordered_picker *picker);

/* Call this when the picked move has been searched, or the search has unwound from it. */
void kalah_finish_ordered_move(prover *self, const proof_question *here, ordered_picker *picker);

#endif
