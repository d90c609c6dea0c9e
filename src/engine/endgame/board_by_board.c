/* Fills blocks a board at a time, by making its moves. That is some fifty times slower than the two
 * passes, but works where a move depends on both rows. */
#include "../board/movegen.h"
#include "layer.h"

/* The boards that its moves lead to must be done. The cell must still be 0. */
static void fill_cell(const layer_work *layer, uint64_t own, uint64_t other)
{
    const game_variant *variant = layer->variant;
    const endgame_table *table = &layer->builder->table;
    const int step = variant->rule.value_step;
    node board = {.board.row = {own, other},
                  .stones = {(uint8_t)row_stones(own), (uint8_t)row_stones(other)}};
    node children[PACKED_PITS];
    const int count = expand(variant, &board, children);
    int best = -stones_of(&board);
    for (const node *child = children; child < children + count; child++) {
        const int code = stones_of(child) ? code_in(table_cell(table, child)) : 0;
        const int value = move_value(child, value_of_code(code, stones_of(child), step));
        best = value > best ? value : best;
    }

    compute_key(variant, &board);
    const cell at = table_cell(table, &board);
    const unsigned bits = (unsigned)code_of(best, stones_of(&board), step) << at.shift;
    at.byte[0] |= (uint8_t)bits;
    at.byte[1] |= (uint8_t)(bits >> 8);
}

/* A quiet move lowers the rank of its row, and passes the turn. So in this order, the board that it
 * leads to is always done. */
bool kalah_fill_board_by_board(const layer_work *layer, int more, int fewer, int thread)
{
    const game_variant *variant = layer->variant;
    uint64_t long_row = first_row(variant, more);
    for (size_t i = 0; i < row_count(variant, more); i++) {
        /* With a stone or none in the short rows, a long row is too little work for a poll. */
        if ((fewer > 1 || i % LANES == 0) && !kalah_poll(layer->allowed, thread))
            return false;
        long_row = i ? next_row(long_row) : long_row;
        uint64_t short_row = first_row(variant, fewer);
        const size_t short_rows = fewer < more ? row_count(variant, fewer) : i + 1;
        for (size_t j = 0; j < short_rows; j++) {
            short_row = j ? next_row(short_row) : short_row;
            fill_cell(layer, long_row, short_row);
            if (fewer > 0 && short_row != long_row)
                fill_cell(layer, short_row, long_row);
        }
    }
    return true;
}
