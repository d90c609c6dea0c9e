/* The network and the replies in NEON, which every 64-bit ARM has. */
#include "kernels.h"

#if defined(__aarch64__) && defined(__ARM_NEON) && defined(__AARCH64EL__) &&                       \
    !defined(KALAH_NO_VECTORS)

#include <arm_neon.h>

#define ACTIVE (NETWORK_L1 / 16) /* vectors of the first layer's activations */

static inline void run_l1(const network *net, const uint8_t *counts, int8x16_t *active)
{
    uint16x8_t low[ACTIVE], high[ACTIVE];
    for (int i = 0; i < ACTIVE; i++) {
        uint8x16_t bias = vld1q_u8(net->head->l1_bias + 16 * i);
        low[i] = vmovl_u8(vget_low_u8(bias));
        high[i] = vmovl_high_u8(bias);
    }
    for (int input = 0; input < net->inputs; input += 4) {
        quad_rows rows = rows_of_quad(net, counts, input);
        for (int i = 0, at = 0; i < ACTIVE; i++, at += 16) {
            uint8x16_t quad = vaddq_u8(vaddq_u8(vld1q_u8(rows.a + at), vld1q_u8(rows.b + at)),
                                       vaddq_u8(vld1q_u8(rows.c + at), vld1q_u8(rows.d + at)));
            low[i] = vaddw_u8(low[i], vget_low_u8(quad));
            high[i] = vaddw_high_u8(high[i], quad);
        }
    }
    const uint16x8_t excess = vdupq_n_u16((uint16_t)l1_excess(net));
    for (int i = 0; i < ACTIVE; i++) {
        uint8x16_t sums =
            vqmovn_high_u16(vqmovn_u16(vqsubq_u16(low[i], excess)), vqsubq_u16(high[i], excess));
        active[i] = vreinterpretq_s8_u8(vminq_u8(sums, vdupq_n_u8(NETWORK_L1_ONE - 1)));
    }
}

/* Four partial sums. Eight products, at most 8 * 31 * 127, fit in 16 bits. */
static inline int32x4_t l2_sums(const int8x16_t *active, const int8_t *weights)
{
    int16x8_t low = vdupq_n_s16(0), high = low;
    for (int i = 0; i < ACTIVE; i++) {
        int8x16_t some = vld1q_s8(weights + 16 * i);
        low = vmlal_s8(low, vget_low_s8(active[i]), vget_low_s8(some));
        high = vmlal_high_s8(high, active[i], some);
    }
    return vpadalq_s16(vpaddlq_s16(low), high);
}

static network_result run_network(const network *net, const uint8_t *counts)
{
    const network_head *head = net->head;
    int8x16_t active[ACTIVE];
    run_l1(net, counts, active);

    int32x4_t value = vdupq_n_s32(0), error = value;
    for (int unit = 0; unit < NETWORK_L2; unit += 4) {
        int32x4_t part[4];
        for (int j = 0; j < 4; j++)
            part[j] = l2_sums(active, head->l2[unit + j]);
        int32x4_t sums = vpaddq_s32(vpaddq_s32(part[0], part[1]), vpaddq_s32(part[2], part[3]));
        sums = vmaxq_s32(vaddq_s32(sums, vld1q_s32(head->l2_bias + unit)), vdupq_n_s32(0));
        int16x4_t l2 = vshrn_n_s32(sums, NETWORK_L2_SHIFT);
        value = vmlal_s16(value, l2, vld1_s16(head->out[NETWORK_VALUE] + unit));
        error = vmlal_s16(error, l2, vld1_s16(head->out[NETWORK_ERROR] + unit));
    }
    return network_result_of(head, vaddvq_s32(value), vaddvq_s32(error));
}

/* What vector_replies.h needs. */
#define VECTOR_CODE
typedef uint8_t vector __attribute__((vector_size(16)));

static inline vector shuffle(vector bytes, vector index)
{
    return (vector)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)index);
}

static inline vector load_table(const void *bytes)
{
    return (vector)vld1q_u8(bytes);
}

static inline vector smaller(vector a, vector b)
{
    return (vector)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline vector subtract_saturated(vector a, vector b)
{
    return (vector)vqsubq_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline bool is_any_set(vector mask)
{
    return vmaxvq_u32((uint32x4_t)mask) != 0;
}

static inline unsigned lane_bits(vector mask)
{
    return (mask[0] & 1U) | (mask[8] & 2U);
}

#include "vector_replies.h"

const kernels *kalah_neon_kernels(void)
{
    static const kernels set = {
        .name = "NEON", .run_network = run_network, .reply_to_moves = reply_to_moves};
    return &set;
}

#else

const kernels *kalah_neon_kernels(void)
{
    return NULL;
}

#endif
