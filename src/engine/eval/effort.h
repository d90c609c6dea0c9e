/* How large a proof will be, estimated by a network without any search: a proof cost network. The
 * solver orders its moves by this. It has the form of network.h, and its "value" is the logarithm
 * of the boards that the proof will visit. bench/train/effort.c says how it is learned. */
#ifndef KALAH_ENGINE_EVAL_EFFORT_H
#define KALAH_ENGINE_EVAL_EFFORT_H

#include "evaluate.h"

#define EFFORT_PITS 8 /* wider boards have no such network */
#define EFFORT_NETWORKS 2

/* An effort is a logarithm in fine steps: this much more is twice the work. */
#define DOUBLING 64
#define STONES_PER_DOUBLING 2 /* in the network's own output */

/* Is the board's value at least the target? */
typedef struct proof_task {
    const node *board;
    int target;
    int surplus; /* the score by which it is expected to be; negative if not */
    int height;  /* how many more stones the board has than the endgame table covers */
} proof_task;

/* The work that an effort stands for, in such parts of a board. Between whole doublings this and
 * its inverse are straight lines. */
#define BOARD_PARTS DOUBLING
#define MOST_EFFORT (48 * DOUBLING)

static inline uint64_t work_of_effort(int effort)
{
    effort = effort < 0 ? 0 : effort < MOST_EFFORT ? effort : MOST_EFFORT;
    return (uint64_t)(DOUBLING + effort % DOUBLING) << effort / DOUBLING;
}

/* For BOARD_PARTS or more. */
static inline int effort_of_work(uint64_t work)
{
    const int doublings = (int)(highest_bit(work) - highest_bit(BOARD_PARTS));
    return doublings * DOUBLING + (int)(work >> doublings) - DOUBLING;
}

extern const trained_network kalah_effort_networks[EFFORT_NETWORKS];

static inline const trained_network *effort_network_for(int pits)
{
    return &kalah_effort_networks[pits > kalah_effort_networks[0].most_pits];
}

/* How far a score is above the midpoint between the target and the next value down. */
static inline int surplus_over(const geometry *shape, int target, int score)
{
    return score - target * STONE + shape->rule.value_step * (STONE / 2);
}

/* The prover is the side that is expected to have its way. Beside the pits, the network is told its
 * slack, the stones that it has yet to bank, and whether it is to move. */
static inline void read_task(const evaluator *eval, proof_task task, uint8_t *count)
{
    const bool prover_moves = task.surplus >= 0;
    const int stones = stones_of(task.board);
    const int slack = (prover_moves ? task.surplus : -task.surplus) / (STONE / 2); /* half stones */
    uint8_t *summary = count + 2 * eval->row_inputs;
    read_pits(eval, task.board, count);
    summary[0] = (uint8_t)(slack < 8 ? slack : slack < 80 ? 4 + slack / 2 : 44);
    summary[1] = (uint8_t)task.height;
    summary[2] = (uint8_t)((prover_moves ? stones + task.target : stones - task.target + 2) / 2);
    summary[3] = (uint8_t)(eval->row_inputs - eval->shape->pits + (prover_moves ? EFFORT_PITS : 0));
}

static inline int estimate_effort(const evaluator *eval, proof_task task)
{
    network_input input;
    read_task(eval, task, input.count);
    return eval->run(&eval->effort, input.count).value /
           (NETWORK_STONE * STONES_PER_DOUBLING / DOUBLING);
}

#endif
