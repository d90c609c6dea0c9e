/* An endgame table: the value of every packed board with few enough stones, a byte each, at an
 * index that the ranks of its rows give.
 *
 * A layer is all the boards with one number of stones. It has a block for each split of them
 * between the rows. In a block, the rank of the mover's row picks a run of values, and the rank of
 * the other row the column: the place along that run. build.h draws one. */
#ifndef KALAH_ENGINE_ENDGAME_TABLE_H
#define KALAH_ENGINE_ENDGAME_TABLE_H

#include "../board/board.h"

#include <kalah/endgame.h>

typedef struct block {
    int8_t *values;
    size_t stride;  /* from one run to the next */
    size_t skipped; /* turns ranks among all rows into ranks among this block's */
} block;

typedef struct endgame_table {
    int max_stones; /* below 2 for an empty table */
    block block[KALAH_ENDGAME_MAX_STONES][KALAH_ENDGAME_MAX_STONES]; /* by the stones in each row */
} endgame_table;

/* How many rows hold just this many stones. */
static inline size_t row_count(const geometry *shape, int stones)
{
    return (size_t)(first_rank(shape, stones + 1) - first_rank(shape, stones));
}

/* How many boards in play hold at most this many stones. */
static inline uint64_t board_count(const geometry *shape, int max_stones)
{
    uint64_t count = 0;
    for (int own = 1; own < max_stones; own++)
        count += row_count(shape, own) * (first_rank(shape, max_stones - own + 1) - 1);
    return count;
}

static inline void table_place_block(endgame_table *table, const geometry *shape, int own,
                                     int other, int8_t *values, size_t stride)
{
    block *placed = &table->block[own][other];
    placed->values = values;
    placed->stride = stride;
    placed->skipped = (size_t)first_rank(shape, own) * stride + (size_t)first_rank(shape, other);
}

/* For a game in play, within the table's stones. */
static inline const int8_t *table_cell(const endgame_table *table, const node *board)
{
    const block *home = &table->block[board->stones[0]][board->stones[1]];
    size_t own = (size_t)(board->key >> ROW_KEY_BITS), other = (size_t)(board->key & ROW_KEY_MASK);
    return home->values + (own * home->stride + other - home->skipped);
}

#endif
