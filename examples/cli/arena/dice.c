#include "dice.h"

#include <kalah/kalah.h>

#include <stdlib.h>

/* Fibonacci hashing sets neighbouring seeds far apart. */
dice dice_of(uint64_t seed)
{
    const uint64_t bits = seed * 0x9E3779B97F4A7C15U;
    return (dice){{(uint16_t)(bits >> 16), (uint16_t)(bits >> 32), (uint16_t)(bits >> 48)}};
}

uint64_t roll_seed(dice *chance)
{
    const uint64_t high = (uint64_t)nrand48(chance->state);
    return high << 31 | (uint64_t)nrand48(chance->state);
}

int roll_pit(dice *chance, unsigned pits)
{
    for (;;) {
        const int index = (int)(erand48(chance->state) * KALAH_MAX_PITS);
        if (pits >> index & 1)
            return index + 1;
    }
}
