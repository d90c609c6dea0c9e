/* An endgame table: the value of every packed board with few enough stones, at an index that the
 * ranks of its rows give.
 *
 * A layer is all the boards with one number of stones. It has a block for each split of them
 * between the rows. In a block, the rank of the mover's row picks a run of values, and the rank of
 * the other row the column: the place along that run. build.h draws one. Under +stuck the other row
 * may be empty, so each layer has one more block, a single column wide.
 *
 * A file has a signed byte for each value, run after run. A built table is denser, since a larger
 * table is what makes a long proof shorter. It has a code for each value: the value's place among
 * those that the board could have, from 0. A layer's codes have one width: at most five bits up to
 * 31 stones, and one more under +uncounted. Its blocks are cut into strips of LANES columns, which
 * is the order that the builder works in. */
#ifndef KALAH_ENGINE_ENDGAME_TABLE_H
#define KALAH_ENGINE_ENDGAME_TABLE_H

#include "../kernels/kernels.h"

#include <kalah/endgame.h>

typedef struct block {
    uint8_t *bytes;
    /* In values. In a file: the columns, and LANES. If built: LANES, and LANES times the runs. */
    size_t run_stride, strip_stride;
    uint32_t first_run, first_column; /* subtracted, since keys rank a row among rows of any size */
    unsigned bits;                    /* of each value */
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

static inline size_t strip_count(const game_variant *variant, int other)
{
    return vectors_for(row_count(variant, other));
}

static inline block block_of(const game_variant *variant, int own, int other)
{
    return (block){.first_run = (uint32_t)first_rank(variant, own),
                   .first_column = (uint32_t)first_rank(variant, other)};
}

static inline int code_of(int value, int stones, int value_step)
{
    return (value + stones) / value_step;
}

static inline int value_of_code(int code, int stones, int value_step)
{
    return code * value_step - stones;
}

/* Where one value is. */
typedef struct cell {
    uint8_t *byte;
    unsigned shift, bits;
} cell;

/* By each row's stones and rank. */
static inline cell cell_at(const endgame_table *table, int own, int other, uint64_t own_rank,
                           uint64_t other_rank)
{
    const block *home = &table->block[own][other];
    const uint64_t column = other_rank - home->first_column;
    const uint64_t bit = ((own_rank - home->first_run) * home->run_stride +
                          column / LANES * home->strip_stride + column % LANES) *
                         home->bits;
    return (cell){home->bytes + (size_t)(bit / 8), (unsigned)(bit % 8), home->bits};
}

/* For a game in play, within the table's stones. */
static inline cell table_cell(const endgame_table *table, const node *board)
{
    return cell_at(table, board->stones[0], board->stones[1], board->key >> ROW_KEY_BITS,
                   board->key & ROW_KEY_MASK);
}

/* The rest is for built tables. */

static inline int code_in(cell at)
{
    return (int)((at.byte[0] | (unsigned)at.byte[1] << 8) >> at.shift & ((1U << at.bits) - 1));
}

/* One run of a block, for the kernels. Here a rank counts only among the block's own rows. */
static inline packed_run run_of(const block *home, size_t rank)
{
    return (packed_run){home->bytes + rank * packed_vector_size(home->bits),
                        home->strip_stride / LANES * packed_vector_size(home->bits), home->bits};
}

#endif
