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

/* For building endgame tables. */
typedef struct table_kernels {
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
} table_kernels;

typedef struct kernels {
    const char *name;
    const table_kernels *tables;
    network_kernel *run_network;
} kernels;

/* The fastest first, then on to the plain ones, and then a null. */
const kernels *const *kalah_usable_kernels(void);

/* Each is defined only where platform.h says that it is built. */
extern const kernels kalah_plain_kernels, kalah_avx2_kernels, kalah_sse2_kernels,
    kalah_neon_kernels, kalah_wasm_simd_kernels;

/* Compilers make good 16-byte vectors of these, so only AVX2 has all its own. */
extern const table_kernels kalah_plain_table_kernels;
void kalah_plain_try_moves(int8_t *best, const int8_t *replies, const int8_t *gains,
                           const row_move *moves, size_t count);
void kalah_plain_try_extra_turns(int8_t *best, const int8_t *onward, size_t stride,
                                 const row_move *moves, size_t count);
void kalah_plain_try_along(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size);

/* The steps that every network kernel shares. */
typedef struct quad_rows {
    const uint8_t *a, *b, *c, *d;
} quad_rows;

static inline quad_rows rows_of_quad(const network *net, const uint8_t *counts, int first_input)
{
    size_t input = (size_t)first_input;
    return (quad_rows){weights_for(net, counts, input), weights_for(net, counts, input + 1),
                       weights_for(net, counts, input + 2), weights_for(net, counts, input + 3)};
}

static inline network_result network_result_of(const network_head *head, int32_t value,
                                               int32_t doubt)
{
    return (network_result){value + head->out_bias[NETWORK_VALUE],
                            doubt + head->out_bias[NETWORK_DOUBT]};
}

#endif
