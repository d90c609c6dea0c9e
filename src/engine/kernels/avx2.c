/* The kernels in AVX2. Only these functions are compiled for it, so any x86-64 runs the rest. */
#include "kernels.h"

#if defined(__GNUC__) && defined(__x86_64__) && defined(WIDE_VECTORS_ARE_SAFE) &&                  \
    !defined(KALAH_NO_VECTORS)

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

/* The constants that unpack codes of one width. Each half of a vector works on 16 codes: a word for
 * each even one, and then a word for each odd one. */
typedef struct unpacking {
    uint16_t bytes[2][8];      /* a shuffle that gives the word the two bytes that hold its code */
    uint16_t multiplier[2][8]; /* moves the code to the word's high byte */
} unpacking;

#define CODE_BYTES(bits, code) ((code) * (bits) / 8 * 0x0101 + 0x0100)
#define CODE_MULTIPLIER(bits, code) (256 >> (code) * (bits) % 8)
#define EVERY_OTHER(F, bits, i)                                                                    \
    {                                                                                              \
        F(bits, i), F(bits, (i) + 2), F(bits, (i) + 4), F(bits, (i) + 6), F(bits, (i) + 8),        \
            F(bits, (i) + 10), F(bits, (i) + 12), F(bits, (i) + 14)                                \
    }
#define EVEN_AND_ODD(F, bits)                                                                      \
    {                                                                                              \
        EVERY_OTHER(F, bits, 0), EVERY_OTHER(F, bits, 1)                                           \
    }
#define UNPACKING(bits)                                                                            \
    [bits] = {EVEN_AND_ODD(CODE_BYTES, bits), EVEN_AND_ODD(CODE_MULTIPLIER, bits)}

static const unpacking unpackings[] = {UNPACKING(4), UNPACKING(5), UNPACKING(6), UNPACKING(7)};

AVX2 static inline __m256i load_twice(const void *half)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)half));
}

AVX2 static inline __m256i to_high_bytes(__m256i packed, const unpacking *by, int odd)
{
    return _mm256_mullo_epi16(_mm256_shuffle_epi8(packed, load_twice(by->bytes[odd])),
                              load_twice(by->multiplier[odd]));
}

AVX2 static void unpack(int8_t *to, size_t stride, const packed_run *runs, size_t count,
                        size_t strip)
{
    const __m256i high_bytes = _mm256_set1_epi16(-256);
    for (const packed_run *run = runs; run < runs + count; run++, to += stride) {
        const size_t bits = run->bits;
        const unpacking by = unpackings[bits];
        const uint8_t *from = run->first + strip * run->strip_bytes;
        const __m256i mask = _mm256_set1_epi8((char)((1 << bits) - 1));
        PREFETCH(from + run->strip_bytes + 32);
        for (size_t half = 0; half < 2; half++, from += 4 * bits) {
            const __m256i packed = load_halves(from, from + 2 * bits);
            const __m256i even = _mm256_srli_epi16(to_high_bytes(packed, &by, 0), 8);
            const __m256i odd = _mm256_and_si256(to_high_bytes(packed, &by, 1), high_bytes);
            store(to + 32 * half, _mm256_and_si256(_mm256_or_si256(even, odd), mask));
        }
    }
}

/* Joins pairs of codes, then pairs of those, and so on, until each eight fill the low bytes of a
 * 64-bit word. */
AVX2 static void pack(const packed_run *runs, size_t count, size_t strip, const int8_t *from,
                      size_t stride)
{
    for (const packed_run *run = runs; run < runs + count; run++, from += stride) {
        const int bits = (int)run->bits;
        uint8_t *to = run->first + strip * run->strip_bytes;
        uint64_t word[LANES / 8];
        for (int half = 0; half < 2; half++) {
            __m256i codes = _mm256_maddubs_epi16(_mm256_set1_epi16((short)(1 | 256 << bits)),
                                                 load(from + 32 * half));
            codes = _mm256_madd_epi16(codes, _mm256_set1_epi32(1 | 0x10000 << 2 * bits));
            const __m256i high =
                _mm256_sll_epi64(_mm256_srli_epi64(codes, 32), _mm_cvtsi32_si128(4 * bits));
            store(word + 4 * half,
                  _mm256_or_si256(_mm256_blend_epi32(codes, _mm256_setzero_si256(), 0xaa), high));
        }
        store_packed_words(to, word, run->bits);
    }
}

