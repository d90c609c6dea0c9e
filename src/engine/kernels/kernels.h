/* The inner loops, once for each instruction set. Every set gives the very same results. */
#ifndef KALAH_ENGINE_KERNELS_H
#define KALAH_ENGINE_KERNELS_H

#include "../../platform/platform.h"
#include "../eval/network.h"

/* Endgame values are worked on this many at a time: a vector, whatever the processor's width. */
#define LANES 64

/* A move in a table being built: from one row of pits to another, each named by its rank. */
typedef struct row_move {
    uint32_t row;
    unsigned result : 24;
    unsigned gain_kind : 8; /* which vector of gains applies */
} row_move;

typedef struct kernels {
    /* to[i][to_at + j] = from[j][from_at + i], for i and j below LANES. */
    void (*transpose)(int8_t *const *to, size_t to_at, int8_t *const *from, size_t from_at);

    /* For each move, by vectors: best[row] = max(best[row], gains[gain_kind] - replies[result]). */
    void (*try_moves)(int8_t *best, const int8_t *replies, const int8_t *gains,
                      const row_move *moves, size_t count);

    /* The same with 1 + onward[result], where the vectors of `onward` lie `stride` apart. */
    void (*try_extra_turns)(int8_t *best, const int8_t *onward, size_t stride,
                            const row_move *moves, size_t count);

    /* best[i] = max(best[i], gains[i] - replies[i]), for a whole number of vectors. */
    void (*try_along)(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size);

    network_kernel *run_network;
} kernels;

extern const kernels kalah_plain_kernels;
#ifdef KALAH_AVX2_BUILT
extern const kernels kalah_avx2_kernels;
#endif

static inline const kernels *fastest_kernels(void)
{
#ifdef KALAH_AVX2_BUILT
    if (CPU_HAS_AVX2())
        return &kalah_avx2_kernels;
#endif
    return &kalah_plain_kernels;
}

#endif
