/* Checkpoints: little work is lost at a stop, and no file is believed or harmed wrongly. */
#include "../../src/engine/solve/checkpoint.h"
#include "support.h"

#include <errno.h>
#include <string.h>

/* Standard Kalah(5,3), stopped after 12,000 nodes. They must open for good. */
#define FORMAT_1 TEST_DATA "/format-1.checkpoint"
#define FORMAT_2 TEST_DATA "/format-2.checkpoint"
#define SCRATCH "test_checkpoints.checkpoint"

static uint8_t sample[16384];
static size_t sample_size;
static const kalah_question keeping = {.checkpoint = SCRATCH};

static int set_up(void **state)
{
    (void)remove(SCRATCH);
    sample_size = load_bytes(*state ? *state : FORMAT_2, sample, sizeof sample);
    return sample_size == 0 || sample_size == sizeof sample;
}

static int tear_down(void **state)
{
    (void)state;
    (void)remove(SCRATCH);
    return remove(SCRATCH ".1.part") == 0; /* no temporary file may be left behind */
}

/* On a new engine, as a new process would have. */
static kalah_status run(kalah_engine_options options, const kalah_position *position,
                        kalah_limits limits, const kalah_question *question, kalah_result *result)
{
    kalah_engine *engine = engine_with(options);
    const kalah_status status = kalah_solve_with(engine, position, &limits, question, result);
    const int cause = errno;
    kalah_engine_destroy(engine);
    errno = cause;
    return status;
}

static kalah_status run_alone(const kalah_position *position, kalah_limits limits,
                              const kalah_question *question, kalah_result *result)
{
    return run((kalah_engine_options){.threads = 1}, position, limits, question, result);
}

static kalah_checkpoint_info kept(void)
{
    kalah_checkpoint_info info;
    assert_int_equal(kalah_checkpoint_describe(SCRATCH, &info), KALAH_OK);
    return info;
}

static void check_ten_stops(kalah_position position, bool all_moves)
{
    kalah_result whole, result;
    kalah_limits limits = {.all_moves = all_moves};
    (void)remove(SCRATCH);
    assert_int_equal(run_alone(&position, limits, NULL, &whole), KALAH_OK);

    uint64_t nodes = 0;
    int lower = -KALAH_MAX_STONES;
    limits.nodes = whole.nodes / 13;
    for (int stop = 0; stop < 10; stop++) {
        assert_int_equal(run_alone(&position, limits, &keeping, &result), KALAH_STOPPED);
        assert_true(lower <= result.lower && result.lower <= whole.lower);
        follow_line(&position, &result);
        lower = result.lower;
        nodes += result.nodes;
    }
    limits.nodes = 0;
    assert_int_equal(run_alone(&position, limits, &keeping, &result), KALAH_OK);
    assert_solution(&position, &result, whole.lower);
    assert_memory_equal(result.pit_score, whole.pit_score, sizeof whole.pit_score);
    assert_int_equal(kept().nodes, nodes + result.nodes);
    print_message("%.2f times the nodes\n", (double)kept().nodes / (double)whole.nodes);
    assert_true(kept().nodes <= whole.nodes * 13 / 10);
}

static void ten_stops_cost_at_most_three_tenths_more(void **state)
{
    (void)state;
    skip_in_quick_run();
    check_ten_stops(start_of(KALAH_STANDARD, 5, 4), true);
    check_ten_stops(start_of(KALAH_STANDARD_UNCOUNTED, 4, 6), false);
    check_ten_stops(position_from("standard", "1,2,1,1,1,1,1,1,1,0/1,1,1,2,1,1,1,1,1,0/n"), false);
}

static void the_sample_goes_on_under_any_question_and_options(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 5, 3);
    save_bytes(SCRATCH, sample, sample_size);
    const kalah_checkpoint_info info = kept();
    assert_same_position(&info.position, &position);
    assert_true(info.lower == 6 && info.upper == 30);
    assert_in_range(info.nodes, 11000, 12000);

    kalah_result result;
    const kalah_question won = {.ask = KALAH_ASK_OUTCOME, .checkpoint = SCRATCH};
    assert_int_equal(run_alone(&position, (kalah_limits){0}, &won, &result), KALAH_OK);
    assert_true(result.lower == 6 && result.move == 3 && result.nodes == 0);
    const kalah_engine_options other = {.threads = 2, .memory_mb = 32, .no_vectors = true};
    assert_int_equal(run(other, &position, (kalah_limits){0}, &keeping, &result), KALAH_OK);
    assert_solution(&position, &result, 6);
    assert_true(kept().lower == 6 && kept().upper == 6);
}

