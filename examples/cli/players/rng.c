#include "rng.h"

#include <kalah/kalah.h>

#include <stdlib.h>

/* Fibonacci hashing gives neighbouring seeds very different states. */
rng seeded_rng(uint64_t seed)
{
    const uint64_t bits = seed * 0x9E3779B97F4A7C15U;
    return (rng){{(uint16_t)(bits >> 16), (uint16_t)(bits >> 32), (uint16_t)(bits >> 48)}};
}

uint64_t random_seed(rng *generator)
{
    const uint64_t high = (uint64_t)nrand48(generator->state);
    return high << 31 | (uint64_t)nrand48(generator->state);
}

int random_move(rng *generator, unsigned moves)
{
    const int range = moves >> KALAH_MAX_PITS ? KALAH_MAX_MOVES : KALAH_MAX_PITS;
    for (;;) {
        const int index = (int)(erand48(generator->state) * range);
        if (moves >> index & 1)
            return index + 1;
    }
}
