/* Engines side by side, and cancelled from outside. cmocka's assertions work only on the main
 * thread, so the others just note what they saw. */
#include "support.h"

#include "folder.h"

#include <pthread.h>
#include <time.h>

/* Ample on a busy machine under an emulator. The calls here would otherwise run for years. */
#define PROMPT_MS 10000

typedef struct errand {
    const char *rules, *text;
    int margin;
    kalah_position position;
    int right_answers;
} errand;

enum { ROUNDS = 3 };

static void *solve_alone(void *argument)
{
    errand *mine = argument;
    const kalah_engine_options options = {.threads = 2, .memory_mb = 32};
    for (int round = 0; round < ROUNDS; round++) {
        kalah_engine *engine = NULL;
        kalah_result result;
        if (kalah_engine_create(&engine, &options) == KALAH_OK &&
            kalah_solve(engine, &mine->position, NULL, &result) == KALAH_OK)
            mine->right_answers += result.score == mine->margin;
        kalah_engine_destroy(engine);
    }
    return NULL;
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
    pthread_t threads[COUNT_OF(errands)];
    for (size_t i = 0; i < COUNT_OF(errands); i++) {
        errands[i].position = position_from(errands[i].rules, errands[i].text);
        assert_int_equal(pthread_create(&threads[i], NULL, solve_alone, &errands[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(errands); i++)
        pthread_join(threads[i], NULL);
    for (size_t i = 0; i < COUNT_OF(errands); i++)
        assert_int_equal(errands[i].right_answers, ROUNDS);
}

static double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

typedef struct canceller {
    kalah_engine *engine;
    long delay_ms;
    double cancelled_at;
    pthread_t thread;
} canceller;

static void *cancel_later(void *argument)
{
    canceller *self = argument;
    nanosleep(&(struct timespec){.tv_nsec = self->delay_ms * 1000000}, NULL);
    self->cancelled_at = clock_ms();
    kalah_engine_cancel(self->engine);
    return NULL;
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

static kalah_status run_endlessly(call which, kalah_engine *engine, const kalah_position *position)
{
    const kalah_limits endless = {.time_ms = UINT32_MAX, .portable = which == BEST_PORTABLY};
    kalah_result result;
    uint64_t count;
    if (which == PERFT)
        return kalah_perft(engine, position, KALAH_MAX_DEPTH, &count);
    if (which == REVIEW)
        return review_one_move(engine, position);
    kalah_status status =
        (which == SOLVE ? kalah_solve : kalah_best)(engine, position, &endless, &result);
    if (status == KALAH_STOPPED)
        after_move(position, result.move);
    return status;
}

static void assert_engine_still_works(kalah_engine *engine)
{
    const kalah_position small = position_from("empty-capture", "1,1,1,1,1,1,0/1,1,1,1,1,1,0/s");
    kalah_result result;
    kalah_engine_resume(engine);
    assert_int_equal(kalah_solve(engine, &small, NULL, &result), KALAH_OK);
    assert_true(result.score == 2);
}

static void cancelling_from_another_thread_is_prompt(void **state)
{
    (void)state;
    static const struct {
        kalah_rules rules;
        int pits;
    } boards[] = {{KALAH_EMPTY_CAPTURE, 6}, {KALAH_AVALANCHE, 12}};
    const kalah_engine_options options = {.threads = 3, .memory_mb = 64};
    canceller other = {0};
    assert_int_equal(kalah_engine_create(&other.engine, &options), KALAH_OK);
    double slowest = 0;
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        kalah_position position;
        kalah_start(&position, boards[i].rules, boards[i].pits, 10, KALAH_SOUTH);
        for (call which = SOLVE; which < CALL_COUNT; which++) {
            for (other.delay_ms = 0; other.delay_ms < 200; other.delay_ms += 90) {
                assert_int_equal(pthread_create(&other.thread, NULL, cancel_later, &other), 0);
                kalah_status status = run_endlessly(which, other.engine, &position);
                double returned_at = clock_ms();
                pthread_join(other.thread, NULL);
                assert_int_equal(status, KALAH_STOPPED);
                if (returned_at - other.cancelled_at > slowest)
                    slowest = returned_at - other.cancelled_at;

                assert_int_equal(run_endlessly(which, other.engine, &position), KALAH_STOPPED);
                assert_engine_still_works(other.engine);
            }
        }
    }
    kalah_engine_destroy(other.engine);
    print_message("the slowest call returned %.1f ms after it was cancelled\n", slowest);
    assert_true(slowest < PROMPT_MS);
}

/* A build does end by itself, so it is held up until the other thread has cancelled it. */
static bool wait_to_be_cancelled(const kalah_progress *progress, void *context)
{
    (void)progress;
    canceller *other = context;
    if (other->cancelled_at == 0 && pthread_create(&other->thread, NULL, cancel_later, other) == 0)
        pthread_join(other->thread, NULL);
    return true;
}

static void a_cancelled_build_leaves_no_file(void **state)
{
    (void)state;
    canceller other = {0};
    const kalah_engine_options options = {
        .threads = 3, .memory_mb = 256, .progress = wait_to_be_cancelled, .context = &other};
    assert_int_equal(kalah_engine_create(&other.engine, &options), KALAH_OK);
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
