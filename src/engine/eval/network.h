/* The evaluation of six-pit boards: a small NNUE-style network in integers, computed afresh for
 * each board.
 *
 *     each pit's count -> WIDTH sums, clipped -> NECK sums, floored at 0 -> value
 *
 * The capture rules share the first layer's weights, and each has its own head. bench/train makes
 * them all. This header is the trainer's too, so it includes nothing of the engine's. */
#ifndef KALAH_ENGINE_EVAL_NETWORK_H
#define KALAH_ENGINE_EVAL_NETWORK_H

#include <stdint.h>

#define NETWORK_PITS 6
#define NETWORK_HEADS 3   /* by capture_rule */
#define NETWORK_COUNTS 24 /* a fuller pit reads as the fullest of these */
#define NETWORK_WIDTH 128
#define NETWORK_NECK 16

/* Fixed-point: each of these is 1 in its place. */
#define NETWORK_ACTIVE_ONE 128 /* the first layer's weights, and its clipped sums */
#define NETWORK_NECK_ONE 64    /* the second layer's weights */
#define NETWORK_OUT_ONE 256    /* the last layer's weights, in stones */
#define NETWORK_STONE (NETWORK_ACTIVE_ONE * NETWORK_OUT_ONE) /* the result */

typedef struct network_head {
    int16_t wide_bias[NETWORK_WIDTH];
    int8_t neck[NETWORK_NECK][NETWORK_WIDTH];
    int32_t neck_bias[NETWORK_NECK];
    int32_t out[NETWORK_NECK];
    int32_t out_bias;
    int32_t padding[15]; /* to whole cache lines */
} network_head;

typedef struct network {
    int16_t wide[2 * NETWORK_PITS * NETWORK_COUNTS][NETWORK_WIDTH];
    network_head head[NETWORK_HEADS];
} network;

extern const network kalah_network;

/* Which of `wide` a pit selects. The mover's pits are 0 to 5, and the opponent's 6 to 11. */
static inline unsigned network_input(int pit, unsigned stones)
{
    return (unsigned)pit * NETWORK_COUNTS + (stones < NETWORK_COUNTS ? stones : NETWORK_COUNTS - 1);
}

static inline const int16_t *weights_for(int pit, uint64_t mover, uint64_t waiter)
{
    uint64_t pits = pit < NETWORK_PITS ? mover >> 8 * pit : waiter >> 8 * (pit - NETWORK_PITS);
    return kalah_network.wide[network_input(pit, pits & 0xff)];
}

/* The network's result for two packed rows, the mover's first. kernels/ has the implementations. */
typedef int32_t network_kernel(const network_head *head, uint64_t mover, uint64_t waiter);

#endif
