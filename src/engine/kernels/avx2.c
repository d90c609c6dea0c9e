/* The kernels in AVX2. Only these functions are compiled for it, so any x86-64 runs the rest. */
#include "kernels.h"

#ifdef KALAH_AVX2_BUILT

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2 static inline void store(void *to, __m256i vector)
{
    _mm256_storeu_si256((__m256i *)to, vector);
}

/* Four riffles transpose the 16 by 16 bytes in each half of 16 vectors. */
AVX2 static inline void riffle(__m256i *to, const __m256i *from)
{
    for (int i = 0; i < 8; i++) {
        to[2 * i] = _mm256_unpacklo_epi8(from[i], from[i + 8]);
        to[2 * i + 1] = _mm256_unpackhi_epi8(from[i], from[i + 8]);
    }
}

AVX2 static void transpose(int8_t *const *to, size_t to_at, int8_t *const *from, size_t from_at)
{
    /* Callers walk along the rows, too many at once for the processor to foresee. */
    for (int i = 0; i < LANES; i++)
        PREFETCH(from[i] + from_at + LANES);

    for (size_t column = 0; column < LANES; column += 16) {
        for (size_t row = 0; row < LANES; row += 32) {
            __m256i tile[16], spare[16];
            for (size_t i = 0; i < 16; i++)
                tile[i] = _mm256_loadu2_m128i((const void *)(from[row + i + 16] + from_at + column),
                                              (const void *)(from[row + i] + from_at + column));
            riffle(spare, tile);
            riffle(tile, spare);
            riffle(spare, tile);
            riffle(tile, spare);
            for (size_t i = 0; i < 16; i++)
                store(to[column + i] + to_at + row, tile[i]);
        }
    }
}

AVX2 static inline void try_line(int8_t *best, const int8_t *replies, const int8_t *gains)
{
    for (int at = 0; at < LANES; at += 32) {
        __m256i worth = _mm256_sub_epi8(load(gains + at), load(replies + at));
        store(best + at, _mm256_max_epi8(worth, load(best + at)));
    }
}

AVX2 static void try_moves(int8_t *best, const int8_t *replies, const int8_t *gains,
                           const row_move *moves, size_t count)
{
    for (const row_move *move = moves; move < moves + count; move++)
        try_line(best + (size_t)move->row * LANES, replies + (size_t)move->result * LANES,
                 gains + (size_t)move->gains * LANES);
}

AVX2 static void try_extra_turns(int8_t *best, const int8_t *onward, size_t stride,
                                 const row_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int8_t *line = best + (size_t)moves[i].row * LANES;
        const int8_t *values = onward + moves[i].result * stride;
        for (int at = 0; at < LANES; at += 32) {
            __m256i worth = _mm256_add_epi8(load(values + at), _mm256_set1_epi8(1));
            store(line + at, _mm256_max_epi8(worth, load(line + at)));
        }
    }
}

AVX2 static void try_along(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size)
{
    for (size_t at = 0; at < size; at += LANES)
        try_line(best + at, replies + at, gains + at);
}

const kernels kalah_avx2_kernels = {1.5, transpose, try_moves, try_extra_turns, try_along};

#endif
