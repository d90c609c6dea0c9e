/* What a network learns from: its input for a board, and that board's value. */
#ifndef BENCH_TRAIN_SAMPLE_H
#define BENCH_TRAIN_SAMPLE_H

#include "../../src/engine/eval/network.h"
#include "../common.h"

typedef struct sample {
    uint8_t count[NETWORK_MOST_INPUTS];
    uint8_t head;
    int8_t sign; /* 1 if South is to move, or -1 */
    float value; /* in stones */
} sample;

typedef struct samples {
    sample *all;
    size_t count, room;
} samples;

static inline int sign_of(const kalah_position *position)
{
    return position->to_move == KALAH_SOUTH ? 1 : -1;
}

/* Adds the board after each move, since a search evaluates them all; but not one that is tested.
 * `pit_margin` has the mover's margin after each. */
void sample_moves(samples *set, const trained_network *scope, const kalah_position *position,
                  const double *pit_margin);

#endif
