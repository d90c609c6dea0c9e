/* The results that the README leads with, and a long proof. They stand apart because they are too
 * slow for an emulator. */
#include "support.h"

static void kalah_6_4_is_a_win_by_8(void **state)
{
    (void)state;
    kalah_engine *engine = engine_with((kalah_engine_options){.threads = 2, .memory_mb = 512});
    kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_result result = solution_of(engine, &start, false);
    assert_solution(&start, &result, 8);
    kalah_engine_destroy(engine);
}

static void its_win_takes_under_a_quarter_of_the_nodes(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    const kalah_question question = {.ask = KALAH_ASK_OUTCOME};
    kalah_result won;
    assert_int_equal(kalah_solve_with(engine, &start, NULL, &question, &won), KALAH_OK);
    kalah_engine_clear(engine);
    assert_true(won.lower > 0 && won.nodes < solution_of(engine, &start, false).nodes / 4);
    kalah_engine_destroy(engine);
}

static void kalah_7_3_is_a_win_by_4(void **state)
{
    (void)state;
    kalah_engine *engine = engine_with((kalah_engine_options){.threads = 2, .memory_mb = 512});
    kalah_position start = start_of(KALAH_STANDARD, 7, 3);
    kalah_result result = solution_of(engine, &start, false);
    assert_solution(&start, &result, 4);
    kalah_engine_destroy(engine);
}

static bool go_on_until_it_shows(const kalah_progress *progress, void *last)
{
    *(kalah_progress *)last = *progress;
    return progress->upper == 60 || progress->settled_moves == 0;
}

static void a_long_proof_shows_cheap_bounds_and_settled_moves(void **state)
{
    (void)state;
    kalah_progress last;
    kalah_engine *engine = engine_with((kalah_engine_options){
        .threads = 1, .memory_mb = 512, .progress = go_on_until_it_shows, .context = &last});
    kalah_position start = start_of(KALAH_STANDARD, 6, 5);
    const kalah_question question = {.ask = KALAH_ASK_AT_LEAST, .at_least = 12};
    kalah_result result;
    assert_int_equal(kalah_solve_with(engine, &start, NULL, &question, &result), KALAH_STOPPED);
    assert_true(last.target == 12 && last.moves == 6 && last.settled_moves < 6);
    assert_true(-60 < result.lower && result.lower <= 10 && 12 <= result.upper &&
                result.upper < 60);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kalah_6_4_is_a_win_by_8),
        cmocka_unit_test(its_win_takes_under_a_quarter_of_the_nodes),
        cmocka_unit_test(kalah_7_3_is_a_win_by_4),
        cmocka_unit_test(a_long_proof_shows_cheap_bounds_and_settled_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
