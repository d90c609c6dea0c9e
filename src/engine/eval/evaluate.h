/* Static evaluation: a board's value, estimated by a network without any search. It never leaves
 * the range of the true values. */
#ifndef KALAH_ENGINE_EVAL_EVALUATE_H
#define KALAH_ENGINE_EVAL_EVALUATE_H

#include "ease.h"
#include "network.h"

#include <string.h>

/* A score is a value in finer steps: this much is one stone. */
#define STONE 8

typedef struct evaluator {
    const geometry *shape;
    network_kernel *run;
    int row_inputs;
    network net;
    network effort;  /* on up to EFFORT_PITS pits: see effort.h */
    ease_table ease; /* if the board is packed */
    uint64_t reach[KALAH_MAX_PITS][KALAH_MAX_STONES + 1]; /* by pit and count: see evaluate.c */
} evaluator;

typedef struct estimate {
    int score;
    int doubt; /* the mean error of such scores, in the same steps; at least 1 */
} estimate;

/* `shape` must outlive it. */
void kalah_evaluator_init(evaluator *eval, const geometry *shape, const trained_network *trained,
                          network_kernel *run);

/* The counts that a network sees of a board, with room to write whole rows. */
typedef struct network_input {
    uint8_t count[NETWORK_MOST_INPUTS + GENERAL_ROW_BYTES];
} network_input;

/* The inputs that every network starts with: the mover's pits, and then the other's. */
static inline void read_pits(const evaluator *eval, const node *board, uint8_t *count)
{
    const geometry *shape = eval->shape;
    const int row = eval->row_inputs, unused = row - shape->pits;
    if (shape->packed) {
        unpack_row(count, board->board.row[0] << 8 * unused);
        unpack_row(count + row, board->board.row[1] << 8 * unused);
    } else {
        /* Whole rows are quicker to copy, and what spills over is written again. */
        for (int side = 0; side < 2; side++) {
            unpack_row(count + side * row, 0);
            memcpy(count + side * row + unused, board->board.pit[side], GENERAL_ROW_BYTES);
        }
    }
}

void kalah_network_input(const evaluator *eval, const node *board, network_input *input);

estimate kalah_evaluate_board(const evaluator *eval, const node *board);

/* move_value() and child_value(), for scores. */
static inline int move_score(const node *child, int score)
{
    return child->gain * STONE + (child->extra_turn ? score : -score);
}

static inline int child_score(const node *child, int score)
{
    return child->extra_turn ? score - child->gain * STONE : child->gain * STONE - score;
}

#endif
