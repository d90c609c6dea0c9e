#include "split_tree.h"

#include "../board/movegen.h"
#include "mtdf.h"

#include <string.h>

/* 0 if the call fails. */
static int perfect_move(search_context *search, budget allowed, const node *board, int value,
                        const split_node *lower)
{
    proof_result found;
    if (has_children(lower))
        return lower[1].pit;
    if (!kalah_test_target(search, allowed, board, value, &found))
        return 0;
    if (found.bound == value)
        return found.pit;
    kalah_call_fail(search->call, KALAH_ERROR_CONTRADICTION);
    return 0;
}

void kalah_find_split_line(search_context *search, budget allowed, split_proof proof)
{
    kalah_result *result = &search->result;
    const split_node *lower = proof.lower, *upper = proof.upper; /* for the board's mover */
    uint8_t line[KALAH_MAX_LINE];
    size_t length = 0;
    int value = root_bounds(search).lower;
    for (node board = search->root; stones_of(&board);) {
        if (length == KALAH_MAX_LINE) {
            kalah_call_fail(search->call, KALAH_ERROR_TOO_LONG);
            return;
        }
        const int pit = perfect_move(search, allowed, &board, value, lower);
        if (!pit)
            return;
        line[length++] = (uint8_t)pit;
        board = kalah_child_by_pit(&search->tables->variant, &board, pit);
        value = child_value(&board, value);
        if (!is_possible_value(stones_of(&board), value, search->tables->variant.rule.value_step)) {
            kalah_call_fail(search->call, KALAH_ERROR_CONTRADICTION);
            return;
        }
        const split_node *of_mover = subtree_after(lower, pit),
                         *of_other = subtree_after(upper, pit);
        lower = board.extra_turn ? of_mover : of_other;
        upper = board.extra_turn ? of_other : of_mover;
    }
    memcpy(result->line, line, length);
    result->line_length = length;
    result->score = result->lower;
    result->exact = true;
}
