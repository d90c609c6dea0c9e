/* Exact solving, through the public calls. */
#include "support.h"

#include <string.h>

static void check_cases(kalah_engine *engine, const char *name, int most_rows, int stride)
{
    cases rows;
    for (cases_open(&rows, name); cases_next(&rows);) {
        if (rows.row > most_rows || rows.row % stride != 0)
            continue;
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        kalah_result result = solution_of(engine, &position, true);
        assert_solution(&position, &result, (int)number_from(rows.field[2]));
        int margin[KALAH_MAX_PITS];
        margins_from(rows.field[3], margin);
        for (int pit = 0; pit < position.pits; pit++)
            assert_true(margin[pit] == NO_MARGIN || result.pit_score[pit] == margin[pit]);
    }
    kalah_engine_destroy(engine);
}

static void endgames_match_the_cases(void **state)
{
    (void)state;
    check_cases(engine_of(1), "solved.tsv", 1000, 1);
    check_cases(engine_with((kalah_engine_options){.threads = 3, .no_vectors = true}), "solved.tsv",
                1000, 5);
}

static void endings_match_the_cases(void **state)
{
    (void)state;
    check_cases(engine_of(2), "ending-solved.tsv", 1000, 1);
}

static void middlegames_match_the_cases(void **state)
{
    (void)state;
    check_cases(engine_of(2), "middlegames.tsv", 2, 1);
}

static void published_values_hold(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(2);
    cases rows;
    int solved = 0;
    for (cases_open(&rows, "published.tsv"); cases_next(&rows);) {
        int pits = (int)number_from(rows.field[1]), stones = (int)number_from(rows.field[2]);
        if ((pits == 5 && stones > 4) || (pits == 6 && stones > 3))
            continue; /* the benchmark has these */
        kalah_position position = start_of(rules_from(rows.field[0]), pits, stones);
        kalah_result result = solution_of(engine, &position, false);
        const char *outcome = result.score > 0 ? "W" : result.score < 0 ? "L" : "D";
        if (strchr("WDL", rows.field[3][0]))
            assert_string_equal(outcome, rows.field[3]);
        else
            assert_int_equal(result.lower, number_from(rows.field[3]));
        assert_solution(&position, &result, result.lower);
        solved++;
    }
    assert_int_equal(solved, 38);
    kalah_engine_destroy(engine);
}

/* One engine meets every rule set and board in turn, so a stale entry would show. */
static void margins_equal_plain_minimax(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(2);
    uint64_t seed = 3;
    for (int i = 0; i < 600; i++) {
        kalah_position position = random_any_position(&seed, 6);
        while (position.pits * stones_in_pits(&position) > 24) /* or minimax takes too long */
            position = random_any_position(&seed, 6);
        kalah_result result = solution_of(engine, &position, false);
        assert_solution(&position, &result, minimax(&position, position.to_move));
    }
    kalah_engine_destroy(engine);
}

static void margins_equal_the_cores_search(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 4;
    int compared = 0;
    for (int i = 0; i < 300; i++) {
        int pits = random_between(&seed, 1, 3);
        kalah_position position = random_position(&seed, (kalah_rules)(i % RULE_SETS), pits,
                                                  random_between(&seed, 2, pits == 1 ? 200 : 12));
        kalah_search search = search_of(&position, &(kalah_search_limits){.nodes = 20000});
        if (search.exact) {
            kalah_result result = solution_of(engine, &position, false);
            assert_solution(&position, &result, search.score / KALAH_SEARCH_STONE);
            compared++;
        }
    }
    assert_in_range(compared, 150, 300);
    kalah_engine_destroy(engine);
}

