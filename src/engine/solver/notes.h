/* What the table of proofs keeps about a board: how far each bound on its value lies inside the
 * widest possible, in steps of two stones.
 *
 *     15    8 7     0
 *     | lower | upper |
 *
 * An entry's weight is the logarithm of the work that it saves. */
#ifndef KALAH_ENGINE_SOLVER_NOTES_H
#define KALAH_ENGINE_SOLVER_NOTES_H

#include "../cache.h"

typedef struct bounds {
    int lower, upper;
} bounds;

static inline bounds recall(const cache *proofs, uint64_t key, int stones)
{
    uint32_t note = cache_find(proofs, key);
    return (bounds){2 * (int)(note >> 8 & 0xff) - stones, stones - 2 * (int)(note & 0xff)};
}

static inline void remember(const cache *proofs, uint64_t key, int stones, int bound, bool is_lower,
                            uint64_t nodes)
{
    bounds known = recall(proofs, key, stones);
    known.lower = is_lower && bound > known.lower ? bound : known.lower;
    known.upper = !is_lower && bound < known.upper ? bound : known.upper;
    cache_store(proofs, key, highest_bit(nodes | 1),
                (uint32_t)(known.lower + stones) / 2 << 8 | (uint32_t)(stones - known.upper) / 2);
}

#endif
