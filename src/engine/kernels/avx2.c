/* The kernels in AVX2. Only these functions are compiled for it, so any x86-64 runs the rest. */
#include "kernels.h"

#ifdef KALAH_AVX2_BUILT

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

/* GCC has _mm256_loadu2_m128i() only from version 10. */
AVX2 static inline __m256i load_halves(const void *low, const void *high)
{
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)low)),
                                   _mm_loadu_si128((const __m128i *)high), 1);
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
    for (size_t column = 0; column < LANES; column += 16) {
        for (size_t row = 0; row < LANES; row += 32) {
            __m256i tile[16], spare[16];
            for (size_t i = 0; i < 16; i++)
                tile[i] = load_halves(from[row + i] + from_at + column,
                                      from[row + i + 16] + from_at + column);
            /* Callers walk along the rows, too many at once for the processor to foresee. */
            for (size_t i = 0; i < 8; i++)
                PREFETCH(from[column + row / 4 + i] + from_at + 2 * LANES);
            riffle(spare, tile);
            riffle(tile, spare);
            riffle(spare, tile);
            riffle(tile, spare);
            for (size_t i = 0; i < 16; i++)
                store(to[column + i] + to_at + row, tile[i]);
        }
    }
}

AVX2 static inline void try_vector(int8_t *best, const int8_t *replies, const int8_t *gains)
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
        try_vector(best + (size_t)move->row * LANES, replies + (size_t)move->result * LANES,
                   gains + (size_t)move->gain_kind * LANES);
}

AVX2 static void try_extra_turns(int8_t *best, const int8_t *onward, size_t stride,
                                 const row_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        PREFETCH(onward + moves[i + 16 < count ? i + 16 : i].result * stride);
        int8_t *target = best + (size_t)moves[i].row * LANES;
        const int8_t *values = onward + moves[i].result * stride;
        for (int at = 0; at < LANES; at += 32) {
            __m256i worth = _mm256_add_epi8(load(values + at), _mm256_set1_epi8(1));
            store(target + at, _mm256_max_epi8(worth, load(target + at)));
        }
    }
}

AVX2 static void try_along(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size)
{
    for (size_t at = 0; at < size; at += LANES)
        try_vector(best + at, replies + at, gains + at);
}

#define SUMS (NETWORK_WIDTH / 16)   /* vectors of the first layer's sums */
#define ACTIVE (NETWORK_WIDTH / 32) /* and of its activations */

/* Eight partial sums. A pair of products, at most 2 * 127 * 127, never saturates. */
AVX2 static inline __m256i neck_sums(const __m256i *active, const int8_t *weights)
{
    __m256i sums = _mm256_setzero_si256();
    for (int i = 0; i < ACTIVE; i++) {
        __m256i pairs = _mm256_maddubs_epi16(active[i], load(weights + 32 * i));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    return sums;
}

/* The whole sums of four of the neck's units: partial in each half of the vector. */
AVX2 static inline __m256i four_neck_sums(const __m256i *active, const network_head *head, int unit)
{
    return _mm256_hadd_epi32(_mm256_hadd_epi32(neck_sums(active, head->neck[unit]),
                                               neck_sums(active, head->neck[unit + 1])),
                             _mm256_hadd_epi32(neck_sums(active, head->neck[unit + 2]),
                                               neck_sums(active, head->neck[unit + 3])));
}

AVX2 static int32_t run_network(const network_head *head, uint64_t mover, uint64_t waiter)
{
    const __m256i zero = _mm256_setzero_si256();
    __m256i wide[SUMS], active[ACTIVE];
    for (int i = 0; i < SUMS; i++)
        wide[i] = load(head->wide_bias + 16 * i);
    for (int pit = 0; pit < 2 * NETWORK_PITS; pit++) {
        const int16_t *weights = weights_for(pit, mover, waiter);
        for (int i = 0; i < SUMS; i++)
            wide[i] = _mm256_add_epi16(wide[i], load(weights + 16 * i));
    }
    for (int i = 0; i < ACTIVE; i++) {
        __m256i clipped = _mm256_max_epi8(_mm256_packs_epi16(wide[2 * i], wide[2 * i + 1]), zero);
        active[i] = _mm256_permute4x64_epi64(clipped, 0xd8); /* packing mixed the halves */
    }

    __m256i value = zero;
    for (int unit = 0; unit < NETWORK_NECK; unit += 8) {
        __m256i low = four_neck_sums(active, head, unit);
        __m256i high = four_neck_sums(active, head, unit + 4);
        __m256i sums = _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                        _mm256_permute2x128_si256(low, high, 0x31));
        sums = _mm256_max_epi32(_mm256_add_epi32(sums, load(head->neck_bias + unit)), zero);
        sums = _mm256_srli_epi32(sums, __builtin_ctz(NETWORK_NECK_ONE));
        value = _mm256_add_epi32(value, _mm256_mullo_epi32(sums, load(head->out + unit)));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(value), _mm256_extracti128_si256(value, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return head->out_bias + _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

const kernels kalah_avx2_kernels = {transpose, try_moves, try_extra_turns, try_along, run_network};

#endif