static void threads_memory_and_seats_change_no_margin(void **state)
{
    (void)state;
    kalah_engine *plain = engine_of(1), *many = engine_of(7);
    kalah_engine *cramped = engine_with((kalah_engine_options){.memory_mb = KALAH_MIN_MEMORY_MB});
    uint64_t seed = 5;
    for (int i = 0; i < 2 * RULE_SETS; i++) {
        kalah_rules rules = (kalah_rules)(i / 2);
        bool slow = KALAH_BASE_OF(rules) == KALAH_NO_CAPTURE;
        int stones = (slow ? 12 : KALAH_BASE_OF(rules) == KALAH_AVALANCHE ? 18 : 21) + i % 5;
        kalah_position position = random_position(&seed, rules, 6, stones);
        kalah_position swapped = seats_swapped(&position);
        kalah_result expected = solution_of(plain, &position, true);
        kalah_result results[] = {solution_of(many, &swapped, true),
                                  solution_of(cramped, &swapped, true)};
        for (size_t j = 0; j < COUNT_OF(results); j++) {
            assert_solution(&swapped, &results[j], expected.lower);
            assert_memory_equal(results[j].pit_score, expected.pit_score,
                                sizeof expected.pit_score);
        }
    }
    kalah_engine_destroy(plain);
    kalah_engine_destroy(many);
    kalah_engine_destroy(cramped);
}

static void a_finished_game_is_souths_margin(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    kalah_position position = position_from("standard", "0,0,3/1,1,7/n");
    kalah_result result = solution_of(engine, &position, true);
    assert_true(result.exact && result.score == -6 && result.lower == -6 && result.upper == -6);
    assert_int_equal(result.move, 0);
    assert_int_equal(result.line_length, 0);
    kalah_engine_destroy(engine);
}

static void a_limit_leaves_true_bounds_and_a_turn(void **state)
{
    (void)state;
    kalah_position position = start_of(KALAH_EMPTY_CAPTURE, 6, 2);
    kalah_status status = KALAH_STOPPED;
    kalah_result result;
    int stops = 0;
    for (uint64_t nodes = 1; status == KALAH_STOPPED; nodes += nodes / 2 + 1, stops++) {
        kalah_engine *engine = engine_of(1);
        status = kalah_solve(engine, &position, &(kalah_limits){.nodes = nodes}, &result);
        assert_true(result.lower <= 10 && 10 <= result.upper && result.nodes <= nodes);
        assert_int_equal(result.exact, status == KALAH_OK);
        follow_line(&position, &result);
        kalah_engine_destroy(engine);
    }
    assert_true(stops > 10);
    assert_solution(&position, &result, 10);
}

static bool stop_at_third_report(const kalah_progress *progress, void *context)
{
    assert_true(progress->lower <= 10 && 10 <= progress->upper);
    assert_true(progress->fraction >= 0 && progress->fraction <= 1);
    return ++*(int *)context < 3;
}

static void progress_and_cancelling_stop_a_call(void **state)
{
    (void)state;
    int reports = 0;
    kalah_engine *engine = engine_with((kalah_engine_options){
        .threads = 2, .progress = stop_at_third_report, .context = &reports});
    kalah_position hard = start_of(KALAH_STANDARD, 6, 5), easy = start_of(KALAH_STANDARD, 2, 1);
    kalah_result result;
    assert_int_equal(kalah_solve(engine, &hard, NULL, &result), KALAH_STOPPED);
    assert_int_equal(reports, 3);
    follow_line(&hard, &result);
    kalah_engine_destroy(engine);

    engine = engine_of(2);
    kalah_engine_cancel(engine);
    assert_int_equal(kalah_solve(engine, &easy, NULL, &result), KALAH_STOPPED);
    assert_int_equal(kalah_best(engine, &hard, NULL, &result), KALAH_STOPPED);
    follow_line(&hard, &result);
    kalah_engine_resume(engine);
    assert_int_equal(kalah_solve(engine, &easy, NULL, &result), KALAH_OK);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endgames_match_the_cases),
        cmocka_unit_test(endings_match_the_cases),
        cmocka_unit_test(middlegames_match_the_cases),
        cmocka_unit_test(published_values_hold),
        cmocka_unit_test(margins_equal_plain_minimax),
        cmocka_unit_test(margins_equal_the_cores_search),
        cmocka_unit_test(threads_memory_and_seats_change_no_margin),
        cmocka_unit_test(a_finished_game_is_souths_margin),
        cmocka_unit_test(a_limit_leaves_true_bounds_and_a_turn),
        cmocka_unit_test(progress_and_cancelling_stop_a_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
