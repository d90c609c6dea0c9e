/* The reference kernels, in loops simple enough for a compiler to vectorise. */
#include "kernels.h"

#include <string.h>

#define TILE (LANES * LANES)

#define WORDS (LANES / WORD_BYTES)

/* Eight codes are spread over a word's bytes in three steps. Each halves the fields: the codes in
 * a field's `low` bits stay, and those just above them move up to its middle. */
typedef struct spreading {
    uint64_t low[3];
    unsigned gap[3];
} spreading;

static spreading spreading_of(unsigned bits)
{
    const uint64_t one = 1;
    return (spreading){{(one << 4 * bits) - 1, ((one << 2 * bits) - 1) * 0x0000000100000001,
                        ((one << bits) - 1) * 0x0001000100010001},
                       {32 - 4 * bits, 16 - 2 * bits, 8 - bits}};
}

static void unpack(int8_t *to, size_t stride, const packed_run *runs, size_t count, size_t strip)
{
    for (const packed_run *run = runs; run < runs + count; run++, to += stride) {
        const uint8_t *from = run->first + strip * run->strip_bytes;
        const spreading by = spreading_of(run->bits);
        uint64_t word[WORDS];
        PREFETCH(from + run->strip_bytes);
        for (size_t i = 0; i < WORDS; i++)
            word[i] = read_word(from + i * run->bits);
        for (int step = 0; step < 3; step++)
            for (size_t i = 0; i < WORDS; i++)
                word[i] = (word[i] & by.low[step]) |
                          (word[i] << by.gap[step] & by.low[step] << (32 >> step));
        for (size_t i = 0; i < WORDS; i++)
            write_word((uint8_t *)to + i * WORD_BYTES, word[i]);
    }
}

static void pack(const packed_run *runs, size_t count, size_t strip, const int8_t *from,
                 size_t stride)
{
    for (const packed_run *run = runs; run < runs + count; run++, from += stride) {
        const spreading by = spreading_of(run->bits);
        uint64_t word[WORDS];
        for (size_t i = 0; i < WORDS; i++)
            word[i] = read_word((const uint8_t *)from + i * WORD_BYTES);
        for (int step = 2; step >= 0; step--)
            for (size_t i = 0; i < WORDS; i++)
                word[i] = (word[i] & by.low[step]) | (word[i] & ~by.low[step]) >> by.gap[step];
        store_packed_words(run->first + strip * run->strip_bytes, word, run->bits);
    }
}

/* Interleaving the two halves rotates the bits of every index by one, so six rounds exchange row
 * and column. */
static void interleave(int8_t *restrict to, const int8_t *restrict from)
{
    for (size_t i = 0; i < TILE / 2; i++) {
        to[2 * i] = from[i];
        to[2 * i + 1] = from[i + TILE / 2];
    }
}

static void transpose(int8_t *const *to, size_t to_at, int8_t *const *from, size_t from_at)
{
    int8_t tile[TILE], spare[TILE];
    for (size_t i = 0; i < LANES; i++)
        memcpy(tile + i * LANES, from[i] + from_at, LANES);
    for (int twice = 0; twice < 3; twice++) {
        interleave(spare, tile);
        interleave(tile, spare);
    }
    for (size_t i = 0; i < LANES; i++)
        memcpy(to[i] + to_at, tile + i * LANES, LANES);
}

static void max_of_vector(int8_t *restrict best, const int8_t *restrict replies,
                          const int8_t *restrict gains)
{
    for (int i = 0; i < LANES; i++) {
        int8_t worth = (int8_t)(gains[i] - replies[i]);
        best[i] = (int8_t)(worth > best[i] ? worth : best[i]);
    }
}

static void max_of_passing_moves(int8_t *best, const int8_t *replies, const int8_t *gains,
                                 const row_move *moves, size_t count)
{
    for (const row_move *move = moves; move < moves + count; move++)
        max_of_vector(best + (size_t)move->row * LANES, replies + (size_t)move->result * LANES,
                      gains + (size_t)move->gain_kind * LANES);
}

static void max_of_extra_turn(int8_t *restrict best, const int8_t *restrict onward, int8_t gain)
{
    for (int i = 0; i < LANES; i++) {
        int8_t worth = (int8_t)(gain + onward[i]);
        best[i] = (int8_t)(worth > best[i] ? worth : best[i]);
    }
}

static void max_of_extra_turns(int8_t *best, const int8_t *onward, int8_t gain,
                               const row_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        max_of_extra_turn(best + (size_t)moves[i].row * LANES, onward + i * LANES, gain);
}

static void max_along_run(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size)
{
    for (size_t at = 0; at < size; at += LANES)
        max_of_vector(best + at, replies + at, gains + at);
}

/* Two loops, because GCC would fuse a single one with the caller's, and then not vectorise it. */
static void add_quad(int16_t *restrict sums, quad_rows rows)
{
    network_row quad;
    for (int i = 0; i < NETWORK_L1; i++)
        quad[i] = (uint8_t)(rows.a[i] + rows.b[i] + rows.c[i] + rows.d[i]);
    for (int i = 0; i < NETWORK_L1; i++)
        sums[i] = (int16_t)(sums[i] + quad[i]);
}

static int32_t dot(const int16_t *a, const int16_t *b, int count)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static network_result run_network(const network *net, const uint8_t *counts)
{
    const network_head *head = net->head;
    int16_t l1[NETWORK_L1], l2[NETWORK_L2];
    for (int i = 0; i < NETWORK_L1; i++)
        l1[i] = (int16_t)(head->l1_bias[i] - l1_excess(net));
    for (int input = 0; input < net->inputs; input += 4)
        add_quad(l1, rows_of_quad(net, counts, input));
    for (int i = 0; i < NETWORK_L1; i++) {
        l1[i] = (int16_t)(l1[i] > 0 ? l1[i] : 0);
        l1[i] = (int16_t)(l1[i] < NETWORK_L1_ONE ? l1[i] : NETWORK_L1_ONE - 1);
    }
    for (int unit = 0; unit < NETWORK_L2; unit++) {
        int32_t sum = head->l2_bias[unit] + dot(net->l2_as_words[unit], l1, NETWORK_L1);
        l2[unit] = (int16_t)((sum > 0 ? sum : 0) >> NETWORK_L2_SHIFT);
    }
    return network_result_of(head, dot(head->out[NETWORK_VALUE], l2, NETWORK_L2),
                             dot(head->out[NETWORK_ERROR], l2, NETWORK_L2));
}

const kernels *kalah_plain_kernels(void)
{
    static const kernels set = {.name = "plain C",
                                .run_network = run_network,
                                .reply_to_moves = kalah_plain_reply_to_moves,
                                .unpack = unpack,
                                .pack = pack,
                                .transpose = transpose,
                                .max_of_passing_moves = max_of_passing_moves,
                                .max_of_extra_turns = max_of_extra_turns,
                                .max_along_run = max_along_run};
    return &set;
}
