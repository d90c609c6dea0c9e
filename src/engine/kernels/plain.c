/* The reference kernels, in loops simple enough for a compiler to vectorise. */
#include "kernels.h"

#include <string.h>

#define TILE (LANES * LANES)

/* A riffle rotates the bits of every index by one, so six of them exchange row and column. */
static void riffle(int8_t *restrict to, const int8_t *restrict from)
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
        riffle(spare, tile);
        riffle(tile, spare);
    }
    for (size_t i = 0; i < LANES; i++)
        memcpy(to[i] + to_at, tile + i * LANES, LANES);
}

static void try_vector(int8_t *restrict best, const int8_t *restrict replies,
                       const int8_t *restrict gains)
{
    for (int i = 0; i < LANES; i++) {
        int8_t worth = (int8_t)(gains[i] - replies[i]);
        best[i] = (int8_t)(worth > best[i] ? worth : best[i]);
    }
}

static void try_moves(int8_t *best, const int8_t *replies, const int8_t *gains,
                      const row_move *moves, size_t count)
{
    for (const row_move *move = moves; move < moves + count; move++)
        try_vector(best + (size_t)move->row * LANES, replies + (size_t)move->result * LANES,
                   gains + (size_t)move->gain_kind * LANES);
}

static void try_extra_turn(int8_t *restrict best, const int8_t *restrict onward)
{
    for (int i = 0; i < LANES; i++) {
        int8_t worth = (int8_t)(1 + onward[i]);
        best[i] = (int8_t)(worth > best[i] ? worth : best[i]);
    }
}

static void try_extra_turns(int8_t *best, const int8_t *onward, size_t stride,
                            const row_move *moves, size_t count)
{
    for (const row_move *move = moves; move < moves + count; move++)
        try_extra_turn(best + (size_t)move->row * LANES, onward + move->result * stride);
}

static void try_along(int8_t *best, const int8_t *replies, const int8_t *gains, size_t size)
{
    for (size_t at = 0; at < size; at += LANES)
        try_vector(best + at, replies + at, gains + at);
}

static int32_t run_network(const network_head *head, uint64_t mover, uint64_t waiter)
{
    int16_t wide[NETWORK_WIDTH];
    memcpy(wide, head->wide_bias, sizeof wide);
    for (int pit = 0; pit < 2 * NETWORK_PITS; pit++) {
        const int16_t *weights = weights_for(pit, mover, waiter);
        for (int i = 0; i < NETWORK_WIDTH; i++)
            wide[i] = (int16_t)(wide[i] + weights[i]);
    }
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        wide[i] = (int16_t)(wide[i] > 0 ? wide[i] : 0);
        wide[i] = (int16_t)(wide[i] < NETWORK_ACTIVE_ONE ? wide[i] : NETWORK_ACTIVE_ONE - 1);
    }

    int32_t value = head->out_bias;
    for (int j = 0; j < NETWORK_NECK; j++) {
        int32_t sum = head->neck_bias[j];
        for (int i = 0; i < NETWORK_WIDTH; i++)
            sum += head->neck[j][i] * wide[i];
        value += (sum > 0 ? sum : 0) / NETWORK_NECK_ONE * head->out[j];
    }
    return value;
}

const kernels kalah_plain_kernels = {transpose, try_moves, try_extra_turns, try_along, run_network};
