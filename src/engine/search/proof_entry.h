/* The solver's entries: proved bounds on a board's value, which never go out of date. Each is kept
 * as how far it lies inside the widest possible.
 *
 *     17    9 8     0
 *     | lower | upper |
 *
 * An entry's weight is the logarithm of the nodes spent on its costliest bound. */
#ifndef KALAH_ENGINE_SEARCH_PROOF_ENTRY_H
#define KALAH_ENGINE_SEARCH_PROOF_ENTRY_H

#include "transposition.h"

enum { BOUND_BITS = 9, BOUND_MASK = (1 << BOUND_BITS) - 1 };

static inline bounds bounds_in(uint32_t data, int stones)
{
    return (bounds){(int)(data >> BOUND_BITS & BOUND_MASK) - stones,
                    stones - (int)(data & BOUND_MASK)};
}

static inline bounds probe_proof(const transposition_table *proofs, const node *board)
{
    uint32_t data = tt_probe(proofs, board->key);
    return bounds_in(has_exact_key(board) ? data : 0, stones_of(board));
}

/* Adds one bound to what the entry holds. */
static inline void store_proof(const transposition_table *proofs, const node *board, int bound,
                               bool is_lower, uint64_t nodes)
{
    if (!has_exact_key(board))
        return;
    int stones = stones_of(board);
    const uint32_t old = tt_probe(proofs, board->key);
    const unsigned weight = highest_bit(nodes | (uint64_t)1 << (old >> TT_DATA_BITS));
    bounds known = bounds_in(old, stones);
    known.lower = is_lower && bound > known.lower ? bound : known.lower;
    known.upper = !is_lower && bound < known.upper ? bound : known.upper;
    tt_store(proofs, board->key, weight,
             (uint32_t)(known.lower + stones) << BOUND_BITS | (uint32_t)(stones - known.upper));
}

#endif
