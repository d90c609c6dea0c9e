/* A review's limits hold for the whole game, however long. The linker's --wrap puts a clock that
 * counts nodes between the review and the engine, so that no real time is measured. */
#include "games.h"

#define NODES_PER_MS 4000.0
#define MS_PER_CALL 0.005
#define MOST_MOVES 4000

static double ms_spent, nodes_spent;

typedef kalah_status search_call(kalah_engine *, const kalah_position *, const kalah_limits *,
                                 kalah_result *);
typedef kalah_status solve_with_call(kalah_engine *, const kalah_position *, const kalah_limits *,
                                     const kalah_question *, kalah_result *);

static kalah_status metered(search_call *search, kalah_engine *engine,
                            const kalah_position *position, kalah_limits limits,
                            kalah_result *result)
{
    uint64_t in_time = (uint64_t)(limits.time_ms * NODES_PER_MS);
    if (in_time && (!limits.nodes || in_time < limits.nodes))
        limits.nodes = in_time;
    limits.time_ms = 0;
    kalah_status status = search(engine, position, &limits, result);
    result->ms = MS_PER_CALL + (double)result->nodes / NODES_PER_MS;
    ms_spent += result->ms;
    nodes_spent += (double)result->nodes;
    return status;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
search_call __real_kalah_best, __wrap_kalah_best;
solve_with_call __real_kalah_solve_with, __wrap_kalah_solve_with;

static kalah_status solve(kalah_engine *engine, const kalah_position *position,
                          const kalah_limits *limits, kalah_result *result)
{
    return __real_kalah_solve_with(engine, position, limits, NULL, result);
}

kalah_status __wrap_kalah_best(kalah_engine *engine, const kalah_position *position,
                               const kalah_limits *limits, kalah_result *result)
{
    return metered(__real_kalah_best, engine, position, *limits, result);
}

/* A review asks only for margins. */
kalah_status __wrap_kalah_solve_with(kalah_engine *engine, const kalah_position *position,
                                     const kalah_limits *limits, const kalah_question *question,
                                     kalah_result *result)
{
    assert_null(question);
    return metered(solve, engine, position, *limits, result);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void review_a_long_game(kalah_review_options options)
{
    static kalah_verdict verdicts[MOST_MOVES];
    kalah_position start;
    kalah_engine *engine;
    uint64_t seed = 1;
    kalah_start(&start, KALAH_NO_CAPTURE, 12, 10, KALAH_SOUTH);
    kalah_game *game = random_game(&seed, start);
    assert_in_range(kalah_game_played(game), 400, MOST_MOVES);
    assert_int_equal(
        kalah_engine_create(&engine, &(kalah_engine_options){.threads = 1, .memory_mb = 64}),
        KALAH_OK);
    ms_spent = nodes_spent = 0;
    assert_int_equal(kalah_review(engine, game, &options, verdicts, MOST_MOVES), KALAH_OK);
    for (size_t i = 0; i < kalah_game_played(game); i++) {
        kalah_position position = position_at(game, i);
        after_move(&position, verdicts[i].best);
    }
    kalah_engine_destroy(engine);
    kalah_game_destroy(game);
}

static void a_time_limit_holds_with_under_a_millisecond_a_move(void **state)
{
    (void)state;
    review_a_long_game((kalah_review_options){.time_ms = 100});
    assert_in_range((int)ms_spent, 50, 101);
}

static void a_node_limit_holds_with_few_nodes_a_move(void **state)
{
    (void)state;
    review_a_long_game((kalah_review_options){.nodes = 20000});
    assert_in_range((int)nodes_spent, 10000, 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_limit_holds_with_under_a_millisecond_a_move),
        cmocka_unit_test(a_node_limit_holds_with_few_nodes_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
