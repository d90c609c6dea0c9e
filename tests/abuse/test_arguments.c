/* The engine's calls, given what they should not be. tests/core and tests/game do the same for
 * theirs. */
#include "support.h"

#include "folder.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#define TABLE "table.endgame"

static kalah_engine *engine;

static int set_up(void **state)
{
    const kalah_engine_options options = {.threads = 2, .memory_mb = 32};
    return enter_folder(state) || kalah_engine_create(&engine, &options) != KALAH_OK;
}

static void assert_all(const kalah_status *statuses, size_t count, kalah_status expected)
{
    for (size_t i = 0; i < count; i++)
        if (statuses[i] != expected)
            fail_msg("call %d gave \"%s\"", (int)i + 1, kalah_status_message(statuses[i]));
}

static void null_pointers_are_refused(void **state)
{
    (void)state;
    const kalah_position position = position_from("standard", "1,1,0/1,1,0/s");
    kalah_result result;
    uint64_t count;
    const kalah_status statuses[] = {
        kalah_engine_create(NULL, NULL),
        kalah_best(NULL, &position, NULL, &result),
        kalah_best(engine, NULL, NULL, &result),
        kalah_best(engine, &position, NULL, NULL),
        kalah_solve(NULL, &position, NULL, &result),
        kalah_solve(engine, NULL, NULL, &result),
        kalah_solve(engine, &position, NULL, NULL),
        kalah_perft(NULL, &position, 1, &count),
        kalah_perft(engine, NULL, 1, &count),
        kalah_perft(engine, &position, 1, NULL),
        kalah_endgame_describe(KALAH_STANDARD, 6, 4, NULL),
        kalah_endgame_build(NULL, TABLE, KALAH_STANDARD, 6, 4),
        kalah_endgame_build(engine, NULL, KALAH_STANDARD, 6, 4),
        kalah_endgame_open(NULL, TABLE, NULL),
        kalah_endgame_verify(NULL, TABLE, NULL),
        kalah_endgame_verify(engine, NULL, NULL),
        kalah_certificate_open(NULL, TABLE, NULL, NULL, NULL),
        kalah_certificate_open(&(kalah_certificate *){NULL}, NULL, NULL, NULL, NULL),
        kalah_certify(engine, NULL, &position, NULL, 2, 2),
        kalah_certify_split(engine, NULL, &position, NULL, NULL),
        kalah_certificate_close(NULL),
    };
    assert_all(statuses, COUNT_OF(statuses), KALAH_ERROR_ARGUMENT);

    kalah_engine_cancel(NULL);
    kalah_engine_resume(NULL);
    kalah_engine_destroy(NULL);
    kalah_certificate_discard(NULL);
    assert_int_equal(kalah_endgame_open(engine, NULL, NULL), KALAH_OK);
}

static void numbers_out_of_range_are_refused(void **state)
{
    (void)state;
    const kalah_position position = position_from("standard", "1,1,0/1,1,0/s");
    kalah_engine *unmade = NULL;
    kalah_result result;
    uint64_t count;
    const kalah_status statuses[] = {
        kalah_engine_create(&unmade, &(kalah_engine_options){.threads = KALAH_MAX_THREADS + 1}),
        kalah_best(engine, &position, &(kalah_limits){.level = KALAH_MAX_LEVEL + 1}, &result),
        kalah_best(engine, &position, &(kalah_limits){.level = UINT32_MAX}, &result),
        kalah_best(engine, &position, &(kalah_limits){.depth = KALAH_MAX_DEPTH + 1}, &result),
        kalah_best(engine, &position, &(kalah_limits){.depth = UINT32_MAX}, &result),
        kalah_perft(engine, &position, -1, &count),
        kalah_perft(engine, &position, KALAH_MAX_DEPTH + 1, &count),
    };
    assert_all(statuses, COUNT_OF(statuses), KALAH_ERROR_ARGUMENT);
    const kalah_engine_options too_little = {.memory_mb = KALAH_MIN_MEMORY_MB - 1};
    assert_int_equal(kalah_engine_create(&unmade, &too_little), KALAH_ERROR_MEMORY);
    assert_null(unmade);
}

