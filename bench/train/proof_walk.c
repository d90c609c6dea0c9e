#include "proof_walk.h"

#include "../../src/engine/board/movegen.h"

#include <math.h>
#include <stdlib.h>

/* The cost of a board is 1, and this for each move that it makes. */
#define MOVE_COST 0.15

/* A move's work counts for more where it passes the turn, since fewer transpositions follow. These
 * two, and the slope of a move's chance, were chosen by the nodes of real proofs. */
#define TURN_FACTOR 1.1
#define EXTRA_TURN_FACTOR 0.95
#define CHANCE_SLOPE 1.0

/* A walk goes where proofs spend their work, but less strictly, and now and then astray. */
#define WALK_POWER 0.65
#define STRAY_CHANCE 0.02

proof_task task_of(const proof_walk *walk, const branch *here)
{
    return (proof_task){&here->board, here->target, here->over_target,
                        stones_of(&here->board) - walk->table_stones};
}

branch first_branch(proof_walk *walk, int stones)
{
    const game_variant *variant = walk->eval->variant;
    kalah_position start;
    require(kalah_start_random(&start, variant->rules, variant->pits, stones, KALAH_SOUTH,
                               random_bits(&walk->seed)),
            "a start");
    branch root = {.board = kalah_node_of(variant, &start)};
    const int all = stones_of(&root.board),
              score = kalah_evaluate_board(walk->eval, &root.board).score;
    root.target = score / EIGHTHS_PER_STONE + random_between(&walk->seed, -4, 5);
    root.target -= (root.target + all) % variant->rule.value_step;
    root.over_target = score_over_target(variant, root.target, score);
    root.cost = all > walk->table_stones && abs(root.target) < all;
    return root;
}

static branch weigh_move(const proof_walk *walk, const node *child, int target)
{
    const int stones = stones_of(child);
    branch move = {.board = *child, .target = child_target(walk->eval->variant, child, target)};
    double holds = move.target <= -stones;
    if (move.target > -stones && move.target <= stones) {
        estimate guess = kalah_evaluate_board(walk->eval, child);
        move.over_target = score_over_target(walk->eval->variant, move.target, guess.score);
        const eighths error = guess.error + ERROR_PADDING;
        holds = 1 / (1 + exp(-CHANCE_SLOPE * move.over_target / error));
        if (stones > walk->table_stones)
            move.cost = exp2(fmax(0, predict_log_size(walk->eval, walk->proof_sizes,
                                                      task_of(walk, &move))) /
                             LOG_STEPS_PER_DOUBLING) *
                        (child->extra_turn ? EXTRA_TURN_FACTOR : TURN_FACTOR);
    }
    move.chance = child->extra_turn ? holds : 1 - holds;
    return move;
}

void weigh_moves(const proof_walk *walk, const branch *here, weighed_moves *moves)
{
    node children[KALAH_MAX_PITS];
    branch *sorted = moves->move;
    moves->count = expand(walk->eval->variant, &here->board, children);
    for (int i = 0; i < moves->count; i++) {
        const branch move = weigh_move(walk, &children[i], here->target);
        int at = i;
        for (; at > 0 && sorted[at - 1].cost * move.chance > move.cost * sorted[at - 1].chance;
             at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = move;
    }
    double reach = 1;
    moves->cost = 1 + MOVE_COST * moves->count;
    for (int i = 0; i < moves->count; i++) {
        sorted[i].reach = reach;
        moves->cost += reach * sorted[i].cost;
        reach *= 1 - sorted[i].chance;
    }
}

branch next_branch(proof_walk *walk, const weighed_moves *moves)
{
    branch chosen = {.cost = 0};
    double sum = 0;
    for (const branch *move = moves->move; move < moves->move + moves->count; move++) {
        double weight = (move->reach + STRAY_CHANCE) * pow(move->cost, WALK_POWER);
        sum += weight;
        if (random_below(&walk->seed, 1 << 20) * sum < weight * (1 << 20))
            chosen = *move;
    }
    return chosen;
}
