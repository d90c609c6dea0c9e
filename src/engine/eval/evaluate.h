/* Static evaluation: a board's value, estimated by a network without any search. It never leaves
 * the range of the true values. */
#ifndef KALAH_ENGINE_EVAL_EVALUATE_H
#define KALAH_ENGINE_EVAL_EVALUATE_H

#include "../board/board.h"
#include "network.h"

/* A score is an estimate of a value, in eighths of a stone. */
typedef int eighths;
#define EIGHTHS_PER_STONE 8

typedef struct evaluator {
    const game_variant *variant;
    network_kernel *run;
    int row_inputs;
    network net;

    uint64_t reach[KALAH_MAX_PITS][UINT8_MAX + 1]; /* by pit and count: see evaluate.c */
} evaluator;

typedef struct estimate {
    eighths score;
    eighths error; /* the mean error that the network predicts; 0 only if the score is exact */
} estimate;

/* Add this to an error before dividing by it: the smallest predictions are too low. */
#define ERROR_PADDING (EIGHTHS_PER_STONE / 4)

/* `variant` must outlive it. */
void kalah_evaluator_init(evaluator *eval, const game_variant *variant,
                          const trained_network *trained, network_kernel *run);

/* The counts that a network sees of a board, with room to write whole rows. */
typedef struct network_input {
    uint8_t count[NETWORK_MOST_INPUTS + KALAH_MAX_PITS];
} network_input;

/* The inputs that every network starts with: the mover's pits, and then the other's. */
static inline void read_pits(const evaluator *eval, const node *board, uint8_t *count)
{
    const game_variant *variant = eval->variant;
    const int row = eval->row_inputs, unused = row - variant->pits;
    if (variant->packed) {
        unpack_row(count, board->board.row[0] << 8 * unused);
        unpack_row(count + row, board->board.row[1] << 8 * unused);
    } else {
        /* Whole rows are quicker to copy, and what spills over is written again. */
        for (int side = 0; side < 2; side++) {
            unpack_row(count + side * row, 0);
            uint8_t *to = count + side * row + unused;
            for (int pit = 0; pit < KALAH_MAX_PITS; pit++) {
                const uint16_t stones = board->board.pit[side][pit];
                to[pit] = (uint8_t)(stones < UINT8_MAX ? stones : UINT8_MAX);
            }
        }
    }
}

void kalah_network_input(const evaluator *eval, const node *board, network_input *input);

estimate kalah_evaluate_board(const evaluator *eval, const node *board);

/* move_value() and child_value(), for scores. */
static inline eighths move_score(const node *child, eighths score)
{
    return child->gain * EIGHTHS_PER_STONE + (child->extra_turn ? score : -score);
}

static inline eighths child_score(const node *child, eighths score)
{
    return child->extra_turn ? score - child->gain * EIGHTHS_PER_STONE
                             : child->gain * EIGHTHS_PER_STONE - score;
}

#endif
