/* Endgame files: written whole or not at all, and never believed when broken. */
#include "../../src/engine/endgame/file.h"
#include "../../src/platform/checksum.h"
#include "support.h"

#include <errno.h>
#include <string.h>

/* Format 1, as first released: standard rules, 6 pits, 6 stones. It must open for good. */
#define SAMPLE TEST_DATA "/format-1.endgame"
#define SAMPLE_STONES 6
#define SAMPLE_BYTES 16765

#define SCRATCH "test_endgame_files.endgame"
#define SCRATCH_DRAFT SCRATCH ".1.part"

static uint8_t sample[SAMPLE_BYTES + 1];

static void assert_holds_sample(const char *path)
{
    static uint8_t bytes[sizeof sample];
    assert_int_equal(load_bytes(path, bytes, sizeof bytes), SAMPLE_BYTES);
    assert_memory_equal(bytes, sample, SAMPLE_BYTES);
}

static int set_up(void **state)
{
    *state = engine_of(2);
    return load_bytes(SAMPLE, sample, sizeof sample) != SAMPLE_BYTES;
}

static int tear_down(void **state)
{
    kalah_engine_destroy(*state);
    (void)remove(SCRATCH);
    return remove(SCRATCH_DRAFT) == 0; /* none may be left behind */
}

/* The values of a file lie between its header and its checksums, which depend on the version. */
static void assert_same_values(const char *path, const char *other, const kalah_endgame_info *info)
{
    static uint8_t bytes[2][sizeof sample];
    assert_int_equal(load_bytes(path, bytes[0], sizeof sample), info->file_bytes);
    assert_int_equal(load_bytes(other, bytes[1], sizeof sample), info->file_bytes);
    assert_memory_equal(bytes[0] + 32, bytes[1] + 32, (size_t)info->positions);
}

static void assert_is_built_like_sample(kalah_engine *engine)
{
    kalah_endgame_info info;
    assert_int_equal(kalah_endgame_verify(engine, SCRATCH, &info), KALAH_OK);
    assert_same_values(SCRATCH, SAMPLE, &info);
}

static void the_sample_opens_and_has_the_values_of_a_build(void **state)
{
    kalah_endgame_info info;
    assert_int_equal(kalah_endgame_verify(*state, SAMPLE, &info), KALAH_OK);
    assert_true(info.rules == KALAH_STANDARD && info.pits == 6 && info.max_stones == SAMPLE_STONES);
    assert_int_equal(info.file_bytes, SAMPLE_BYTES);
    /* The second build has more layers in memory than it writes. */
    assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, 9), KALAH_OK);
    assert_int_equal(kalah_endgame_overwrite(*state, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES),
                     KALAH_OK);
    assert_is_built_like_sample(*state);

    uint8_t header[12];
    load_bytes(SCRATCH, header, sizeof header);
    assert_memory_equal(header + 8, "\3\0\0", 4);
}

static void check_sample(kalah_engine *engine, const char *path, const char *rules, int stones,
                         const char *covered)
{
    kalah_position position = position_from(rules, covered);
    kalah_endgame_info info;
    assert_int_equal(kalah_endgame_verify(engine, path, &info), KALAH_OK);
    assert_true(info.rules == position.rules && info.pits == position.pits &&
                info.max_stones == stones);
    assert_int_equal(kalah_endgame_overwrite(engine, SCRATCH, info.rules, info.pits, stones),
                     KALAH_OK);
    assert_same_values(SCRATCH, path, &info);

    kalah_engine_clear(engine);
    assert_int_equal(kalah_endgame_open(engine, path, NULL), KALAH_OK);
    kalah_result result = solution_of(engine, &position, false);
    assert_solution(&position, &result, minimax(&position, KALAH_SOUTH));
}

/* Format 2 holds the house endings, and format 3 seven and eight pits. */
static void the_later_samples_open_and_have_the_values_of_a_build(void **state)
{
    check_sample(*state, TEST_DATA "/format-2.endgame", "standard+stuck", 6, "1,0,4,0/0,0,0,0/s");
    check_sample(*state, TEST_DATA "/format-3.endgame", "standard", 4,
                 "0,1,0,0,0,0,2,0/1,0,0,0,0,0,0,0/s");
}

