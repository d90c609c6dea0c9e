#include "support.h"

#include <string.h>

void assert_same_position(const kalah_position *actual, const kalah_position *expected)
{
    char actual_text[KALAH_POSITION_TEXT_SIZE];
    char expected_text[KALAH_POSITION_TEXT_SIZE];
    assert_int_equal(kalah_position_write(actual, actual_text, sizeof actual_text), KALAH_OK);
    assert_int_equal(kalah_position_write(expected, expected_text, sizeof expected_text), KALAH_OK);
    assert_string_equal(actual_text, expected_text);
    assert_int_equal(actual->rules, expected->rules);
}

kalah_position after_move(const kalah_position *position, int pit)
{
    kalah_position next = *position;
    assert_int_equal(kalah_move(&next, pit), KALAH_OK);
    return next;
}

kalah_position seats_swapped(const kalah_position *position)
{
    kalah_position swapped = *position;
    for (int side = 0; side < 2; side++) {
        memcpy(swapped.pit[side], position->pit[!side], KALAH_MAX_PITS);
        swapped.kalah[side] = position->kalah[!side];
    }
    if (position->to_move != KALAH_NOBODY)
        swapped.to_move = !position->to_move;
    return swapped;
}

int stones_in_pits(const kalah_position *position)
{
    int stones = 0;
    for (int i = 0; i < position->pits; i++)
        stones += position->pit[KALAH_SOUTH][i] + position->pit[KALAH_NORTH][i];
    return stones;
}

int lead_of(const kalah_position *position, int side)
{
    return position->kalah[side] - position->kalah[!side];
}

kalah_search search_of(const kalah_position *position, const kalah_search_limits *limits)
{
    kalah_search search;
    assert_int_equal(kalah_search_start(&search, position, limits), KALAH_OK);
    while (kalah_search_run(&search, UINT16_MAX))
        continue;
    return search;
}

void assert_same_answer(const kalah_search *actual, const kalah_search *expected)
{
    assert_int_equal(actual->move, expected->move);
    assert_int_equal(actual->score, expected->score);
    assert_int_equal(actual->nodes, expected->nodes);
    assert_int_equal(actual->depth, expected->depth);
    assert_int_equal(actual->exact, expected->exact);
    assert_memory_equal(actual->line, expected->line, sizeof actual->line);
}
