/* The size of a proof, predicted by a network without any search. The solver orders its moves by
 * this. The network has the form of network.h, and its "value" is the logarithm of the boards that
 * the proof will visit. bench/train/proof_size.c says how it is trained. */
#ifndef KALAH_ENGINE_EVAL_PROOF_SIZE_H
#define KALAH_ENGINE_EVAL_PROOF_SIZE_H

#include "evaluate.h"

#define PROOF_SIZE_PITS 8 /* wider boards have no such network */

/* A base-2 logarithm in fixed point: adding LOG_STEPS_PER_DOUBLING doubles the number. Sizes of
 * proofs are kept so, and chances too, so that multiplying them is an addition. */
typedef int log_steps;
#define LOG_STEPS_PER_DOUBLING 64
#define MOST_LOG_STEPS (48 * LOG_STEPS_PER_DOUBLING)

/* The number that such a logarithm stands for is in fixed point too: this much is 1. */
#define LINEAR_ONE LOG_STEPS_PER_DOUBLING

/* Between whole doublings, this and its inverse are straight lines. */
static inline uint64_t from_log(log_steps steps)
{
    steps = steps < 0 ? 0 : steps < MOST_LOG_STEPS ? steps : MOST_LOG_STEPS;
    return (uint64_t)(LINEAR_ONE + steps % LOG_STEPS_PER_DOUBLING)
           << steps / LOG_STEPS_PER_DOUBLING;
}

/* For LINEAR_ONE or more. */
static inline log_steps to_log(uint64_t linear)
{
    const int doublings = (int)(highest_bit(linear) - highest_bit(LINEAR_ONE));
    return doublings * LOG_STEPS_PER_DOUBLING + (int)(linear >> doublings) - LINEAR_ONE;
}

/* How far a score lies above the midpoint between the target and the next possible value below it.
 * So it is 0 or more just where the value is expected to reach the target. */
static inline eighths score_over_target(const game_variant *variant, int target, eighths score)
{
    return score - target * EIGHTHS_PER_STONE + variant->rule.value_step * (EIGHTHS_PER_STONE / 2);
}

/* A proof whose size is wanted: is the board's value at least the target? */
typedef struct proof_task {
    const node *board;
    int target;
    eighths over_target;    /* see score_over_target() */
    int stones_above_table; /* the board's, less the most that the endgame table covers */
} proof_task;

/* For up to PROOF_SIZE_PITS pits. */
static inline const trained_network *proof_size_network_for(int pits)
{
    return &kalah_proof_size_networks[pits > kalah_proof_size_networks[0].most_pits];
}

/* The winner here is the side that is expected to win the question: the mover if the target is
 * likely to be reached, and otherwise the opponent. After the pits, the network's inputs are:
 *
 *   - how far the score is from the target: in half stones up to 4 stones, then in stones up to 40
 *   - the stones above the endgame table
 *   - the stones that the winner has yet to bank
 *   - the inputs that each row leaves unused, plus 8 if the winner is to move
 *
 * At each width, this network and the evaluation's have the same number of inputs for a row. */
static inline void read_task(const evaluator *eval, proof_task task, uint8_t *count)
{
    const bool winner_moves = task.over_target >= 0;
    const int stones = stones_of(task.board);
    const int half_stones =
        (winner_moves ? task.over_target : -task.over_target) / (EIGHTHS_PER_STONE / 2);
    uint8_t *summary = count + 2 * eval->row_inputs;
    read_pits(eval, task.board, count);
    summary[0] = (uint8_t)(half_stones < 8    ? half_stones
                           : half_stones < 80 ? 4 + half_stones / 2
                                              : 44);
    summary[1] = (uint8_t)(task.stones_above_table > 0 ? task.stones_above_table : 0);
    summary[2] = (uint8_t)((winner_moves ? stones + task.target : stones - task.target + 2) / 2);
    summary[3] =
        (uint8_t)(eval->row_inputs - eval->variant->pits + (winner_moves ? PROOF_SIZE_PITS : 0));
}

/* The network's output is in stones, like any other's. So many stand for a doubling. */
#define STONES_PER_DOUBLING 2

/* The logarithm of the boards that the proof will visit. `eval` gives the inputs and the kernel. */
static inline log_steps predict_log_size(const evaluator *eval, const network *sizes,
                                         proof_task task)
{
    network_input input;
    read_task(eval, task, input.count);
    return eval->run(sizes, input.count).value /
           (NETWORK_STONE * STONES_PER_DOUBLING / LOG_STEPS_PER_DOUBLING);
}

#endif
