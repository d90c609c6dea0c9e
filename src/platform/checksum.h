/* The little-endian words and the checksums of which endgame files and checkpoints are made. */
#ifndef KALAH_PLATFORM_CHECKSUM_H
#define KALAH_PLATFORM_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

#define WORD_BYTES 8

/* Spelt out, so that compilers see one load. */
static inline uint64_t read_word(const uint8_t *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline void write_word(uint8_t *bytes, uint64_t word)
{
    for (int i = 0; i < WORD_BYTES; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

/* One-to-one in either argument, so a change within one word always changes a checksum. */
static inline uint64_t absorb(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9e3779b97f4a7c15;
    return sum ^ sum >> 32;
}

/* Four sums run side by side, for speed; the bytes past the last whole 32 go in singly. */
static inline uint64_t checksum(const uint8_t *bytes, size_t size, uint64_t seed)
{
    uint64_t lane[4] = {1, 2, 3, 4};
    size_t at = 0;
    for (; at + sizeof lane <= size; at += sizeof lane)
        for (size_t i = 0; i < 4; i++)
            lane[i] = absorb(lane[i], read_word(bytes + at + i * WORD_BYTES));
    uint64_t sum = seed;
    for (size_t i = 0; i < 4; i++)
        sum = absorb(sum, lane[i]);
    for (; at < size; at++)
        sum = absorb(sum, bytes[at]);
    return sum;
}

#endif