/* Four interleavings transpose the 16 by 16 bytes in each half of 16 vectors. */
AVX2 static inline void interleave(__m256i *to, const __m256i *from)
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
            /* Callers walk along 64 rows at once, too many for the processor to prefetch by itself.
             * Each of the eight tiles prefetches eight of them. */
            for (size_t i = 0; i < 8; i++)
                PREFETCH(from[column + row / 4 + i] + from_at + 2 * LANES);
            interleave(spare, tile);
            interleave(tile, spare);
            interleave(spare, tile);
            interleave(tile, spare);
            for (size_t i = 0; i < 16; i++)
                store(to[column + i] + to_at + row, tile[i]);
        }
    }
}

AVX2 static inline void max_of_vector(int8_t *best, const int8_t *replies, const int8_t *gains)
{
    for (int at = 0; at < LANES; at += 32) {
        __m256i worth = _mm256_sub_epi8(load(gains + at), load(replies + at));
        store(best + at, _mm256_max_epi8(worth, load(best + at)));
    }
}

AVX2 static void max_of_passing_moves(int8_t *best, const int8_t *replies, const int8_t *gains,
                                      const row_move *moves, size_t count)
{
    for (const row_move *move = moves; move < moves + count; move++)
        max_of_vector(best + (size_t)move->row * LANES, replies + (size_t)move->result * LANES,
                      gains + (size_t)move->gain_kind * LANES);
}

AVX2 static void max_of_extra_turns(int8_t *best, const int8_t *onward, int8_t gain,
                                    const row_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int8_t *target = best + (size_t)moves[i].row * LANES;
        for (size_t at = 0; at < LANES; at += 32) {
            __m256i worth = _mm256_add_epi8(load(onward + i * LANES + at), _mm256_set1_epi8(gain));
            store(target + at, _mm256_max_epi8(worth, load(target + at)));
        }
    }
}

AVX2 static void max_along_run(int8_t *best, const int8_t *replies, const int8_t *gains,
                               size_t size)
{
    for (size_t at = 0; at < size; at += LANES)
        max_of_vector(best + at, replies + at, gains + at);
}

#define ACTIVE (NETWORK_L1 / 32) /* vectors of the first layer's activations */

/* Unpacking mixes the halves of a vector, and packing puts them back. */
AVX2 static inline void run_l1(const network *net, const uint8_t *counts, __m256i *active)
{
    const __m256i zero = _mm256_setzero_si256();
    __m256i low[ACTIVE], high[ACTIVE];
    for (int i = 0; i < ACTIVE; i++) {
        __m256i bias = load(net->head->l1_bias + 32 * i);
        low[i] = _mm256_unpacklo_epi8(bias, zero);
        high[i] = _mm256_unpackhi_epi8(bias, zero);
    }
    int input = 0;
    do {
        quad_rows rows = rows_of_quad(net, counts, input);
        for (int i = 0, at = 0; i < ACTIVE; i++, at += 32) {
            __m256i quad = _mm256_add_epi8(load(rows.a + at), load(rows.b + at));
            quad = _mm256_add_epi8(_mm256_add_epi8(quad, load(rows.c + at)), load(rows.d + at));
            low[i] = _mm256_add_epi16(low[i], _mm256_unpacklo_epi8(quad, zero));
            high[i] = _mm256_add_epi16(high[i], _mm256_unpackhi_epi8(quad, zero));
        }
    } while ((input += 4) < net->inputs);
    const __m256i excess = _mm256_set1_epi16((int16_t)l1_excess(net));
    for (int i = 0; i < ACTIVE; i++) {
        __m256i sums = _mm256_packus_epi16(_mm256_sub_epi16(low[i], excess),
                                           _mm256_sub_epi16(high[i], excess));
        active[i] = _mm256_min_epu8(sums, _mm256_set1_epi8(NETWORK_L1_ONE - 1));
    }
}

