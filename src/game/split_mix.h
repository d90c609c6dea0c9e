/* The SplitMix64 generator of Steele, Lea and Flood. */
#ifndef KALAH_GAME_SPLIT_MIX_H
#define KALAH_GAME_SPLIT_MIX_H

#include <stdint.h>

static inline uint64_t next_random(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

#endif
