/* Playing: the turn and the scores that each kind of limit gives. */
#include "support.h"

static void every_limit_gives_a_whole_turn(void **state)
{
    (void)state;
    const kalah_limits limits[] = {
        {.nodes = 1},
        {.nodes = 13, .all_moves = true},
        {.nodes = 3000},
        {.nodes = 3000, .all_moves = true},
        {.nodes = 5, .portable = true, .all_moves = true},
        {.nodes = 3000, .portable = true},
        {.nodes = 3000, .depth = 2},
        {.nodes = 3000, .level = 1},
        {.nodes = 3000, .level = 6},
        {.time_ms = 1},
    };
    kalah_engine *engine = engine_of(2);
    uint64_t seed = 6;
    for (int i = 0; i < 60; i++) {
        kalah_position position = random_any_position(&seed, i % 2 ? 50 : KALAH_MAX_STONES);
        for (size_t j = 0; j < COUNT_OF(limits); j++) {
            kalah_result result = best_of(engine, &position, limits[j]);
            assert_true(!limits[j].nodes || result.nodes <= limits[j].nodes);
            assert_true(!limits[j].depth || result.depth <= (int)limits[j].depth);
        }
    }
    kalah_engine_destroy(engine);
}

/* Every pit gives an extra turn, in a tree so wide that one iteration would never end. */
static void depth_and_levels_end_on_the_widest_board(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    kalah_position position =
        position_from("standard", "12,11,10,9,8,7,6,5,4,3,2,1,0/12,11,10,9,8,7,6,5,4,3,2,1,0/s");
    for (uint32_t level = 1; level < KALAH_MAX_LEVEL; level++)
        best_of(engine, &position, (kalah_limits){.level = level});
    assert_true(best_of(engine, &position, (kalah_limits){.nodes = 100000}).turn_length > 3);
    kalah_engine_destroy(engine);
}

static void only_a_search_by_the_clock_builds_on_the_last(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_STANDARD, 8, 8);
    const kalah_limits counted = {.nodes = 150000}, timed = {.nodes = 150000, .time_ms = 600000};
    const kalah_result first = best_of(engine, &start, counted);
    assert_true(best_of(engine, &start, timed).depth > first.depth);

    const kalah_result again = best_of(engine, &start, counted);
    assert_int_equal(again.depth, first.depth);
    assert_true(again.score == first.score);
    kalah_engine_clear(engine);
    assert_int_equal(best_of(engine, &start, timed).depth, first.depth);
    kalah_engine_destroy(engine);
}

static void play_turns_exact_where_it_can(void **state)
{
    (void)state;
    skip_in_quick_run();
    const kalah_limits limits[] = {{.nodes = 50000000}, {.level = 9, .time_ms = 600000}};
    kalah_engine *engine = engine_of(2);
    cases rows;
    for (cases_open(&rows, "solved.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        kalah_result result = best_of(engine, &position, limits[rows.row % 2]);
        assert_solution(&position, &result, (int)number_from(rows.field[2]));
    }
    kalah_position position = position_from("standard", "1,0,2,0,1,1,20/0,2,0,1,0,1,19/n");
    kalah_result result = best_of(engine, &position, (kalah_limits){.depth = 30});
    assert_solution(&position, &result, minimax(&position, KALAH_NORTH));
    position = position_from("standard", "0,0,0,0,0,1,0/40,40,40,40,40,40,0/s");
    result = best_of(engine, &position, (kalah_limits){.depth = 5});
    assert_solution(&position, &result, -239);
    kalah_engine_destroy(engine);
}

static void a_turn_keeps_the_bound_that_it_reports(void **state)
{
    (void)state;
    kalah_engine *judge = engine_of(1);
    kalah_position position = position_from("standard", "0,2,2,0,2,2,0/0,1,3,1,4,5,0/s");
    int checked = 0;
    for (uint64_t nodes = 500; nodes < 60000; nodes += nodes / 8) {
        kalah_engine *engine = engine_of(1);
        kalah_result result;
        kalah_status status =
            kalah_solve(engine, &position, &(kalah_limits){.nodes = nodes}, &result);
        kalah_engine_destroy(engine);
        if (status == KALAH_OK || result.score > result.lower)
            continue;
        kalah_position after = after_turn(&position, &result);
        assert_true(-solution_of(judge, &after, false).lower >= result.lower);
        checked++;
    }
    assert_true(checked > 0);
    kalah_engine_destroy(judge);
}

static void the_portable_engine_is_the_cores_search(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 7;
    for (int i = 0; i < 100; i++) {
        kalah_position position = random_any_position(&seed, 60);
        uint32_t nodes = (uint32_t)random_between(&seed, 1, 9000);
        kalah_search search = search_with(&position, &(kalah_search_limits){.nodes = nodes},
                                          kalah_weights_for(&position));
        kalah_result result =
            best_of(engine, &position, (kalah_limits){.nodes = nodes, .portable = true});
        assert_int_equal(result.move, search.move);
        assert_int_equal(result.nodes, search.nodes);
        assert_int_equal(result.exact, search.exact);
    }
    kalah_engine_destroy(engine);
}

static void the_move_has_the_best_of_the_pits_scores(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 8;
    for (int i = 0; i < 40; i++) {
        kalah_position position = random_position(&seed, (kalah_rules)(i % RULE_SETS), 6, 60);
        kalah_result result =
            best_of(engine, &position, (kalah_limits){.nodes = 20000, .all_moves = true});
        assert_true(result.pit_score[result.move - 1] == result.score);
        for (int pit = 0; pit < 6; pit++)
            assert_true(!position.pit[position.to_move][pit] ||
                        result.pit_score[pit] <= result.score);
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_limit_gives_a_whole_turn),
        cmocka_unit_test(depth_and_levels_end_on_the_widest_board),
        cmocka_unit_test(only_a_search_by_the_clock_builds_on_the_last),
        cmocka_unit_test(play_turns_exact_where_it_can),
        cmocka_unit_test(a_turn_keeps_the_bound_that_it_reports),
        cmocka_unit_test(the_portable_engine_is_the_cores_search),
        cmocka_unit_test(the_move_has_the_best_of_the_pits_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
