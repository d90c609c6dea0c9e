/* What a network is told of a board: the mover's pits, the other's, and perhaps a summary. */
#include "evaluate.h"

#include <string.h>

/* The summary has the board's stones divided by this, to fit an input's rows. */
#define STONES_PER_COUNT 8

/* A row's captures are found as bitboards. `reach` has a bit for the own pit where a count's last
 * stone falls, ROUND higher if it has gone round the board. It has the same bits EMPTY higher where
 * such a stone would find that very pit empty. */
enum { ROUND = 16, EMPTY = 32 };

static void fill_reach(uint64_t *reach, int pits, int pit)
{
    const int lap = 2 * pits + 1;
    const uint64_t one = 1;
    memset(reach, 0, (UINT8_MAX + 1) * sizeof *reach);
    for (int last = 0; last < pits; last++)
        reach[last > pit ? last - pit : last - pit + lap] = one
                                                            << (last + (last > pit ? 0 : ROUND));
    reach[0] = (one << pit | one << (pit + ROUND)) << EMPTY;
    reach[lap] |= one << (pit + ROUND + EMPTY);
}

void kalah_evaluator_init(evaluator *eval, const game_variant *variant,
                          const trained_network *trained, network_kernel *run)
{
    eval->variant = variant;
    eval->run = run;
    eval->row_inputs = inputs_per_row(trained);
    kalah_network_init(&eval->net, trained, variant->rules);
    for (int pit = 0; has_summary(trained) && pit < variant->pits; pit++)
        fill_reach(eval->reach[pit], variant->pits, pit);
}

/* The most stones that one move of `own` captures. It is only a hint to the network, and need not
 * be exact. */
static inline int best_capture(const evaluator *eval, const uint8_t *own, const uint8_t *other)
{
    const game_variant *variant = eval->variant;
    uint64_t reach = 0;
    for (int pit = 0; has_captures(&variant->rule) && pit < variant->pits; pit++)
        reach |= eval->reach[pit][own[pit]];

    int best = 0;
    for (uint64_t landings = reach & reach >> EMPTY; landings;) {
        int bit = (int)highest_bit(landings);
        landings ^= (uint64_t)1 << bit;
        int opposite = other[variant->pits - 1 - bit % ROUND] + bit / ROUND;
        int taken = is_capture(&variant->rule, opposite) ? 1 + opposite : 0;
        best = taken > best ? taken : best;
    }
    return best < UINT8_MAX ? best : UINT8_MAX;
}

static inline void read_board(const evaluator *eval, const node *board, uint8_t *count)
{
    const game_variant *variant = eval->variant;
    const int row = eval->row_inputs, unused = row - variant->pits;
    read_pits(eval, board, count);
    if (eval->net.inputs > 2 * row) {
        const uint8_t *mover = count + unused, *opponent = mover + row;
        uint8_t *summary = count + 2 * row;
        summary[0] = (uint8_t)best_capture(eval, mover, opponent);
        summary[1] = (uint8_t)best_capture(eval, opponent, mover);
        summary[2] = (uint8_t)(stones_of(board) / STONES_PER_COUNT);
        summary[3] = (uint8_t)variant->pits;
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
    int score = found.value / (NETWORK_STONE / EIGHTHS_PER_STONE),
        most = stones_of(board) * EIGHTHS_PER_STONE;
    int error = found.error / (NETWORK_STONE / EIGHTHS_PER_STONE);
    score = score > most ? most : score;
    return (estimate){score < -most ? -most : score, error > 1 ? error : 1};
}
