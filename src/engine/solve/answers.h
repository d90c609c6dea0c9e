/* The answers to units, as bounds on the values of their boards. */
#ifndef KALAH_ENGINE_SOLVE_ANSWERS_H
#define KALAH_ENGINE_SOLVE_ANSWERS_H

#include "../board/board.h"

#include <kalah/proof.h>

/* Sorted by board, one for each. They are not sorted by key, since large boards have no exact key.
 */
typedef struct answer_list {
    struct answered_board *boards;
    size_t count;
} answer_list;

/* Checks a round's answers against each other, and sets its `faulty_answer`. The caller frees
 * `boards`, whatever the outcome. */
kalah_status kalah_gather_answers(answer_list *list, const game_variant *variant,
                                  kalah_round *round);

/* For a game in play. The widest bounds, if nothing was answered. */
bounds kalah_answered_bounds(const answer_list *list, const kalah_position *position);

/* The mover's kalah less the other. */
static inline int lead_in(const kalah_position *position)
{
    const int mover = position->to_move == KALAH_NORTH;
    return position->kalah[mover] - position->kalah[!mover];
}

#endif
