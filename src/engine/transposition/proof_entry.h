/* The solver's entries: proved bounds on a board's value, which hold for good. Each is kept as how
 * far it lies inside the widest possible.
 *
 *     17    9 8     0
 *     | lower | upper |
 *
 * An entry's weight is the logarithm of the nodes spent on its latest bound. */
#ifndef KALAH_ENGINE_TRANSPOSITION_PROOF_ENTRY_H
#define KALAH_ENGINE_TRANSPOSITION_PROOF_ENTRY_H

#include "table.h"

enum { BOUND_BITS = 9, BOUND_MASK = (1 << BOUND_BITS) - 1 };

static inline bounds probe_proof(const transposition_table *proofs, const node *board)
{
    uint32_t data = tt_probe(proofs, board->key);
    data = has_exact_key(board) ? data : 0;
    int stones = stones_of(board);
    return (bounds){(int)(data >> BOUND_BITS & BOUND_MASK) - stones,
                    stones - (int)(data & BOUND_MASK)};
}

/* Adds one bound to what the entry holds. */
static inline void store_proof(const transposition_table *proofs, const node *board, int bound,
                               bool is_lower, uint64_t nodes)
{
    if (!has_exact_key(board))
        return;
    int stones = stones_of(board);
    bounds known = probe_proof(proofs, board);
    known.lower = is_lower && bound > known.lower ? bound : known.lower;
    known.upper = !is_lower && bound < known.upper ? bound : known.upper;
    tt_store(proofs, board->key, highest_bit(nodes | 1),
             (uint32_t)(known.lower + stones) << BOUND_BITS | (uint32_t)(stones - known.upper));
}

#endif
