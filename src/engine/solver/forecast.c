/* An expectimax search over proof sizes. A board's work is that of each move, times the chance that
 * the moves before it fail. bench/train/proof_walk.c trains the network on the same sum. */
#include "forecast.h"

/* As in training: a board costs this for each move, and a move's effort changes by these. */
#define MOVE_PARTS 10
#define TURN_EFFORT 9
#define EXTRA_TURN_EFFORT (-5)

/* Quiet moves may go on for long without lowering an effort. So the search gets no more boards than
 * this, for each that it would need if they did. */
#define BOARDS_PER_LEAF 8
#define MOST_PLIES 24

/* More than any board could be expected to miss its target by. */
#define SURE (4 * KALAH_MAX_STONES * STONE)

/* Settled moves cost nothing, and come first. */
#define SETTLED (-MOST_EFFORT)

typedef struct forecaster {
    prover *prover;
    uint64_t boards_left;
} forecaster;

static void set_effort(candidate *move, int effort)
{
    move->effort = effort + (move->child->extra_turn ? EXTRA_TURN_EFFORT : TURN_EFFORT);
    move->priority = -move->effort - risk_of(move->surplus, move->doubt);
}

static candidate weigh(const prover *self, const node *child, int target, int bias)
{
    candidate move = {.child = child, .effort = SETTLED, .priority = -SETTLED};
    const int stones = stones_of(child);
    const bounds widest = move_bounds(child, (bounds){-stones, stones});
    if (settles(widest, target)) {
        move.surplus = widest.lower >= target ? SURE : -SURE;
        return move;
    }
    evaluate_move(self, &move, target);
    move.surplus += bias;
    if (height_above_table(self, child) > 0)
        set_effort(&move, estimate_effort(self->eval, task_after(self, &move, target)));
    return move;
}

static bool may_expand(forecaster *self, int ply)
{
    meter *share = &self->prover->meter;
    return self->boards_left > 0 && ply < MOST_PLIES &&
           (share->credit >= EFFORT_PITS || kalah_meter_refill(share, EFFORT_PITS));
}

/* `bias` is added to the mover's scores. */
static int expand_forecast(forecaster *self, proof_task task, int bias, int finest, int ply)
{
    prover *solver = self->prover;
    node children[KALAH_MAX_PITS];
    candidate moves[KALAH_MAX_PITS];
    const int count = expand_without_keys(solver->shape, task.board, children);
    solver->meter.credit -= count;
    self->boards_left--;
    for (int i = 0; i < count; i++)
        insert_move(moves, i, weigh(solver, &children[i], task.target, bias));

    /* A refined move may change its place, and so which others matter. */
    unsigned refined = 0, refined_before;
    uint64_t work;
    do {
        refined_before = refined;
        work = BOARD_PARTS + (uint64_t)count * MOVE_PARTS;
        for (int i = 0, unlikely = 0; i < count; i++) {
            candidate *move = &moves[i];
            const unsigned bit = 1U << move->child->pit;
            if (move->effort - unlikely > finest && !(refined & bit) && may_expand(self, ply)) {
                refined |= bit;
                set_effort(move, expand_forecast(self, task_after(solver, move, task.target),
                                                 move->child->extra_turn ? bias : -bias,
                                                 finest + unlikely + TURN_EFFORT / 2, ply + 1));
            }
            work += move->effort >= unlikely ? work_of_effort(move->effort - unlikely) : 0;
            unlikely += risk_of(-move->surplus, move->doubt);
        }
        for (int i = 1; i < count; i++)
            insert_move(moves, i, moves[i]);
    } while (refined != refined_before);
    return effort_of_work(work);
}

int kalah_forecast(prover *self, proof_task task, int finest)
{
    const int effort = estimate_effort(self->eval, task);
    const int score = kalah_evaluate_board(self->eval, task.board).score;
    forecaster search = {self, work_of_effort(effort - finest) * BOARDS_PER_LEAF / BOARD_PARTS};
    if (!may_expand(&search, 0))
        return effort;
    return expand_forecast(&search, task,
                           task.surplus - surplus_over(self->shape, task.target, score), finest, 0);
}
