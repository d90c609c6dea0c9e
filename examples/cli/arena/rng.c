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

int random_pit(rng *generator, unsigned pits)
{
    for (;;) {
        const int index = (int)(erand48(generator->state) * KALAH_MAX_PITS);
        if (pits >> index & 1)
            return index + 1;
    }
}
