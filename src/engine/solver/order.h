/* Move ordering, with enhanced transposition cutoffs. This decides the size of the tree.
 *
 * Nearly always several moves would do, so the best to try is not the strongest but the one with
 * the smallest proof: it takes stones off the board, and leaves the opponent few moves. The weights
 * were found by changing each in turn while that lowered the work on 60 solved middlegames; those
 * for the general path more roughly, on a few. */
#ifndef KALAH_ENGINE_SOLVER_ORDER_H
#define KALAH_ENGINE_SOLVER_ORDER_H

#include "../board/packed.h"
#include "prover.h"

/* How easy a proof will be after a move that ends the turn. The rows are as its maker sees them. */
static inline int ease_of(const geometry *shape, uint64_t own, uint64_t other, int gain, int pit)
{
    return 120 * gain + 9 * pit + 8 * (int)row_stones(other) - 55 * count_pits(filled_pits(other)) -
           30 * count_pits(extra_turn_pits(shape, other)) +
           40 * count_pits(extra_turn_pits(shape, own));
}

static inline int ease_of_extra_turn(const geometry *shape, const node *child)
{
    return 33 * child->pit - 27 + 8 * child->stones[1] +
           40 * count_pits(extra_turn_pits(shape, child->board.row[0]));
}

/* An easy move is of no use if it fails, so one that seems well short of the target goes last. */
static inline int priority_of(const geometry *shape, const node *child, int surplus)
{
    if (!shape->packed)
        return 4 * surplus + 50 * child->gain + 100 * child->extra_turn + 5 * child->pit;

    const uint64_t *row = child->board.row;
    int ease = child->extra_turn ? ease_of_extra_turn(shape, child)
                                 : ease_of(shape, row[1], row[0], child->gain, child->pit);
    int shortfall = surplus < -12 ? -12 - surplus : 0;
    return ease + 5 * surplus - 18 * shortfall;
}

static inline void sort_by_priority(const prover *self, int target, move_list *moves)
{
    for (int i = 0; i < moves->count; i++) {
        candidate move = moves->open[i];
        move.surplus = surplus_over(
            self, target,
            move_score(move.child, kalah_evaluate_board(self->eval, move.child).score));
        move.priority = priority_of(self->shape, move.child, move.surplus);
        int at = i;
        for (; at > 0 && moves->open[at - 1].priority < move.priority; at--)
            moves->open[at] = moves->open[at - 1];
        moves->open[at] = move;
    }
}

/* Every child is probed before any is searched: one of them may cut off at once, and the waits for
 * memory overlap. */
static inline void list_in_order(prover *self, const frame *here, move_list *moves)
{
    node *children = moves->children;
    int made = expand(self->shape, here->board, children), count = 0, best = BELOW_ANY_VALUE;
    self->meter.credit -= made;
    for (int i = 0; i < made; i++)
        PREFETCH(probe_address(&self->known, &children[i]));

    for (const node *child = children; child < children + made; child++) {
        bounds known = move_bounds(child, probe(&self->known, child));
        if (known.lower >= here->target) {
            moves->count = 0;
            moves->best = known.lower;
            moves->best_pit = child->pit;
            return;
        }
        /* Without branches, which could not be predicted. */
        moves->open[count] = (candidate){.child = child, .surplus = here->surplus};
        count += known.upper >= here->target;
        best = known.upper < here->target && known.upper > best ? known.upper : best;
    }
    moves->count = count;
    moves->best = best;
    if (count > 1)
        sort_by_priority(self, here->target, moves);
}

#endif
