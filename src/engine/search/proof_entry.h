/* The solver's entries: proved bounds on a board's value, which never go out of date. Each is kept
 * as how far it lies inside the widest possible.
 *
 *     17    9 8     0
 *     | lower | upper |
 *
 * An entry's weight is the logarithm of the nodes spent on its costliest bound. */
#ifndef KALAH_ENGINE_SEARCH_PROOF_ENTRY_H
#define KALAH_ENGINE_SEARCH_PROOF_ENTRY_H

#include "../board/key.h"
#include "transposition.h"

enum { BOUND_BITS = 9, BOUND_MASK = (1 << BOUND_BITS) - 1 };

static inline bounds bounds_in(uint32_t data, int stones)
{
    return (bounds){(int)(data >> BOUND_BITS & BOUND_MASK) - stones,
                    stones - (int)(data & BOUND_MASK)};
}

static inline uint32_t data_of(bounds value, int stones)
{
    return (uint32_t)(value.lower + stones) << BOUND_BITS | (uint32_t)(stones - value.upper);
}

static inline bounds probe_proof(const transposition_table *proofs, const node *board)
{
    uint32_t data = tt_probe(proofs, board->key);
    return bounds_in(has_exact_key(board) ? data : 0, stones_of(board));
}

/* Adds one bound to what the entry of an exact key holds. */
static inline void store_bound(const transposition_table *proofs, uint64_t key, int stones,
                               int bound, bool is_lower, uint64_t nodes)
{
    const uint64_t hash = tt_hash(key);
    shared_word *slot = tt_slot_for(proofs, hash);
    const uint64_t entry = SHARED_LOAD(*slot);
    const uint32_t old = (entry ^ hash) & TT_TAG_MASK ? 0 : (uint32_t)(entry >> TT_TAG_BITS);
    const unsigned weight = highest_bit(nodes | (uint64_t)1 << (old >> TT_DATA_BITS));
    bounds known = bounds_in(old, stones);
    known.lower = is_lower && bound > known.lower ? bound : known.lower;
    known.upper = !is_lower && bound < known.upper ? bound : known.upper;
    SHARED_STORE(*slot, tt_entry(hash, weight, data_of(known, stones)));
}

static inline void store_proof(const transposition_table *proofs, const node *board, int bound,
                               bool is_lower, uint64_t nodes)
{
    if (has_exact_key(board))
        store_bound(proofs, board->key, stones_of(board), bound, is_lower, nodes);
}

/* An entry, with its board as a public position: see board/key.h. Checkpoints use only this and the
 * calls below, so they do not depend on the table's layout. */
typedef struct proved_board {
    kalah_position board;
    bounds value;
    unsigned weight;
} proved_board;

/* The inverse of tt_hash(): the two multipliers' product is 1, modulo 2^KEY_BITS. */
static inline uint64_t key_of_hash(uint64_t hash)
{
    return hash * 0x3142d32a1bfed5 & (((uint64_t)1 << KEY_BITS) - 1);
}

/* 0 if the slot is empty. */
static inline unsigned proof_weight_at(const transposition_table *proofs, size_t slot)
{
    return tt_weight(tt_entry_at(proofs, slot));
}

/* False if the slot's weight is below `least`, which is at least 1. */
static inline bool read_proof_at(const transposition_table *proofs, const game_variant *variant,
                                 size_t slot, unsigned least, proved_board *proved)
{
    const uint64_t entry = tt_entry_at(proofs, slot);
    if (tt_weight(entry) < least)
        return false;
    proved->board =
        kalah_position_of_key(variant, key_of_hash(tt_hash_of(tt_top_bits(proofs, slot), entry)));
    proved->value = bounds_in((uint32_t)(entry >> TT_TAG_BITS), stones_in_rows(&proved->board));
    proved->weight = tt_weight(entry);
    return true;
}

/* 0 if the board has no entry. */
static inline unsigned proof_weight_of(const transposition_table *proofs, const node *board)
{
    return has_exact_key(board) ? tt_probe(proofs, board->key) >> TT_DATA_BITS : 0;
}

/* Replaces whatever the board's entry holds. */
static inline void put_back_proof(const transposition_table *proofs, const node *board,
                                  bounds value, unsigned weight)
{
    if (has_exact_key(board))
        tt_store(proofs, board->key, weight, data_of(value, stones_of(board)));
}

#endif