static void the_ends_of_every_range_work(void **state)
{
    (void)state;
    static const kalah_engine_options options[] = {
        {.threads = KALAH_MAX_THREADS, .memory_mb = KALAH_MIN_MEMORY_MB},
        {.threads = 1, .memory_mb = UINT32_MAX},
    };
    const kalah_limits most = {
        .nodes = UINT64_MAX, .time_ms = UINT32_MAX, .level = KALAH_MAX_LEVEL, .seed = UINT64_MAX};
    const kalah_position position = position_from("empty-capture", "2,2,2,2,2,2,0/2,2,2,2,2,2,0/s");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        kalah_engine *extreme;
        kalah_result result;
        assert_int_equal(kalah_engine_create(&extreme, &options[i]), KALAH_OK);
        assert_int_equal(kalah_best(extreme, &position, &most, &result), KALAH_OK);
        assert_true(result.exact && result.score == 10);
        kalah_engine_destroy(extreme);
    }
}

static void impossible_tables_are_refused(void **state)
{
    (void)state;
    static const struct {
        int rules, pits, stones;
        kalah_status status;
    } tables[] = {
        {-1, 6, 4, KALAH_ERROR_RULES},
        {RULE_SETS, 6, 4, KALAH_ERROR_RULES},
        {KALAH_AVALANCHE, 6, 4, KALAH_ERROR_NO_TABLE},
        {KALAH_STANDARD, 9, 4, KALAH_ERROR_NO_TABLE},
        {KALAH_STANDARD, 8, 33, KALAH_ERROR_ARGUMENT},
        {KALAH_STANDARD, 0, 4, KALAH_ERROR_PITS},
        {KALAH_STANDARD, INT_MAX, 4, KALAH_ERROR_PITS},
        {KALAH_STANDARD, 6, 1, KALAH_ERROR_ARGUMENT},
        {KALAH_STANDARD, 6, INT_MIN, KALAH_ERROR_ARGUMENT},
        {KALAH_STANDARD, 6, KALAH_ENDGAME_MAX_STONES + 1, KALAH_ERROR_ARGUMENT},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        kalah_rules rules = (kalah_rules)tables[i].rules;
        kalah_endgame_info info;
        assert_int_equal(kalah_endgame_describe(rules, tables[i].pits, tables[i].stones, &info),
                         tables[i].status);
        assert_int_equal(
            kalah_endgame_build(engine, TABLE, rules, tables[i].pits, tables[i].stones),
            tables[i].status);
    }
    assert_int_equal(
        kalah_endgame_build(engine, TABLE, KALAH_STANDARD, 6, KALAH_ENDGAME_MAX_STONES),
        KALAH_ERROR_MEMORY);
}

static void impossible_paths_are_refused(void **state)
{
    (void)state;
    static char endless[20000];
    memset(endless, 'a', sizeof endless - 1);
    const char *paths[] = {"", "no/such/folder", endless};
    const int causes[] = {ENOENT, ENOENT, ENAMETOOLONG};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        errno = 0;
        assert_int_equal(kalah_endgame_build(engine, paths[i], KALAH_STANDARD, 2, 4),
                         KALAH_ERROR_IO);
        assert_int_equal(errno, causes[i]);
        errno = 0;
        assert_int_equal(kalah_endgame_open(engine, paths[i], NULL), KALAH_ERROR_IO);
        assert_int_equal(errno, causes[i]);
        assert_int_equal(kalah_endgame_verify(engine, paths[i], NULL), KALAH_ERROR_IO);
    }
}

