/* The inner loops, once for each instruction set. Every set gives exactly the results of plain.c
 * and plain_replies.c.
 *
 * To add a set: write one file like avx2.c, and name it in FOR_EACH_KERNEL_SET
 * below and in ../meson.build. It may leave out any loop, which the next set then supplies. The
 * tests compare every set that the processor can run with plain.c, and bench/kernels.c times each.
 */
#ifndef KALAH_ENGINE_KERNELS_KERNELS_H
#define KALAH_ENGINE_KERNELS_KERNELS_H

#include "../../platform/checksum.h"
#include "../../platform/platform.h"
#include "../eval/network.h"
#include "replies.h"

/* The endgame builder works on this many values at a time. Its comments call that a vector,
 * whatever the processor's own width. */
#define LANES 64

static inline size_t vectors_for(size_t count)
{
    return (count + LANES - 1) / LANES;
}

/* A run of an endgame table's codes (endgame/table.h), which lies a vector in each strip. A packed
 * vector is LANES codes of 4 to 7 bits, from the lowest bit of its first byte up. */
typedef struct packed_run {
    uint8_t *first;
    size_t strip_bytes; /* from one vector to the next */
    unsigned bits;
} packed_run;

static inline size_t packed_vector_size(unsigned bits)
{
    return (size_t)bits * (LANES / 8);
}

/* Unpacking may read this many bytes past a packed vector. */
#define PACKED_PADDING 8

/* A move in an endgame table that is being built: from one row of pits to another, each named by
 * its rank. */
typedef struct row_move {
    uint32_t row;
    unsigned result : 24;
    unsigned gain_kind : 8; /* which vector of gains applies */
} row_move;

typedef struct kernels {
    const char *name;
    network_kernel *run_network;
    reply_kernel *reply_to_moves;

    /* The rest build endgame tables. A lane is one board, and `best` holds the best move's value so
     * far. Each max_ loop is the negamax step for LANES boards at once. */

    /* Each copies one strip's vector for each run. The unpacked ones lie `stride` bytes apart. */
    void (*unpack)(int8_t *to, size_t stride, const packed_run *runs, size_t count, size_t strip);
    void (*pack)(const packed_run *runs, size_t count, size_t strip, const int8_t *from,
                 size_t stride);

    /* to[i][to_at + j] = from[j][from_at + i], for i and j below LANES. */
    void (*transpose)(int8_t *const *to, size_t to_at, int8_t *const *from, size_t from_at);

    /* Moves that pass the turn, so that the value of the board they leave counts against them. For
     * each move, by vectors: best[row] = max(best[row], gains[gain_kind] - replies[result]). */
    void (*max_of_passing_moves)(int8_t *best, const int8_t *replies, const int8_t *gains,
                                 const row_move *moves, size_t count);

    /* Moves that keep the turn, each with its own vector: best[row] = max(best[row], gain +
     * onward[i]). */
    void (*max_of_extra_turns)(int8_t *best, const int8_t *onward, int8_t gain,
                               const row_move *moves, size_t count);

    /* One move that passes the turn, along a whole number of vectors:
     * best[i] = max(best[i], gains[i] - replies[i]). */
    void (*max_along_run)(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size);
} kernels;

/* The sets, fastest first. The file NAME.c defines kalah_NAME_kernels(), which gives null if this
 * build or this processor lacks the instructions. */
#define FOR_EACH_KERNEL_SET(SET) SET(avx2) SET(ssse3) SET(sse2) SET(neon) SET(wasm) SET(plain)

#define DECLARE_KERNEL_SET(name) const kernels *kalah_##name##_kernels(void);
FOR_EACH_KERNEL_SET(DECLARE_KERNEL_SET)

#define KERNEL_SET_INDEX(name) KERNEL_SET_##name,
enum { FOR_EACH_KERNEL_SET(KERNEL_SET_INDEX) KERNEL_SETS };

/* The sets that can run here, each with all its loops filled in: fastest first, and plain C last.
 */
typedef struct kernel_list {
    int count;
    kernels set[KERNEL_SETS];
} kernel_list;

kernel_list kalah_usable_kernels(void);

/* Writes a packed vector from eight words, each with eight codes in its low bytes. It writes no
 * byte past the vector, since another thread may own the next. */
static inline void store_packed_words(uint8_t *to, const uint64_t *word, size_t bits)
{
    for (size_t i = 0; i < 7; i++)
        write_word(to + i * bits, word[i]);
    write_word(to + 8 * bits - WORD_BYTES,
               word[7] << (64 - 8 * bits) | word[6] >> (16 * bits - 64));
}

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
                                               int32_t error)
{
    return (network_result){value + head->out_bias[NETWORK_VALUE],
                            error + head->out_bias[NETWORK_ERROR]};
}

#endif
