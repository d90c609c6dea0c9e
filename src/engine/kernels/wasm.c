/* The kernels in WebAssembly SIMD, for builds with -msimd128. */
#include "kernels.h"

#if defined(__wasm_simd128__) && !defined(KALAH_NO_VECTORS)

#include <wasm_simd128.h>

/* Four interleavings transpose the 16 by 16 bytes of 16 vectors. */
static inline void interleave(v128_t *to, const v128_t *from)
{
    for (int i = 0; i < 8; i++) {
        v128_t a = from[i], b = from[i + 8];
        to[2 * i] =
            wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        to[2 * i + 1] =
            wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
}

/* Clang makes the plain one many times slower than this. It does well with the other loops. */
static void transpose(int8_t *const *to, size_t to_at, int8_t *const *from, size_t from_at)
{
    for (size_t column = 0; column < LANES; column += 16) {
        for (size_t row = 0; row < LANES; row += 16) {
            v128_t tile[16], spare[16];
            for (size_t i = 0; i < 16; i++)
                tile[i] = wasm_v128_load(from[row + i] + from_at + column);
            interleave(spare, tile);
            interleave(tile, spare);
            interleave(spare, tile);
            interleave(tile, spare);
            for (size_t i = 0; i < 16; i++)
                wasm_v128_store(to[column + i] + to_at + row, tile[i]);
        }
    }
}

#define SUMS (NETWORK_L1 / 8) /* vectors of the first layer's sums */

/* Half of the units at a time, so that their sums stay in registers. */
static inline void run_half_of_l1(const network *net, const uint8_t *counts, int from, v128_t *sums)
{
    for (int i = 0; i < SUMS / 2; i++)
        sums[i] = wasm_u16x8_load8x8(net->head->l1_bias + from + 8 * i);
    for (int input = 0; input < net->inputs; input += 4) {
        quad_rows rows = rows_of_quad(net, counts, input);
        for (int i = 0, at = from; i < SUMS / 2; i += 2, at += 16) {
            v128_t quad = wasm_i8x16_add(
                wasm_i8x16_add(wasm_v128_load(rows.a + at), wasm_v128_load(rows.b + at)),
                wasm_i8x16_add(wasm_v128_load(rows.c + at), wasm_v128_load(rows.d + at)));
            sums[i] = wasm_i16x8_add(sums[i], wasm_u16x8_extend_low_u8x16(quad));
            sums[i + 1] = wasm_i16x8_add(sums[i + 1], wasm_u16x8_extend_high_u8x16(quad));
        }
    }
    const v128_t excess = wasm_i16x8_splat((int16_t)l1_excess(net));
    for (int i = 0; i < SUMS / 2; i++)
        sums[i] = wasm_i16x8_min(wasm_u16x8_sub_sat(sums[i], excess),
                                 wasm_i16x8_splat(NETWORK_L1_ONE - 1));
}

/* A bit for each pair of units that are not both 0. */
static inline uint64_t active_pairs(const v128_t *active)
{
    uint64_t pairs = 0;
    for (int i = 0; i < SUMS; i += 4) {
        v128_t sixteen =
            wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(active[i], active[i + 1]),
                                    wasm_i16x8_narrow_i32x4(active[i + 2], active[i + 3]));
        pairs |= (uint64_t)wasm_i8x16_bitmask(wasm_i8x16_gt(sixteen, wasm_i8x16_splat(0))) << 4 * i;
    }
    return pairs;
}

static inline v128_t add_products(v128_t sums, v128_t active, const int16_t *weights)
{
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(active, wasm_v128_load(weights)));
}

/* A sparse product: four in five of the first layer's units are 0. */
static inline void run_l2(const network *net, const v128_t *active, v128_t *sums)
{
    for (int i = 0; i < NETWORK_L2 / 4; i++)
        sums[i] = wasm_v128_load(net->head->l2_bias + 4 * i);
    for (uint64_t pairs = active_pairs(active); pairs; pairs &= pairs - 1) {
        int pair = __builtin_ctzll(pairs);
        v128_t both = wasm_v128_load32_splat((const char *)active + 4 * pair);
        for (int i = 0; i < NETWORK_L2 / 4; i++)
            sums[i] = add_products(sums[i], both, net->l2_by_pair[pair][4 * i]);
    }
    for (int i = 0; i < NETWORK_L2 / 4; i++)
        sums[i] = wasm_i32x4_shr(sums[i], NETWORK_L2_SHIFT);
}

/* The sums of neighbouring lanes: two from `a`, then two from `b`. */
static inline v128_t add_pairs(v128_t a, v128_t b)
{
    return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 2, 4, 6),
                          wasm_i32x4_shuffle(a, b, 1, 3, 5, 7));
}

static network_result run_network(const network *net, const uint8_t *counts)
{
    const network_head *head = net->head;
    v128_t active[SUMS], l2[NETWORK_L2 / 4], out[NETWORK_OUTPUTS] = {0};
    run_half_of_l1(net, counts, 0, active);
    run_half_of_l1(net, counts, NETWORK_L1 / 2, active + SUMS / 2);
    run_l2(net, active, l2);
    for (int unit = 0; unit < NETWORK_L2; unit += 8) {
        v128_t eight = wasm_i16x8_narrow_i32x4(l2[unit / 4], l2[unit / 4 + 1]);
        eight = wasm_i16x8_max(eight, wasm_i16x8_splat(0));
        for (int i = 0; i < NETWORK_OUTPUTS; i++)
            out[i] = add_products(out[i], eight, head->out[i] + unit);
    }
    v128_t sums = add_pairs(out[NETWORK_VALUE], out[NETWORK_ERROR]);
    sums = add_pairs(sums, sums);
    return network_result_of(head, wasm_i32x4_extract_lane(sums, 0),
                             wasm_i32x4_extract_lane(sums, 1));
}

/* What vector_replies.h needs. */
#define VECTOR_CODE
typedef uint8_t vector __attribute__((vector_size(16)));

static inline vector shuffle(vector bytes, vector index)
{
    return (vector)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)index);
}

static inline vector load_table(const void *bytes)
{
    return (vector)wasm_v128_load(bytes);
}

static inline vector smaller(vector a, vector b)
{
    return (vector)wasm_u8x16_min((v128_t)a, (v128_t)b);
}

static inline vector subtract_saturated(vector a, vector b)
{
    return (vector)wasm_u8x16_sub_sat((v128_t)a, (v128_t)b);
}

static inline bool is_any_set(vector mask)
{
    return wasm_v128_any_true((v128_t)mask);
}

static inline unsigned lane_bits(vector mask)
{
    return wasm_i64x2_bitmask((v128_t)mask);
}

#include "vector_replies.h"

const kernels *kalah_wasm_kernels(void)
{
    static const kernels set = {.reply_to_moves = reply_to_moves,
                                .name = "WebAssembly SIMD",
                                .run_network = run_network,
                                .transpose = transpose};
    return &set;
}

#else

const kernels *kalah_wasm_kernels(void)
{
    return NULL;
}

#endif
