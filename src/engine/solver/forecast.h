/* What a move will cost to prove, and how likely it is to reach the target. */
#ifndef KALAH_ENGINE_SOLVER_FORECAST_H
#define KALAH_ENGINE_SOLVER_FORECAST_H

#include "prover.h"

/* The odds on a move double with each doubt of surplus, times this, in the steps of an effort. */
#define ODDS_PER_DOUBT 92

/* The chance of reaching the target, as the effort that it multiplies a try by: 0 if it is sure. */
static inline int risk_of(int surplus, int doubt)
{
    const int odds = (surplus < 0 ? -surplus : surplus) * ODDS_PER_DOUBT / (doubt + STONE / 4);
    const int capped = odds < MOST_EFFORT ? odds : MOST_EFFORT;
    return effort_of_work(BOARD_PARTS + work_of_effort(capped)) - (surplus < 0 ? 0 : capped);
}

/* The question that a move leaves. */
static inline proof_task task_after(const prover *self, const candidate *move, int target)
{
    const node *child = move->child;
    return (proof_task){child, child_target(self->shape, child, target),
                        child->extra_turn ? move->surplus : -move->surplus,
                        height_above_table(self, child)};
}

static inline void evaluate_move(const prover *self, candidate *move, int target)
{
    const estimate guess = kalah_evaluate_board(self->eval, move->child);
    move->surplus = surplus_over(self->shape, target, move_score(move->child, guess.score));
    move->doubt = guess.doubt;
}

/* Insertion sort, by falling priority: puts `move` among the first `count` of `moves`. */
static inline void insert_move(candidate *moves, int count, candidate move)
{
    for (; count > 0 && moves[count - 1].priority < move.priority; count--)
        moves[count] = moves[count - 1];
    moves[count] = move;
}

/* A better estimate of a task's effort than the network's own, from the top of its proof tree: down
 * to the boards whose share of the work is `finest` or less. Every static score is taken to be
 * wrong as the task's own surplus says that its board's is. */
int kalah_forecast(prover *self, proof_task task, int finest);

#endif