static void assert_refused(const kalah_position *position, size_t size, kalah_status why)
{
    static uint8_t after[sizeof sample];
    kalah_result result;
    save_bytes(SCRATCH, sample, size);
    assert_int_equal(run_alone(position, (kalah_limits){0}, &keeping, &result), why);
    assert_int_equal(load_bytes(SCRATCH, after, sizeof after), size);
    assert_memory_equal(after, sample, size);
}

static void a_broken_file_is_named_and_left_alone(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 5, 3);
    for (size_t size = 1; size < sample_size; size += size < 20 ? 1 : 997)
        assert_refused(&position, size, KALAH_ERROR_FILE_CUT);
    assert_refused(&position, sample_size + 1, KALAH_ERROR_FILE_DAMAGED);
    for (size_t at = 0; at < sample_size; at += at < 400 || at > sample_size - 20 ? 1 : 331) {
        sample[at] ^= 4;
        assert_refused(&position, sample_size,
                       at < 8    ? KALAH_ERROR_FILE_KIND
                       : at < 12 ? KALAH_ERROR_FILE_NEWER
                                 : KALAH_ERROR_FILE_DAMAGED);
        sample[at] ^= 4;
    }
}

static void another_positions_file_is_left_alone(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 5, 3);
    const kalah_position others[] = {start_of(KALAH_STANDARD_STUCK, 5, 3),
                                     start_of(KALAH_STANDARD, 4, 3),
                                     seats_swapped(&start),
                                     position_from("standard", "3,3,3,3,3,0/3,3,3,3,4,0/s"),
                                     position_from("standard", "3,3,3,3,3,0/3,3,3,3,3,1/s"),
                                     position_from("standard", "0,0,0,0,0,1/0,0,0,0,0,1/-")};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_refused(&others[i], sample_size, KALAH_ERROR_FILE_RULES);
}

static void a_path_is_checked_before_the_work(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 12, 10);
    kalah_result result;
    const kalah_question nowhere = {.checkpoint = "no such folder/work"};
    assert_int_equal(run_alone(&position, (kalah_limits){0}, &nowhere, &result), KALAH_ERROR_IO);
    assert_int_equal(errno, ENOENT);

    save_bytes(SCRATCH, sample, 0);
    assert_int_equal(run_alone(&position, (kalah_limits){.nodes = 1}, &keeping, &result),
                     KALAH_STOPPED);
    assert_int_equal(kept().upper, 240);
}

static void a_call_that_proves_nothing_keeps_the_old_file(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 5, 3);
    static uint8_t after[sizeof sample];
    kalah_result result;
    save_bytes(SCRATCH, sample, sample_size);
    assert_int_equal(run_alone(&position, (kalah_limits){.nodes = 1}, &keeping, &result),
                     KALAH_STOPPED);
    assert_true(result.lower == 6 && result.upper == 30);
    assert_true(result.turn_length == 2 && result.line[0] == 3 && result.line[1] == 5);
    assert_int_equal(load_bytes(SCRATCH, after, sizeof after), sample_size);
    assert_memory_equal(after, sample, sample_size);
}

static bool stop_once_saved(const kalah_progress *progress, void *saved)
{
    (void)progress;
    return kalah_checkpoint_describe(SCRATCH, saved) != KALAH_OK;
}

static void it_is_saved_while_the_threads_work(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 6, 4);
    const kalah_question often = {.checkpoint = SCRATCH, .save_every_ms = 1};
    kalah_checkpoint_info saved = {0};
    kalah_result result;
    const kalah_engine_options options = {
        .threads = 2, .memory_mb = 32, .progress = stop_once_saved, .context = &saved};
    assert_int_equal(run(options, &position, (kalah_limits){.nodes = 40000000}, &often, &result),
                     KALAH_STOPPED);
    assert_true(saved.nodes > 0);
    assert_int_equal(kept().nodes, result.nodes);
}

static bool spoil_the_file(const kalah_position *position, const kalah_result *so_far, void *unused)
{
    (void)position, (void)so_far, (void)unused;
    save_bytes(SCRATCH, (const uint8_t *)"3-6", 3);
    return true;
}

