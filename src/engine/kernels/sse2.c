/* The network in SSE2, which every x86-64 has. */
#include "kernels.h"

#if defined(__SSE2__) && !defined(KALAH_NO_VECTORS)

#include <emmintrin.h>
#include <string.h>

#define SUMS (NETWORK_L1 / 8) /* vectors of the first layer's sums */

static inline __m128i load(const void *from)
{
    return _mm_loadu_si128((const __m128i *)from);
}

/* Half of the units at a time, so that their sums stay in registers. */
static inline void run_half_of_l1(const network *net, const uint8_t *counts, int from,
                                  __m128i *sums)
{
    const __m128i zero = _mm_setzero_si128();
    for (int i = 0; i < SUMS / 4; i++) {
        __m128i bias = load(net->head->l1_bias + from + 16 * i);
        sums[2 * i] = _mm_unpacklo_epi8(bias, zero);
        sums[2 * i + 1] = _mm_unpackhi_epi8(bias, zero);
    }
    for (int input = 0; input < net->inputs; input += 4) {
        quad_rows rows = rows_of_quad(net, counts, input);
        for (int i = 0, at = from; i < SUMS / 4; i++, at += 16) {
            __m128i quad = _mm_add_epi8(_mm_add_epi8(load(rows.a + at), load(rows.b + at)),
                                        _mm_add_epi8(load(rows.c + at), load(rows.d + at)));
            sums[2 * i] = _mm_add_epi16(sums[2 * i], _mm_unpacklo_epi8(quad, zero));
            sums[2 * i + 1] = _mm_add_epi16(sums[2 * i + 1], _mm_unpackhi_epi8(quad, zero));
        }
    }
    const __m128i excess = _mm_set1_epi16((int16_t)l1_excess(net));
    for (int i = 0; i < SUMS / 2; i++)
        sums[i] =
            _mm_min_epi16(_mm_subs_epu16(sums[i], excess), _mm_set1_epi16(NETWORK_L1_ONE - 1));
}

/* Lane i of the result is the sum of the lanes of part[i]. */
static inline __m128i add_across(const __m128i part[4])
{
    __m128i low =
        _mm_add_epi32(_mm_unpacklo_epi32(part[0], part[1]), _mm_unpackhi_epi32(part[0], part[1]));
    __m128i high =
        _mm_add_epi32(_mm_unpacklo_epi32(part[2], part[3]), _mm_unpackhi_epi32(part[2], part[3]));
    return _mm_add_epi32(_mm_unpacklo_epi64(low, high), _mm_unpackhi_epi64(low, high));
}

/* A bit for each pair of units that are not both 0. */
static inline uint64_t active_pairs(const __m128i *active)
{
    uint64_t pairs = 0;
    for (int i = 0; i < SUMS; i += 4) {
        __m128i sixteen = _mm_packs_epi16(_mm_packs_epi32(active[i], active[i + 1]),
                                          _mm_packs_epi32(active[i + 2], active[i + 3]));
        pairs |= (uint64_t)_mm_movemask_epi8(_mm_cmpgt_epi8(sixteen, _mm_setzero_si128())) << 4 * i;
    }
    return pairs;
}

/* A sparse product: four in five of the first layer's units are 0. */
static inline void run_l2(const network *net, const __m128i *active, __m128i *sums)
{
    for (int i = 0; i < NETWORK_L2 / 4; i++)
        sums[i] = load(net->head->l2_bias + 4 * i);
    for (uint64_t pairs = active_pairs(active); pairs; pairs &= pairs - 1) {
        int32_t pair = __builtin_ctzll(pairs), both;
        memcpy(&both, (const char *)active + 4 * pair, sizeof both);
        for (int i = 0; i < NETWORK_L2 / 4; i++)
            sums[i] = _mm_add_epi32(
                sums[i], _mm_madd_epi16(_mm_set1_epi32(both), load(net->l2_by_pair[pair][4 * i])));
    }
    for (int i = 0; i < NETWORK_L2 / 4; i++)
        sums[i] = _mm_srai_epi32(sums[i], NETWORK_L2_SHIFT);
}

static network_result run_network(const network *net, const uint8_t *counts)
{
    const network_head *head = net->head;
    __m128i active[SUMS], l2[NETWORK_L2 / 4], out[4] = {0};
    run_half_of_l1(net, counts, 0, active);
    run_half_of_l1(net, counts, NETWORK_L1 / 2, active + SUMS / 2);
    run_l2(net, active, l2);
    for (int unit = 0; unit < NETWORK_L2; unit += 8) {
        __m128i eight =
            _mm_max_epi16(_mm_packs_epi32(l2[unit / 4], l2[unit / 4 + 1]), _mm_setzero_si128());
        for (int i = 0; i < NETWORK_OUTPUTS; i++)
            out[i] = _mm_add_epi32(out[i], _mm_madd_epi16(eight, load(head->out[i] + unit)));
    }
    __m128i sums = add_across(out);
    return network_result_of(head, _mm_cvtsi128_si32(sums),
                             _mm_cvtsi128_si32(_mm_srli_si128(sums, 4)));
}

const kernels *kalah_sse2_kernels(void)
{
    static const kernels set = {.name = "SSE2", .run_network = run_network};
    return &set;
}

#else

const kernels *kalah_sse2_kernels(void)
{
    return NULL;
}

#endif