static void a_file_gives_the_same_margins_in_fewer_nodes(void **state)
{
    for (int rules = 0; rules < RULE_SETS; rules++) {
        if (!has_file_format((kalah_rules)rules, 1))
            continue;
        assert_int_equal(kalah_endgame_overwrite(*state, SCRATCH, (kalah_rules)rules, 6, 13),
                         KALAH_OK);
        kalah_engine *bare = engine_of(1), *aided = engine_of(1);
        assert_int_equal(kalah_endgame_open(aided, SCRATCH, NULL), KALAH_OK);
        uint64_t seed = 9;
        for (int i = 0; i < 8; i++) {
            kalah_position position = random_position(&seed, (kalah_rules)rules, 6, 14 + i % 4);
            kalah_result expected = solution_of(bare, &position, true);
            kalah_result result = solution_of(aided, &position, true);
            assert_solution(&position, &result, expected.lower);
            assert_memory_equal(result.pit_score, expected.pit_score, sizeof result.pit_score);
            assert_true(i > 0 || result.nodes < expected.nodes);
        }
        kalah_engine_destroy(bare);
        kalah_engine_destroy(aided);
    }
}

static kalah_status verdict_on(kalah_engine *engine, size_t size)
{
    save_bytes(SCRATCH, sample, size);
    return kalah_endgame_verify(engine, SCRATCH, NULL);
}

static void every_kind_of_broken_file_is_named(void **state)
{
    assert_int_equal(verdict_on(*state, 0), KALAH_ERROR_FILE_KIND);
    for (size_t size = 1; size < SAMPLE_BYTES; size += size < 40 ? 1 : 499)
        assert_int_equal(verdict_on(*state, size), KALAH_ERROR_FILE_CUT);
    assert_int_equal(verdict_on(*state, SAMPLE_BYTES - 1), KALAH_ERROR_FILE_CUT);
    assert_int_equal(verdict_on(*state, SAMPLE_BYTES + 1), KALAH_ERROR_FILE_DAMAGED);
    for (size_t at = 0; at < SAMPLE_BYTES; at += at < 40 || at > SAMPLE_BYTES - 200 ? 1 : 97) {
        sample[at] ^= 4;
        assert_int_equal(verdict_on(*state, SAMPLE_BYTES), at < 8    ? KALAH_ERROR_FILE_KIND
                                                           : at < 12 ? KALAH_ERROR_FILE_NEWER
                                                                     : KALAH_ERROR_FILE_DAMAGED);
        sample[at] ^= 4;
    }
    assert_int_equal(kalah_endgame_open(*state, "no such file", NULL), KALAH_ERROR_IO);
    assert_int_equal(errno, ENOENT);
}

static void a_version_too_early_for_its_table_is_damage(void **state)
{
    uint8_t bytes[4096];
    const size_t size = load_bytes(TEST_DATA "/format-3.endgame", bytes, sizeof bytes);
    for (uint8_t version = 0; version <= LATEST_VERSION; version++) {
        bytes[AT_VERSION] = version;
        write_word(bytes + AT_CHECKSUM, checksum(bytes, AT_CHECKSUM, 0));
        save_bytes(SCRATCH, bytes, size);
        assert_int_equal(kalah_endgame_open(*state, SCRATCH, NULL),
                         version == LATEST_VERSION ? KALAH_OK : KALAH_ERROR_FILE_DAMAGED);
    }
}

