/* Reports of a search in progress, and an engine that is cleared. */
#include "support.h"

typedef struct viewer {
    int reports, stop_at;
    kalah_result last;
} viewer;

static bool take_report(const kalah_position *position, const kalah_result *so_far, void *context)
{
    viewer *seen = context;
    follow_line(position, so_far);
    if (seen->reports > 0)
        assert_true(so_far->depth >= seen->last.depth && so_far->lower >= seen->last.lower &&
                    so_far->upper <= seen->last.upper);
    seen->last = *so_far;
    return ++seen->reports != seen->stop_at;
}

static void each_iteration_is_reported_and_changes_nothing(void **state)
{
    (void)state;
    const kalah_limits styles[] = {{.depth = 8},
                                   {.depth = 8, .all_moves = true},
                                   {.nodes = 50000, .portable = true},
                                   {.level = 6}};
    const kalah_position starts[] = {start_of(KALAH_STANDARD, 6, 7),
                                     start_of(KALAH_NO_CAPTURE, 9, 5)};
    kalah_engine *engine = engine_of(1);
    for (size_t i = 0; i < COUNT_OF(styles) * COUNT_OF(starts); i++) {
        const kalah_limits *limits = &styles[i / 2];
        kalah_result plain, watched;
        viewer seen = {0};
        kalah_engine_clear(engine);
        kalah_engine_watch(engine, take_report, &seen);
        assert_int_equal(kalah_best(engine, &starts[i % 2], limits, &watched), KALAH_OK);
        kalah_engine_clear(engine);
        kalah_engine_watch(engine, NULL, NULL);
        assert_int_equal(kalah_best(engine, &starts[i % 2], limits, &plain), KALAH_OK);

        assert_true(watched.nodes == plain.nodes && watched.score == plain.score);
        assert_memory_equal(watched.line, plain.line, sizeof plain.line);
        assert_int_equal(seen.last.depth, plain.depth);
        assert_true(limits->portable ? seen.reports > 1 : seen.reports == plain.depth);
        if (limits->depth) {
            assert_memory_equal(seen.last.line, plain.line, sizeof plain.line);
            assert_memory_equal(seen.last.pit_score, plain.pit_score, sizeof plain.pit_score);
        }
    }
    kalah_engine_destroy(engine);
}

static void a_solve_reports_its_bounds_and_may_be_stopped(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(3);
    const kalah_position start = start_of(KALAH_EMPTY_CAPTURE, 6, 2);
    kalah_result result;
    viewer seen = {0};
    kalah_engine_watch(engine, take_report, &seen);
    solution_of(engine, &start, false);
    assert_true(seen.reports >= 2 && seen.last.lower == 10 && seen.last.upper == 10);

    const kalah_position hard = start_of(KALAH_STANDARD, 6, 9);
    seen = (viewer){.stop_at = 5};
    assert_int_equal(kalah_best(engine, &hard, &(kalah_limits){.time_ms = UINT32_MAX}, &result),
                     KALAH_STOPPED);
    assert_int_equal(seen.reports, 5);
    follow_line(&hard, &result);
    kalah_engine_destroy(engine);
}

typedef struct pit_viewer {
    kalah_result truth;
    uint64_t exact_pits;
    int steps;
} pit_viewer;

static bool check_exact_pits(const kalah_position *position, const kalah_result *so_far,
                             void *context)
{
    pit_viewer *seen = context;
    assert_int_equal(so_far->exact_pits & seen->exact_pits, seen->exact_pits);
    seen->steps += so_far->exact_pits != seen->exact_pits;
    seen->exact_pits = so_far->exact_pits;
    for (int i = 0; i < position->pits; i++)
        assert_true(!(so_far->exact_pits >> i & 1) ||
                    so_far->pit_score[i] == seen->truth.pit_score[i]);
    return true;
}

static void pits_are_reported_as_they_are_proved(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = position_from("standard", "2,2,0,2,2,2,0/2,2,2,2,2,2,0/s");
    pit_viewer seen = {.truth = solution_of(engine, &start, true)};
    assert_int_equal(seen.truth.exact_pits, 0x3B);
    assert_int_equal(solution_of(engine, &start, false).exact_pits, 0);
    kalah_engine_watch(engine, check_exact_pits, &seen);
    solution_of(engine, &start, true);
    assert_int_equal(seen.steps, 5);
    kalah_engine_destroy(engine);
}

static void a_cleared_engine_answers_as_a_new_one(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_STANDARD, 6, 2);
    uint64_t nodes = solution_of(engine, &start, false).nodes;
    assert_true(solution_of(engine, &start, false).nodes < nodes);
    kalah_engine_clear(engine);
    assert_int_equal(solution_of(engine, &start, false).nodes, nodes);
    kalah_engine_clear(NULL);
    kalah_engine_watch(NULL, take_report, NULL);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_iteration_is_reported_and_changes_nothing),
        cmocka_unit_test(a_solve_reports_its_bounds_and_may_be_stopped),
        cmocka_unit_test(pits_are_reported_as_they_are_proved),
        cmocka_unit_test(a_cleared_engine_answers_as_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
