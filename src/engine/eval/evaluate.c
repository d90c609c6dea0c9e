/* What a network is told of a board: the mover's pits, the other's, and perhaps a summary. */
#include "evaluate.h"

#include "effort.h"

#include <string.h>

/* The summary counts the board's stones in heaps of this many. */
#define STONES_PER_COUNT 8

/* A row's captures are found as bitboards. `reach` has a bit for the own pit where a count's last
 * stone falls, ROUND higher if it has gone round the board. It has the same bits EMPTY higher where
 * such a stone would find that very pit empty. */
enum { ROUND = 16, EMPTY = 32 };

static void fill_reach(uint64_t *reach, int pits, int pit)
{
    const int lap = 2 * pits + 1;
    const uint64_t one = 1;
    memset(reach, 0, (KALAH_MAX_STONES + 1) * sizeof *reach);
    for (int last = 0; last < pits; last++)
        reach[last > pit ? last - pit : last - pit + lap] = one
                                                            << (last + (last > pit ? 0 : ROUND));
    reach[0] = (one << pit | one << (pit + ROUND)) << EMPTY;
    reach[lap] |= one << (pit + ROUND + EMPTY);
}

void kalah_evaluator_init(evaluator *eval, const geometry *shape, const trained_network *trained,
                          network_kernel *run)
{
    eval->shape = shape;
    eval->run = run;
    eval->row_inputs = inputs_per_row(trained);
    kalah_network_init(&eval->net, trained, shape->rules);
    if (shape->pits <= EFFORT_PITS)
        kalah_network_init(&eval->effort, effort_network_for(shape->pits), shape->rules);
    if (shape->packed)
        kalah_ease_init(&eval->ease, shape, kalah_ease_weights[kalah_ease_set(shape)]);
    for (int pit = 0; has_summary(trained) && pit < shape->pits; pit++)
        fill_reach(eval->reach[pit], shape->pits, pit);
}

/* The most stones that one move of `own` captures. */
static inline int best_capture(const evaluator *eval, const uint8_t *own, const uint8_t *other)
{
    const geometry *shape = eval->shape;
    uint64_t reach = 0;
    for (int pit = 0; shape->rule.capture != CAPTURE_NEVER && pit < shape->pits; pit++)
        reach |= eval->reach[pit][own[pit]];

    int best = 0;
    for (uint64_t landings = reach & reach >> EMPTY; landings;) {
        int bit = (int)highest_bit(landings);
        landings ^= (uint64_t)1 << bit;
        int taken = 1 + other[shape->pits - 1 - bit % ROUND] + bit / ROUND;
        best = taken > best ? taken : best;
    }
    return best == 1 && shape->rule.capture == CAPTURE_WITH_PREY ? 0 : best;
}

static inline void read_board(const evaluator *eval, const node *board, uint8_t *count)
{
    const geometry *shape = eval->shape;
    const int row = eval->row_inputs, unused = row - shape->pits;
    read_pits(eval, board, count);
    if (eval->net.inputs > 2 * row) {
        const uint8_t *mover = count + unused, *waiter = mover + row;
        uint8_t *summary = count + 2 * row;
        summary[0] = (uint8_t)best_capture(eval, mover, waiter);
        summary[1] = (uint8_t)best_capture(eval, waiter, mover);
        summary[2] = (uint8_t)(stones_of(board) / STONES_PER_COUNT);
        summary[3] = (uint8_t)shape->pits;
    }
}

void kalah_network_input(const evaluator *eval, const node *board, network_input *input)
{
    read_board(eval, board, input->count);
}

estimate kalah_evaluate_board(const evaluator *eval, const node *board)
{
    network_input input;
    read_board(eval, board, input.count);
    network_result found = eval->run(&eval->net, input.count);
    int score = found.value / (NETWORK_STONE / STONE), most = stones_of(board) * STONE;
    int doubt = found.doubt / (NETWORK_STONE / STONE);
    score = score > most ? most : score;
    return (estimate){score < -most ? -most : score, doubt > 1 ? doubt : 1};
}