static void damage_stops_a_search_and_taints_nothing(void **state)
{
    kalah_position position = position_from("standard", "1,1,0,1,0,1,0/0,1,1,0,1,1,0/s");
    kalah_result result;
    for (size_t at = 32; at < 16000; at++)
        sample[at] ^= 2;
    save_bytes(SCRATCH, sample, SAMPLE_BYTES);
    assert_int_equal(kalah_endgame_open(*state, SCRATCH, NULL), KALAH_OK);
    assert_int_equal(kalah_solve(*state, &position, NULL, &result), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(kalah_best(*state, &position, NULL, &result), KALAH_ERROR_FILE_DAMAGED);

    assert_int_equal(kalah_endgame_open(*state, NULL, NULL), KALAH_OK);
    result = solution_of(*state, &position, false);
    assert_solution(&position, &result, minimax(&position, KALAH_SOUTH));
}

static void other_rules_or_pits_are_refused(void **state)
{
    kalah_position others[] = {start_of(KALAH_NO_CAPTURE, 6, 1), start_of(KALAH_STANDARD, 5, 1)};
    kalah_result result;
    assert_int_equal(kalah_endgame_open(*state, SAMPLE, NULL), KALAH_OK);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(kalah_solve(*state, &others[i], NULL, &result), KALAH_ERROR_FILE_RULES);
}

static bool stop_writing(const kalah_progress *progress, void *context)
{
    (void)context;
    return progress->task != KALAH_TASK_WRITE;
}

static void a_failed_build_keeps_the_old_file(void **state)
{
    save_bytes(SCRATCH, sample, SAMPLE_BYTES);
    assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, 30),
                     KALAH_ERROR_MEMORY);
    assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_AVALANCHE, 6, 8),
                     KALAH_ERROR_NO_TABLE);
    kalah_engine *stopping = engine_with((kalah_engine_options){.progress = stop_writing});
    assert_int_equal(kalah_endgame_build(stopping, SCRATCH, KALAH_STANDARD, 6, 10), KALAH_STOPPED);
    kalah_engine_destroy(stopping);
    assert_holds_sample(SCRATCH);
    assert_int_equal(kalah_endgame_build(*state, "no such folder/table", KALAH_STANDARD, 6, 8),
                     KALAH_ERROR_IO);
}

static void a_build_replaces_only_an_empty_file_or_its_own_kind(void **state)
{
    uint8_t bytes[8];
    save_bytes(SCRATCH, (const uint8_t *)"3-6", 3);
    assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES),
                     KALAH_ERROR_FILE_KIND);
    assert_int_equal(load_bytes(SCRATCH, bytes, sizeof bytes), 3);
    for (size_t size = 0; size < 100; size += 50) {
        save_bytes(SCRATCH, sample, size);
        assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES),
                         KALAH_OK);
        assert_is_built_like_sample(*state);
    }
}

static void a_build_replaces_only_a_table_that_it_covers(void **state)
{
    save_bytes(SCRATCH, sample, SAMPLE_BYTES);
    const kalah_status refusals[] = {
        kalah_endgame_build(*state, SCRATCH, KALAH_NO_CAPTURE, 6, SAMPLE_STONES + 1),
        kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 5, SAMPLE_STONES + 1),
        kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES - 1)};
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_int_equal(refusals[i], KALAH_ERROR_FILE_OTHER_WORK);
    assert_holds_sample(SCRATCH);
    assert_int_equal(kalah_endgame_build(*state, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES + 1),
                     KALAH_OK);
}

static void skip_in_iso_c(void)
{
#if !defined(KALAH_POSIX) && !defined(KALAH_WINDOWS)
    print_message("skipped: ISO C can neither lock nor map a file\n");
    skip();
#endif
}

static bool build_meanwhile(const kalah_progress *progress, void *engine)
{
    return progress->task != KALAH_TASK_WRITE ||
           kalah_endgame_build(engine, SCRATCH, KALAH_STANDARD, 6, 2) == KALAH_OK;
}

static void only_abandoned_drafts_are_cleared(void **state)
{
    skip_in_iso_c();
    save_bytes(SCRATCH_DRAFT, sample, 100);
    save_bytes(SCRATCH ".2.part", (const uint8_t *)"a download", 10);
    save_bytes(SCRATCH ".5.part", sample, 0);
    kalah_engine *first =
        engine_with((kalah_engine_options){.progress = build_meanwhile, .context = *state});
    assert_int_equal(kalah_endgame_build(first, SCRATCH, KALAH_STANDARD, 6, SAMPLE_STONES),
                     KALAH_OK);
    kalah_engine_destroy(first);
    assert_is_built_like_sample(*state);
    assert_int_equal(remove(SCRATCH ".2.part"), 0);
    assert_int_not_equal(remove(SCRATCH ".5.part"), 0);
}

