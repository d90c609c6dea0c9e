/* Under +stuck: the block of a layer whose other row is empty. A move there either ends the game or
 * banks a stone, so the lower layers settle it. It is one column, and so is done a board at a time.
 */
#include "build.h"

static int value_of(const endgame_table *table, const geometry *shape, uint64_t row)
{
    node board = {.board.row = {row, 0}}, children[PACKED_PITS];
    int count = expand(shape, &board, children), best = NEVER;
    for (const node *child = children; child < children + count; child++) {
        int value = move_value(child, stones_of(child) ? *table_cell(table, child) : 0);
        best = value > best ? value : best;
    }
    return best;
}

void kalah_settle_unopposed(const endgame_table *table, const geometry *shape, int stones)
{
    const block *home = &table->block[stones][0];
    uint64_t row = first_row(shape, stones);
    for (size_t rank = 0; rank < row_count(shape, stones); rank++) {
        row = rank ? next_row(row) : row;
        home->values[rank * home->stride] = (int8_t)value_of(table, shape, row);
    }
}
