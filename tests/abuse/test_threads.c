/* Engines side by side, and cancelled from outside. cmocka's assertions work only on the main
 * thread, so the others just note what they saw. */
#include "../../src/engine/call.h"
#include "support.h"

#include "folder.h"

/* Once cancelled, a thread may use up the batch of nodes that it is drawing, and no more. The
 * portable search's batch is the largest. The calls here would otherwise run for years. */
#define PROMPT_NODES 2000

typedef struct errand {
    const char *rules, *text;
    int margin;
    kalah_position position;
    int right_answers;
} errand;

enum { ROUNDS = 3 };

static void solve_alone(void *errands, int thread)
{
    errand *mine = (errand *)errands + thread;
    const kalah_engine_options options = {.threads = 2, .memory_mb = 32};
    for (int round = 0; round < ROUNDS; round++) {
        kalah_engine *engine = NULL;
        kalah_result result;
        if (kalah_engine_create(&engine, &options) == KALAH_OK &&
            kalah_solve(engine, &mine->position, NULL, &result) == KALAH_OK)
            mine->right_answers += result.score == mine->margin;
        kalah_engine_destroy(engine);
    }
}

static void separate_engines_run_side_by_side(void **state)
{
    (void)state;
    errand errands[] = {
        {.rules = "standard", .text = "3,3,3,3,3,3,0/3,3,3,3,3,3,0/s", .margin = 2},
        {.rules = "empty-capture", .text = "2,2,2,2,2,2,0/2,2,2,2,2,2,0/s", .margin = 10},
        {.rules = "empty-capture", .text = "3,3,3,3,3,0/3,3,3,3,3,0/s", .margin = 8},
        {.rules = "avalanche", .text = "2,0,2,1,1,2,26/0,0,0,0,1,0,13/s", .margin = 20},
    };
    for (size_t i = 0; i < COUNT_OF(errands); i++)
        errands[i].position = position_from(errands[i].rules, errands[i].text);
    kalah_run_threads(COUNT_OF(errands), solve_alone, errands);
    for (size_t i = 0; i < COUNT_OF(errands); i++)
        assert_int_equal(errands[i].right_answers, ROUNDS);
}

typedef struct canceller {
    kalah_engine *engine;
    int reports_left; /* before the cancel */
    uint64_t nodes;   /* drawn by the call's threads when it was cancelled */
} canceller;

static void cancel_from_a_helper(void *engine, int thread)
{
    if (thread == 1)
        kalah_engine_cancel(engine);
}

/* Holds up the calling thread until another has cancelled. Its helpers search on meanwhile, so the
 * count that was reported is stale: the call that the report lies in has the true one. */
static bool cancel_when_due(const kalah_progress *progress, void *context)
{
    canceller *self = context;
    if (--self->reports_left == 0) {
        kalah_run_threads(2, cancel_from_a_helper, self->engine);
        const engine_call *running =
            (const void *)((const char *)progress - offsetof(engine_call, progress));
        self->nodes = SHARED_LOAD(running->nodes);
    }
    return true;
}

typedef enum call { SOLVE, BEST, BEST_PORTABLY, PERFT, REVIEW, CALL_COUNT } call;

static kalah_status review_one_move(kalah_engine *engine, const kalah_position *position)
{
    const kalah_review_options endless = {.time_ms = UINT32_MAX};
    kalah_game *game;
    kalah_verdict verdict;
    assert_int_equal(kalah_game_create(&game, position), KALAH_OK);
    assert_int_equal(kalah_game_play(game, 1), KALAH_OK);
    kalah_status status = kalah_review(engine, game, &endless, &verdict, 1);
    kalah_game_destroy(game);
    return status;
}

/* Perft and review report no nodes, but are made of the same parts as the calls that do. */
static void assert_stops_promptly(call which, const canceller *other,
                                  const kalah_position *position)
{
    const kalah_limits endless = {.time_ms = UINT32_MAX, .portable = which == BEST_PORTABLY};
    kalah_engine *engine = other->engine;
    kalah_result result;
    uint64_t count;
    if (which == PERFT) {
        assert_int_equal(kalah_perft(engine, position, KALAH_MAX_DEPTH, &count), KALAH_STOPPED);
    } else if (which == REVIEW) {
        assert_int_equal(review_one_move(engine, position), KALAH_STOPPED);
    } else {
        assert_int_equal(
            (which == SOLVE ? kalah_solve : kalah_best)(engine, position, &endless, &result),
            KALAH_STOPPED);
        follow_line(position, &result);
        assert_true(result.nodes <= other->nodes + PROMPT_NODES);
    }
}

static void assert_engine_still_works(kalah_engine *engine)
{
    const kalah_position small = position_from("empty-capture", "1,1,1,1,1,1,0/1,1,1,1,1,1,0/s");
    kalah_engine_resume(engine);
    assert_int_equal(solution_of(engine, &small, false).lower, 2);
}

static void cancelling_from_another_thread_is_prompt(void **state)
{
    (void)state;
    static const struct {
        kalah_rules rules;
        int pits;
    } boards[] = {{KALAH_EMPTY_CAPTURE, 6}, {KALAH_AVALANCHE, 12}};
    canceller other = {0};
    const kalah_engine_options options = {
        .threads = 3, .memory_mb = 64, .progress = cancel_when_due, .context = &other};
    other.engine = new_engine(options);
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        kalah_position position;
        kalah_start(&position, boards[i].rules, boards[i].pits, 10, KALAH_SOUTH);
        for (call which = SOLVE; which < CALL_COUNT; which++) {
            for (int reports = 1; reports < 10; reports += 4) {
                other.reports_left = reports;
                assert_stops_promptly(which, &other, &position);
                assert_int_equal(other.reports_left, 0);

                other.nodes = 0; /* it is still cancelled */
                assert_stops_promptly(which, &other, &position);
                assert_engine_still_works(other.engine);
            }
        }
    }
    kalah_engine_destroy(other.engine);
}

static void a_cancelled_build_leaves_no_file(void **state)
{
    (void)state;
    canceller other = {.reports_left = 1};
    const kalah_engine_options options = {
        .threads = 3, .memory_mb = 256, .progress = cancel_when_due, .context = &other};
    other.engine = new_engine(options);
    assert_int_equal(kalah_endgame_build(other.engine, "table", KALAH_EMPTY_CAPTURE, 6, 18),
                     KALAH_STOPPED);
    assert_int_not_equal(access("table", F_OK), 0);
    assert_engine_still_works(other.engine);
    kalah_engine_destroy(other.engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(separate_engines_run_side_by_side),
        cmocka_unit_test(cancelling_from_another_thread_is_prompt),
        cmocka_unit_test(a_cancelled_build_leaves_no_file),
    };
    int failures = cmocka_run_group_tests(tests, enter_folder, NULL);
    return failures + leave_folder();
}