/* Returns whether the system allowed it. */
static bool add_a_byte(void)
{
    FILE *file = fopen(SCRATCH, "ab");
    return file && fputc(0, file) == 0 && fclose(file) == 0;
}

static bool change_the_file(const kalah_progress *progress, void *changed)
{
    (void)progress;
    *(bool *)changed = *(bool *)changed || add_a_byte();
    return *(bool *)changed;
}

static void a_file_that_changes_while_open_gives_no_value(void **state)
{
    skip_in_iso_c();
    bool changed = false;
    kalah_engine *engine = engine_with(
        (kalah_engine_options){.threads = 2, .progress = change_the_file, .context = &changed});
    kalah_position hard = start_of(KALAH_STANDARD, 6, 9), easy = start_of(KALAH_STANDARD, 6, 1);
    kalah_result result;
    save_bytes(SCRATCH, sample, SAMPLE_BYTES);
    assert_int_equal(kalah_endgame_open(engine, SCRATCH, NULL), KALAH_OK);
    kalah_status status = kalah_solve(engine, &hard, NULL, &result);
#ifdef KALAH_WINDOWS
    assert_true(!changed && status == KALAH_STOPPED);
    assert_int_equal(kalah_endgame_build(engine, SCRATCH, KALAH_STANDARD, 6, 2), KALAH_ERROR_IO);
#else
    assert_int_equal(status, KALAH_ERROR_FILE_CHANGED);
    assert_int_equal(kalah_best(engine, &easy, NULL, &result), KALAH_ERROR_FILE_CHANGED);
#endif
    changed = true;
    assert_int_equal(kalah_endgame_open(engine, SAMPLE, NULL), KALAH_OK);
    assert_int_equal(solution_of(engine, &easy, false).lower,
                     solution_of(*state, &easy, false).lower);
    kalah_engine_destroy(engine);
}

static void the_memory_described_is_enough(void **state)
{
    (void)state;
    kalah_endgame_info info;
    assert_int_equal(kalah_endgame_describe(KALAH_STANDARD, 6, 14, &info), KALAH_OK);
    for (uint32_t spare = 0; spare < 2; spare++) {
        kalah_engine *engine = engine_with((kalah_engine_options){
            .threads = 4, .memory_mb = (uint32_t)info.build_memory_mb - 1 + spare});
        assert_int_equal(kalah_endgame_build(engine, SCRATCH, KALAH_STANDARD, 6, 14),
                         spare ? KALAH_OK : KALAH_ERROR_MEMORY);
        kalah_position position = start_of(KALAH_STANDARD, 6, 3);
        assert_int_equal(solution_of(engine, &position, false).lower, 2);
        kalah_engine_destroy(engine);
    }
}

int main(void)
{
#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        FILE_TEST(the_sample_opens_and_has_the_values_of_a_build),
        FILE_TEST(the_later_samples_open_and_have_the_values_of_a_build),
        FILE_TEST(a_file_gives_the_same_margins_in_fewer_nodes),
        FILE_TEST(every_kind_of_broken_file_is_named),
        FILE_TEST(a_version_too_early_for_its_table_is_damage),
        FILE_TEST(damage_stops_a_search_and_taints_nothing),
        FILE_TEST(other_rules_or_pits_are_refused),
        FILE_TEST(a_failed_build_keeps_the_old_file),
        FILE_TEST(a_build_replaces_only_an_empty_file_or_its_own_kind),
        FILE_TEST(a_build_replaces_only_a_table_that_it_covers),
        FILE_TEST(only_abandoned_drafts_are_cleared),
        FILE_TEST(a_file_that_changes_while_open_gives_no_value),
        FILE_TEST(the_memory_described_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
