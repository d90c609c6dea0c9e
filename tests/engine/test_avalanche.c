/* Relay sowing, where one turn can decide the game. */
#include "support.h"

#define NODES 200000

static void the_turn_that_banks_42_is_played(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = position_from("avalanche", "5,2,3,5,5,4,0/5,2,3,5,5,4,0/s");
    assert_int_equal(most_banked(&start), 42);
    for (int all_moves = 0; all_moves < 2; all_moves++) {
        kalah_result result =
            best_of(engine, &start, (kalah_limits){.nodes = 4 * NODES, .all_moves = all_moves});
        kalah_position after = after_turn(&start, &result);
        assert_true(result.lower >= 42 - 6);
        assert_int_equal(-solution_of(engine, &after, false).lower, 42);
    }
    kalah_engine_destroy(engine);
}

/* A depth of one turn leaves the estimates at their worst. */
static void a_win_within_the_turn_is_never_missed(void **state)
{
    (void)state;
    const kalah_limits limits[] = {{.nodes = NODES}, {.depth = 1, .all_moves = true}};
    kalah_engine *engine = engine_of(1);
    cases rows;
    for (cases_open(&rows, "avalanche-starts.tsv"); cases_next(&rows);) {
        const kalah_position start = position_from(rows.field[0], rows.field[1]);
        const int banked = (int)number_from(rows.field[2]), stones = stones_in_pits(&start);
        assert_int_equal(most_banked(&start), banked);
        kalah_result result = best_of(engine, &start, limits[rows.row % 2]);
        assert_true(result.lower >= 2 * banked - stones);
        assert_true(result.lower <= number_from(rows.field[3]));
        if (2 * banked > stones)
            assert_true(2 * after_turn(&start, &result).kalah[KALAH_SOUTH] > stones);
    }
    kalah_engine_destroy(engine);
}

static void a_stopped_solve_knows_who_wins(void **state)
{
    (void)state;
    static const int boards[][2] = {{6, 6}, {8, 8}, {12, 10}};
    kalah_engine *engine = engine_of(1);
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        const kalah_position start = start_of(KALAH_AVALANCHE, boards[i][0], boards[i][1]);
        kalah_result result;
        assert_int_equal(kalah_solve(engine, &start, &(kalah_limits){.nodes = 20000}, &result),
                         KALAH_STOPPED);
        const kalah_position after = after_turn(&start, &result);
        assert_true(result.lower > 0);
        assert_true(lead_of(&after, KALAH_SOUTH) > stones_in_pits(&after));
    }
    kalah_engine_destroy(engine);
}

/* One iteration ends within this turn, and its estimate is higher than the turn proved. */
static void a_proved_win_is_not_staked_on_a_part_of_a_turn(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = position_from("avalanche", "3,4,3,8,3,3,0/3,4,3,8,3,3,0/s");
    const kalah_result result = best_of(engine, &start, (kalah_limits){.depth = 1});
    const kalah_position after = after_turn(&start, &result);
    assert_int_equal(result.lower, 34);
    assert_true(-solution_of(engine, &after, false).lower >= result.lower);
    kalah_engine_destroy(engine);
}

/* The final sweep can take away what a turn has banked. */
static void bounds_are_true_under_every_ending(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 12;
    for (int i = 0; i < 400; i++) {
        const kalah_rules rules = KALAH_WITH_ENDING(KALAH_AVALANCHE, i % 4);
        const kalah_position position = random_position(&seed, rules, 1 + i / 4 % 4, 7);
        kalah_engine_clear(engine);
        kalah_result result = best_of(engine, &position, (kalah_limits){.nodes = 40});
        assert_true(result.lower <= minimax(&position, position.to_move));
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_turn_that_banks_42_is_played),
        cmocka_unit_test(a_win_within_the_turn_is_never_missed),
        cmocka_unit_test(a_stopped_solve_knows_who_wins),
        cmocka_unit_test(a_proved_win_is_not_staked_on_a_part_of_a_turn),
        cmocka_unit_test(bounds_are_true_under_every_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
