/* An endgame table: the value of every packed board with few enough stones, a byte each, at an
 * index that the ranks of its rows give.
 *
 * A layer is all the boards with one number of stones. It has a block for each split of them
 * between the rows. In a block, the rank of the mover's row picks a run of values, and the rank of
 * the other row the column: the place along that run. build.h draws one. Under +stuck the other row
 * may be empty, so each layer has one more block, a single column wide. */
#ifndef KALAH_ENGINE_ENDGAME_TABLE_H
#define KALAH_ENGINE_ENDGAME_TABLE_H

#include "../board/board.h"

#include <kalah/endgame.h>

typedef struct block {
    int8_t *values;
    size_t stride;       /* from one run to the next */
    size_t index_offset; /* subtracted, since keys rank a row among rows of any size */
} block;

typedef struct endgame_table {
    int max_stones; /* 0 for an empty table */

    /* By the stones in each row. */
    block block[KALAH_ENDGAME_MAX_STONES + 1][KALAH_ENDGAME_MAX_STONES];
} endgame_table;

/* How many rows hold just this many stones. */
static inline size_t row_count(const game_variant *variant, int stones)
{
    return (size_t)(first_rank(variant, stones + 1) - first_rank(variant, stones));
}

/* The row of the lowest rank with this many stones. */
static inline uint64_t first_row(const game_variant *variant, int stones)
{
    return (uint64_t)stones << 8 * (variant->pits - 1);
}

/* The row of the next rank: the first filled pit after pit 1 gives a stone to the pit before it,
 * which also gathers those of pit 1. So on three pits: 002, 011, 101, 020, 110, 200. */
static inline uint64_t next_row(uint64_t row)
{
    int giver = 1;
    while (!row_pit(row, giver))
        giver++;
    uint64_t gathered = row_pit(row, 0) + 1;
    return ((row >> 8 * giver) - 1) << 8 * giver | gathered << 8 * (giver - 1);
}

/* The most of a board's stones that the mover's row can hold, in a game in play. */
static inline int most_own_stones(const game_variant *variant, int stones)
{
    return variant->rule.flags & ENDS_WHEN_STUCK ? stones : stones - 1;
}

/* A row's rank must fit the builder's 24 bits. That limits eight pits to 32 stones, which would
 * already take terabytes. */
static inline int most_table_stones(int pits)
{
    return pits < 8 ? KALAH_ENDGAME_MAX_STONES : 32;
}

/* The stones in a table's lowest layer. */
static inline int first_layer(const game_variant *variant)
{
    return most_own_stones(variant, 1) ? 1 : 2;
}

/* How many boards in play hold at most this many stones. */
static inline uint64_t board_count(const game_variant *variant, int max_stones)
{
    uint64_t count = 0;
    for (int stones = 1; stones <= max_stones; stones++)
        for (int own = 1; own <= most_own_stones(variant, stones); own++)
            count += (uint64_t)row_count(variant, own) * row_count(variant, stones - own);
    return count;
}

static inline void table_place_block(endgame_table *table, const game_variant *variant, int own,
                                     int other, int8_t *values, size_t stride)
{
    block *placed = &table->block[own][other];
    placed->values = values;
    placed->stride = stride;
    placed->index_offset =
        (size_t)first_rank(variant, own) * stride + (size_t)first_rank(variant, other);
}

/* For a game in play, within the table's stones. */
static inline const int8_t *table_cell(const endgame_table *table, const node *board)
{
    const block *home = &table->block[board->stones[0]][board->stones[1]];
    size_t own = (size_t)(board->key >> ROW_KEY_BITS), other = (size_t)(board->key & ROW_KEY_MASK);
    return home->values + (own * home->stride + other - home->index_offset);
}

#endif
