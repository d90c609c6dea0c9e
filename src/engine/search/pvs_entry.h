/* The heuristic search's entries: the result of a search to some depth. The depth's high bits are
 * the entry's weight, so the shallowest entry is replaced first.
 *
 *     22     17 16     6     5          4      3    0
 *     | depth  | score  | is lower | is upper | move | */
#ifndef KALAH_ENGINE_SEARCH_PVS_ENTRY_H
#define KALAH_ENGINE_SEARCH_PVS_ENTRY_H

#include "transposition.h"

/* A board with no entry reads as one of depth 0, with no bound and no move. */
typedef struct pvs_entry {
    int depth, score;
    bool is_lower, is_upper; /* which bounds `score` is; both if it is exact */
    int move;                /* the hash move's pit, or 0 */
} pvs_entry;

enum {
    ENTRY_UPPER = 1 << 4,
    ENTRY_LOWER = 1 << 5,
    ENTRY_SCORE_SHIFT = 6,
    ENTRY_SCORE_ZERO = 1 << 10,
    ENTRY_DEPTH_SHIFT = 17
};

static inline pvs_entry probe_pvs_entry(const transposition_table *scores, const node *board)
{
    uint32_t data = tt_probe(scores, board->key);
    return (pvs_entry){
        .depth = (int)(data >> ENTRY_DEPTH_SHIFT),
        .score = (int)(data >> ENTRY_SCORE_SHIFT & (2 * ENTRY_SCORE_ZERO - 1)) - ENTRY_SCORE_ZERO,
        .is_lower = data & ENTRY_LOWER,
        .is_upper = data & ENTRY_UPPER,
        .move = (int)(data & (ENTRY_UPPER - 1)),
    };
}

/* A score too large for its field is not kept. */
static inline void store_pvs_entry(const transposition_table *scores, const node *board,
                                   pvs_entry entry)
{
    if (entry.score < -ENTRY_SCORE_ZERO || entry.score >= ENTRY_SCORE_ZERO)
        return;
    int data = entry.depth % 2 << ENTRY_DEPTH_SHIFT |
               (entry.score + ENTRY_SCORE_ZERO) << ENTRY_SCORE_SHIFT |
               (entry.is_lower ? ENTRY_LOWER : 0) | (entry.is_upper ? ENTRY_UPPER : 0) | entry.move;
    tt_store(scores, board->key, (unsigned)entry.depth / 2, (uint32_t)data);
}

#endif