/* Eight partial sums. Eight products, at most 8 * 31 * 127, fit in 16 bits. */
AVX2 static inline __m256i l2_sums(const __m256i *active, const int8_t *weights)
{
    __m256i sums = _mm256_setzero_si256();
    for (int i = 0; i < ACTIVE; i++)
        sums = _mm256_add_epi16(sums, _mm256_maddubs_epi16(active[i], load(weights + 32 * i)));
    return _mm256_madd_epi16(sums, _mm256_set1_epi16(1));
}

/* The sums of four of the second layer's units. The caller adds the vector's two halves. */
AVX2 static inline __m256i four_l2_sums(const __m256i *active, const network_head *head, int unit)
{
    return _mm256_hadd_epi32(
        _mm256_hadd_epi32(l2_sums(active, head->l2[unit]), l2_sums(active, head->l2[unit + 1])),
        _mm256_hadd_epi32(l2_sums(active, head->l2[unit + 2]),
                          l2_sums(active, head->l2[unit + 3])));
}

/* Four units from `unit` in the low half, and the four that lie eight further on in the high. */
AVX2 static inline __m256i l2_units(const __m256i *active, const network_head *head, int unit)
{
    __m256i low = four_l2_sums(active, head, unit), high = four_l2_sums(active, head, unit + 8);
    __m256i sums = _mm256_add_epi32(_mm256_blend_epi32(low, high, 0xf0),
                                    _mm256_permute2x128_si256(low, high, 0x21));
    sums = _mm256_add_epi32(sums, load_halves(head->l2_bias + unit, head->l2_bias + unit + 8));
    return _mm256_srai_epi32(sums, NETWORK_L2_SHIFT);
}

AVX2 static network_result run_network(const network *net, const uint8_t *counts)
{
    const network_head *head = net->head;
    __m256i active[ACTIVE];
    run_l1(net, counts, active);
    __m256i l2 = _mm256_packus_epi32(l2_units(active, head, 0), l2_units(active, head, 4));
    __m256i out = _mm256_hadd_epi32(_mm256_madd_epi16(l2, load(head->out[NETWORK_VALUE])),
                                    _mm256_madd_epi16(l2, load(head->out[NETWORK_ERROR])));
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(out), _mm256_extracti128_si256(out, 1));
    sums = _mm_hadd_epi32(sums, sums);
    return network_result_of(head, _mm_cvtsi128_si32(sums), _mm_extract_epi32(sums, 1));
}

/* What vector_replies.h needs. */
#define VECTOR_CODE AVX2
typedef uint8_t vector __attribute__((vector_size(32)));

AVX2 static inline vector shuffle(vector bytes, vector index)
{
    return (vector)_mm256_shuffle_epi8((__m256i)bytes, (__m256i)index);
}

AVX2 static inline vector load_table(const void *bytes)
{
    return (vector)load_twice(bytes);
}

AVX2 static inline vector smaller(vector a, vector b)
{
    return (vector)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

AVX2 static inline vector subtract_saturated(vector a, vector b)
{
    return (vector)_mm256_subs_epu8((__m256i)a, (__m256i)b);
}

AVX2 static inline bool is_any_set(vector mask)
{
    return _mm256_movemask_epi8((__m256i)mask) != 0;
}

AVX2 static inline unsigned lane_bits(vector mask)
{
    return (unsigned)_mm256_movemask_pd((__m256d)mask);
}

#include "vector_replies.h"

const kernels *kalah_avx2_kernels(void)
{
    static const kernels set = {.name = "AVX2",
                                .reply_to_moves = reply_to_moves,
                                .run_network = run_network,
                                .unpack = unpack,
                                .pack = pack,
                                .transpose = transpose,
                                .max_of_passing_moves = max_of_passing_moves,
                                .max_of_extra_turns = max_of_extra_turns,
                                .max_along_run = max_along_run};
    return __builtin_cpu_supports("avx2") ? &set : NULL;
}

#else

const kernels *kalah_avx2_kernels(void)
{
    return NULL;
}

#endif