static void a_finished_game_has_a_margin_and_no_move(void **state)
{
    (void)state;
    const kalah_position over = position_from("standard", "0,0,3/0,0,8/-");
    kalah_result results[3];
    assert_int_equal(kalah_solve(engine, &over, NULL, &results[0]), KALAH_OK);
    assert_int_equal(kalah_best(engine, &over, NULL, &results[1]), KALAH_OK);
    assert_int_equal(kalah_best(engine, &over, &(kalah_limits){.level = 1}, &results[2]), KALAH_OK);
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_true(results[i].exact && results[i].score == -5);
        assert_true(!results[i].move && !results[i].turn_length && !results[i].line_length);
    }
    uint64_t count;
    assert_int_equal(kalah_perft(engine, &over, 1, &count), KALAH_OK);
    assert_int_equal(count, 0);
}

static kalah_limits tight_limits(uint64_t *seed)
{
    kalah_limits limits = {.seed = random_bits(seed)};
    limits.nodes = (uint64_t)1 << random_between(seed, 0, 12);
    limits.all_moves = random_between(seed, 0, 1);
    limits.portable = random_between(seed, 0, 3) == 0;
    limits.depth = (uint32_t)(random_between(seed, 0, 1) * KALAH_MAX_DEPTH);
    limits.level = (uint32_t)random_between(seed, 0, KALAH_MAX_LEVEL);
    return limits;
}

/* Some of these are still valid, if odd: all the stones in one pit, or litter past the last. */
static void a_position_of_nonsense_is_refused_or_played(void **state)
{
    (void)state;
    uint64_t seed = 1;
    int refused = 0, played = 0;
    for (int round = 0; round < 800; round++) {
        kalah_position position = random_any_position(&seed, round % 2 ? 20 : KALAH_MAX_STONES);
        for (int blows = random_between(&seed, 0, 4); blows; blows--)
            random_bytes(&seed, (uint8_t *)&position + random_bits(&seed) % sizeof position, 1);
        const kalah_limits limits = tight_limits(&seed);
        kalah_result best = {.move = -1}, solved = {.move = -1};
        uint64_t count = 999;
        const kalah_status statuses[] = {kalah_best(engine, &position, &limits, &best),
                                         kalah_perft(engine, &position, 2, &count),
                                         kalah_solve(engine, &position, &limits, &solved)};
        if (kalah_check(&position) != KALAH_OK) {
            assert_all(statuses, COUNT_OF(statuses), kalah_check(&position));
            assert_true(best.move == -1 && solved.move == -1 && count == 999);
            refused++;
            continue;
        }
        assert_all(statuses, 2, KALAH_OK);
        assert_true(statuses[2] == KALAH_OK || statuses[2] == KALAH_STOPPED);
        follow_line(&position, &best);
        follow_line(&position, &solved);
        assert_true(best.lower <= solved.upper && solved.lower <= best.upper);
        played++;
    }
    assert_true(refused > 100 && played > 100);
}

static void every_status_has_its_own_message(void **state)
{
    (void)state;
    const char *unknown = kalah_status_message((kalah_status)-1);
    assert_string_equal(kalah_status_message((kalah_status)1000), unknown);
    for (kalah_status status = KALAH_OK; status <= KALAH_ERROR_INTERNAL; status++) {
        assert_string_not_equal(kalah_status_message(status), unknown);
        for (kalah_status earlier = KALAH_OK; earlier < status; earlier++)
            assert_string_not_equal(kalah_status_message(status), kalah_status_message(earlier));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_pointers_are_refused),
        cmocka_unit_test(numbers_out_of_range_are_refused),
        cmocka_unit_test(the_ends_of_every_range_work),
        cmocka_unit_test(impossible_tables_are_refused),
        cmocka_unit_test(impossible_paths_are_refused),
        cmocka_unit_test(a_finished_game_has_a_margin_and_no_move),
        cmocka_unit_test(a_position_of_nonsense_is_refused_or_played),
        cmocka_unit_test(every_status_has_its_own_message),
    };
    int failures = cmocka_run_group_tests(tests, set_up, NULL);
    kalah_engine_destroy(engine);
    return failures + leave_folder();
}