static void a_failed_save_still_gives_the_result(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 5, 3);
    kalah_engine *engine = engine_of(1);
    kalah_result result;
    kalah_engine_watch(engine, spoil_the_file, NULL);
    assert_int_equal(kalah_solve_with(engine, &position, NULL, &keeping, &result),
                     KALAH_ERROR_FILE_KIND);
    assert_solution(&position, &result, 6);
    kalah_engine_destroy(engine);
}

typedef struct second_solve {
    kalah_position position;
    kalah_status status;
} second_solve;

static bool solve_meanwhile(const kalah_progress *progress, void *context)
{
    second_solve *second = context;
    kalah_checkpoint_info saved;
    kalah_result result;
    (void)progress;
    if (kalah_checkpoint_describe(SCRATCH, &saved) != KALAH_OK)
        return true; /* the lock must outlast a save */
    second->status = run_alone(&second->position, (kalah_limits){.nodes = 1}, &keeping, &result);
    return false;
}

static void two_solves_cannot_share_a_file(void **state)
{
    (void)state;
#if !defined(KALAH_POSIX) && !defined(KALAH_WINDOWS)
    print_message("skipped: ISO C cannot lock a file\n");
    skip();
#endif
    second_solve second = {start_of(KALAH_STANDARD, 6, 4), KALAH_OK};
    const kalah_question often = {.checkpoint = SCRATCH, .save_every_ms = 1};
    const kalah_engine_options options = {
        .memory_mb = 32, .progress = solve_meanwhile, .context = &second};
    kalah_result result;
    assert_int_equal(
        run(options, &second.position, (kalah_limits){.nodes = 100000000}, &often, &result),
        KALAH_STOPPED);
    assert_int_equal(second.status, KALAH_ERROR_FILE_BUSY);
    assert_int_equal(run_alone(&second.position, (kalah_limits){.nodes = 1}, &keeping, &result),
                     KALAH_STOPPED);
    assert_int_not_equal(remove(SCRATCH ".kalah-busy"), 0);
}

static uint64_t entries_kept(void)
{
    mapped_file file;
    checkpoint header;
    assert_int_equal(kalah_checkpoint_map(&file, &header, SCRATCH, NULL), KALAH_OK);
    kalah_file_unmap(&file);
    return header.entry_count;
}

static void a_run_with_less_memory_keeps_the_old_entries(void **state)
{
    (void)state;
    skip_in_quick_run();
    const kalah_position position = start_of(KALAH_STANDARD, 9, 2);
    const kalah_engine_options roomy = {.memory_mb = 128}, cramped = {.memory_mb = 8};
    kalah_result result;
    assert_int_equal(run(roomy, &position, (kalah_limits){.nodes = 10000000}, &keeping, &result),
                     KALAH_STOPPED);
    const uint64_t before = entries_kept(), nodes = kept().nodes;
    assert_true(before > 100000); /* more than the small table would write */
    assert_int_equal(run(cramped, &position, (kalah_limits){.nodes = 500000}, &keeping, &result),
                     KALAH_STOPPED);
    assert_true(kept().nodes > nodes);
    assert_true(entries_kept() >= before);
}

static void a_file_goes_on_in_the_least_memory(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 9, 1);
    kalah_result result;
    for (int round = 0; round < 2; round++) {
        assert_int_equal(run((kalah_engine_options){.memory_mb = KALAH_MIN_MEMORY_MB}, &position,
                             (kalah_limits){0}, &keeping, &result),
                         KALAH_OK);
        assert_solution(&position, &result, 0);
    }
}

#define file_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
#define format_1_test(name)                                                                        \
    {                                                                                              \
#name " (format 1)", name, set_up, tear_down, FORMAT_1                                     \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        file_test(ten_stops_cost_at_most_three_tenths_more),
        file_test(the_sample_goes_on_under_any_question_and_options),
        file_test(a_broken_file_is_named_and_left_alone),
        file_test(another_positions_file_is_left_alone),
        file_test(a_path_is_checked_before_the_work),
        file_test(a_call_that_proves_nothing_keeps_the_old_file),
        file_test(a_failed_save_still_gives_the_result),
        file_test(two_solves_cannot_share_a_file),
        file_test(a_run_with_less_memory_keeps_the_old_entries),
        file_test(a_file_goes_on_in_the_least_memory),
        file_test(it_is_saved_while_the_threads_work),
        format_1_test(the_sample_goes_on_under_any_question_and_options),
        format_1_test(a_broken_file_is_named_and_left_alone),
        format_1_test(another_positions_file_is_left_alone),
        format_1_test(a_call_that_proves_nothing_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
