/* Kalah(6,4)'s turns, from turns.tsv. Its rows for Kalah(6,6) take minutes each. */
#include "support.h"

#define TURNS 10

static void the_opening_turns_have_their_known_margins(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_turn_margin turns[TURNS], *next = turns;
    kalah_result result;
    kalah_engine *engine = engine_of(0);
    assert_int_equal(kalah_solve_turns(engine, &start, NULL,
                                       &(kalah_turn_list){.turns = turns, .room = TURNS}, &result),
                     KALAH_OK);
    kalah_engine_destroy(engine);

    cases rows;
    for (cases_open(&rows, "turns.tsv"); cases_next(&rows);) {
        if (number_from(rows.field[2]) != 4)
            continue;
        char text[KALAH_MOVES_TEXT_SIZE(2)];
        assert_true(next < turns + TURNS);
        require(kalah_moves_write(&start, next->turn.pit, next->turn.length, text, sizeof text),
                "writing a turn");
        assert_string_equal(text, rows.field[3]);
        assert_int_equal(next->lower, number_from(rows.field[4]));
        assert_int_equal(next->upper, next->lower);
        next++;
    }
    assert_ptr_equal(next, turns + TURNS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_opening_turns_have_their_known_margins)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
