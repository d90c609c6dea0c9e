/* The records of checkpoints, in each format: all are read, all are true, and none is impossible.
 */
#include "../../src/engine/engine.h"
#include "../../src/engine/solve/autosave.h"
#include "../../src/engine/solve/checkpoint_format.h"
#include "../../src/engine/solve/checkpoint_format_1.h"
#include "support.h"

#include <string.h>

#define SCRATCH "test_checkpoint_records.checkpoint"
#define MOST_RECORDS 4096

/* Release 1.0 made those of format 1. All must open for good. */
static const struct sample {
    const char *path;
    size_t move_count, entry_count;
} samples[] = {
    {TEST_DATA "/format-1.checkpoint", 3, 1336},          /* Kalah(5,3) */
    {TEST_DATA "/format-1-avalanche.checkpoint", 6, 815}, /* Kalah(8,1) */
    {TEST_DATA "/format-1-nine-pits.checkpoint", 0, 599}, /* Kalah(9,1), +uncounted */
    {TEST_DATA "/format-2.checkpoint", 3, 1336},          /* Kalah(5,3) */
};
#define FORMAT_1_SAMPLES 3

typedef struct contents {
    checkpoint header;
    size_t move_count, entry_count;
    move_in_progress moves[MOST_RECORDS];
    proved_board entries[MOST_RECORDS];
} contents;

static contents before, after;
static uint8_t bytes[16384];
static const kalah_question keeping = {.checkpoint = SCRATCH};

static void add_move(void *context, const move_in_progress *move)
{
    contents *all = context;
    assert_true(all->move_count < MOST_RECORDS);
    all->moves[all->move_count++] = *move;
}

static void add_entry(void *context, const proved_board *entry)
{
    contents *all = context;
    assert_true(all->entry_count < MOST_RECORDS);
    all->entries[all->entry_count++] = *entry;
}

static void read_contents(contents *all, const char *path)
{
    mapped_file file;
    all->move_count = all->entry_count = 0;
    assert_int_equal(kalah_checkpoint_map(&file, &all->header, path, NULL), KALAH_OK);
    assert_int_equal(
        kalah_checkpoint_visit(&file, &all->header, (record_visitor){add_move, add_entry, all}),
        KALAH_OK);
    assert_int_equal(all->header.entry_count, all->entry_count);
    kalah_file_unmap(&file);
}

static bool is_same_board(const kalah_position *a, const kalah_position *b)
{
    return memcmp(a->pit, b->pit, sizeof a->pit) == 0;
}

static const proved_board *entry_of(const contents *all, const kalah_position *board)
{
    for (size_t i = 0; i < all->entry_count; i++)
        if (is_same_board(&all->entries[i].board, board))
            return &all->entries[i];
    return NULL;
}

static bool has_move(const contents *all, const move_in_progress *move)
{
    for (const move_in_progress *other = all->moves; other < all->moves + all->move_count; other++)
        if (is_same_board(&other->board, &move->board) && other->target == move->target)
            return other->pit == move->pit && other->weight == move->weight;
    return false;
}

static int remove_scratch(void **state)
{
    (void)state;
    (void)remove(SCRATCH);
    return 0;
}

static void every_record_of_a_sample_is_read_and_true(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        read_contents(&before, sample->path);
        assert_int_equal(before.move_count, sample->move_count);
        assert_int_equal(before.entry_count, sample->entry_count);
        for (const proved_board *entry = before.entries;
             entry < before.entries + before.entry_count; entry++) {
            assert_ptr_equal(entry_of(&before, &entry->board), entry);
            const int value = solution_of(engine, &entry->board, false).lower;
            assert_true(entry->value.lower <= value && value <= entry->value.upper);
        }
    }
    kalah_engine_destroy(engine);
}

/* True bounds could still be wider than those in the file. */
static void format_1_gives_its_own_bounds_and_weights(void **state)
{
    (void)state;
    for (const struct sample *sample = samples; sample < samples + FORMAT_1_SAMPLES; sample++) {
        read_contents(&before, sample->path);
        assert_int_equal(load_bytes(sample->path, bytes, sizeof bytes),
                         HEADER_BYTES + 10 * (sample->move_count + sample->entry_count));
        for (size_t i = 0; i < sample->entry_count; i++) {
            const proved_board *entry = &before.entries[i];
            const int stones = stones_in_pits(&entry->board);
            assert_int_equal(read_word(bytes + HEADER_BYTES + 10 * (sample->move_count + i)) >> 41,
                             entry->weight << 18 | (entry->value.lower + stones) << 9 |
                                 (stones - entry->value.upper));
        }
    }
}

/* Restores a file into the least memory and saves it again, with no search in between. */
static void restore_and_save(const kalah_position *position, bool drops_tables)
{
    kalah_engine *engine =
        engine_with((kalah_engine_options){.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB});
    search_context search;
    autosave saves;
    kalah_result result;
    assert_int_equal(kalah_engine_start_search(&search, engine, position, NULL, &result), KALAH_OK);
    assert_int_equal(kalah_autosave_start(&saves, &search, &keeping), KALAH_OK);
    search.result.score = saves.before.guess;
    if (drops_tables)
        kalah_tables_drop_transpositions(search.tables);
    assert_int_equal(kalah_checkpoint_save(&search, &saves.before, SCRATCH), KALAH_OK);
    assert_int_equal(kalah_autosave_finish(&saves, KALAH_OK), KALAH_OK);
    kalah_engine_destroy(engine);
}

static void check_saved_again(const char *path, bool drops_tables)
{
    read_contents(&before, path);
    save_bytes(SCRATCH, bytes, load_bytes(path, bytes, sizeof bytes));
    restore_and_save(&before.header.info.position, drops_tables);
    read_contents(&after, SCRATCH);
    assert_int_equal(after.header.version, 2);

    const kalah_checkpoint_info *old = &before.header.info, *saved = &after.header.info;
    assert_true(saved->lower == old->lower && saved->upper == old->upper);
    assert_true(saved->nodes == old->nodes && saved->ms >= old->ms);
    assert_true(after.header.guess == before.header.guess);
    assert_memory_equal(after.header.proved.pit, before.header.proved.pit,
                        sizeof before.header.proved.pit);

    for (size_t i = 0; !drops_tables && i < before.move_count; i++)
        assert_true(has_move(&after, &before.moves[i]));
    assert_int_equal(after.entry_count, before.entry_count);
    for (const proved_board *entry = before.entries; entry < before.entries + before.entry_count;
         entry++) {
        const proved_board *kept = entry_of(&after, &entry->board);
        assert_true(kept && kept->weight == entry->weight &&
                    kept->value.lower == entry->value.lower &&
                    kept->value.upper == entry->value.upper);
    }
}

static void a_sample_is_saved_again_whole(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        check_saved_again(samples[i].path, false);
}

static void entries_that_the_table_lacks_are_copied_from_the_old_file(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        check_saved_again(samples[i].path, true);
}

static kalah_status describe_forged(size_t size)
{
    kalah_checkpoint_info info;
    write_word(bytes + AT_HEADER_SUM, checksum(bytes, AT_HEADER_SUM, 0));
    save_bytes(SCRATCH, bytes, size);
    return kalah_checkpoint_describe(SCRATCH, &info);
}

/* Gives the sample of Kalah(5,3) another body. */
static kalah_status describe_body(uint64_t move_count, const uint8_t *body, size_t size)
{
    load_bytes(TEST_DATA "/format-2.checkpoint", bytes, HEADER_BYTES);
    memcpy(bytes + HEADER_BYTES, body, size);
    write_word(bytes + AT_IN_PROGRESS_COUNT, move_count);
    write_word(bytes + AT_BODY_BYTES, size);
    write_word(bytes + AT_BODY_SUM, checksum(body, size, 0));
    return describe_forged(HEADER_BYTES + size);
}

/* The board is that of the example in docs/formats.md, with 8 stones. */
static kalah_status describe_record(bool is_move, int first, int second)
{
    uint8_t record[3 + WORD_BYTES] = {0xac, 0x63, 0x03};
    write_word(record + 3, (uint64_t)(first | second << 9 | 7 << 18));
    return describe_body(is_move, record, 6);
}

static kalah_status describe_entry(int lower, int upper)
{
    return describe_record(false, lower + 256, upper + 256);
}

static kalah_status describe_move(int target, int pit)
{
    return describe_record(true, target + 256, pit);
}

static void the_documented_record_is_read(void **state)
{
    (void)state;
    const kalah_position board = position_from("standard", "2,0,1,1,0,0/0,3,0,1,0,0/s");
    assert_int_equal(describe_entry(-2, 8), KALAH_OK);
    assert_memory_equal(bytes + HEADER_BYTES, "\xac\x63\x03\xfe\x10\x1e", 6);
    read_contents(&before, SCRATCH);
    assert_same_position(&before.entries[0].board, &board);
    assert_true(before.entries[0].value.lower == -2 && before.entries[0].value.upper == 8);
    assert_int_equal(before.entries[0].weight, 7);

    assert_int_equal(describe_move(4, 3), KALAH_OK);
    read_contents(&before, SCRATCH);
    assert_true(has_move(&before, &(move_in_progress){board, 4, 3, 7}));
}

static void impossible_numbers_are_refused(void **state)
{
    (void)state;
    const bounds entries[] = {{-10, 8}, {-8, 10}, {-1, 8}, {-2, 7}, {2, 0}};
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        assert_int_equal(describe_entry(entries[i].lower, entries[i].upper),
                         KALAH_ERROR_FILE_DAMAGED);
    const struct {
        int target, pit;
    } moves[] = {{10, 1}, {3, 1}, {4, 0}, {4, 2}, {4, 7}, {4, 511}};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_int_equal(describe_move(moves[i].target, moves[i].pit), KALAH_ERROR_FILE_DAMAGED);
}

/* An entry with bounds of 0, and all its stones in the first pit. */
static kalah_status describe_heap(size_t stones, size_t bars, size_t bytes_left_out)
{
    uint8_t record[64] = {0};
    for (size_t bit = stones; bit < stones + bars; bit++)
        record[bit / 8] |= (uint8_t)(1 << bit % 8);
    const size_t board_bytes = (stones + bars + 7) / 8;
    write_word(record + board_bytes, 256 | 256 << 9);
    return describe_body(0, record, board_bytes + 3 - bytes_left_out);
}

static void impossible_boards_are_refused(void **state)
{
    (void)state;
    assert_int_equal(describe_heap(30, 10, 0), KALAH_OK);
    assert_int_equal(describe_heap(32, 10, 0), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(describe_heap(256 + 30, 10, 0), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(describe_heap(28, 11, 0), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(describe_heap(30, 9, 0), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(describe_heap(30, 10, 1), KALAH_ERROR_FILE_DAMAGED);
}

static void an_impossible_entry_of_format_1_is_refused(void **state)
{
    (void)state;
    /* The lowest and highest bit of each bound, and the bit above the hash. The last round changes
     * none. */
    const int bits[] = {41, 49, 50, 58, 79};
    for (size_t i = 0; i <= COUNT_OF(bits); i++) {
        const size_t size = load_bytes(samples[0].path, bytes, sizeof bytes);
        if (i < COUNT_OF(bits))
            bytes[size - 10 + bits[i] / 8] ^= (uint8_t)(1 << bits[i] % 8);
        write_word(bytes + AT_BODY_SUM,
                   kalah_format_1_sum(bytes + HEADER_BYTES, size - HEADER_BYTES));
        assert_int_equal(describe_forged(size),
                         i < COUNT_OF(bits) ? KALAH_ERROR_FILE_DAMAGED : KALAH_OK);
    }
}

static void an_engine_leaves_out_larger_boards_of_an_earlier_call(void **state)
{
    (void)state;
    const kalah_position large = start_of(KALAH_STANDARD, 5, 3),
                         small = start_of(KALAH_STANDARD, 5, 2);
    kalah_engine *engine = engine_of(1);
    kalah_result result;
    kalah_checkpoint_info info;
    assert_int_equal(kalah_solve(engine, &large, &(kalah_limits){.nodes = 12000}, &result),
                     KALAH_STOPPED);
    assert_int_equal(kalah_solve_with(engine, &small, NULL, &keeping, &result), KALAH_OK);
    assert_int_equal(kalah_checkpoint_describe(SCRATCH, &info), KALAH_OK);
    kalah_engine_destroy(engine);
}

/* Release 1.0 saved them. Here the sample of Kalah(5,3) is given the header of Kalah(5,2). */
static void format_1_may_hold_larger_boards(void **state)
{
    (void)state;
    const size_t size = load_bytes(samples[0].path, bytes, sizeof bytes);
    memset(bytes + AT_ROWS, 2, 5);
    memset(bytes + AT_ROWS + KALAH_MAX_PITS, 2, 5);
    write_short(bytes + AT_UPPER, 20 + MARGIN_BIAS);
    bytes[AT_TURN] = 0;
    assert_int_equal(describe_forged(size), KALAH_OK);

    read_contents(&before, samples[0].path);
    read_contents(&after, SCRATCH);
    assert_in_range(after.entry_count, 1, before.entry_count - 1);
    for (const proved_board *entry = before.entries; entry < before.entries + before.entry_count;
         entry++)
        assert_int_equal(entry_of(&after, &entry->board) != NULL,
                         stones_in_pits(&entry->board) <= 20);
}

#define file_test(name) cmocka_unit_test_setup_teardown(name, remove_scratch, remove_scratch)

int main(void)
{
    const struct CMUnitTest tests[] = {
        file_test(every_record_of_a_sample_is_read_and_true),
        file_test(format_1_gives_its_own_bounds_and_weights),
        file_test(a_sample_is_saved_again_whole),
        file_test(entries_that_the_table_lacks_are_copied_from_the_old_file),
        file_test(the_documented_record_is_read),
        file_test(impossible_numbers_are_refused),
        file_test(impossible_boards_are_refused),
        file_test(an_impossible_entry_of_format_1_is_refused),
        file_test(an_engine_leaves_out_larger_boards_of_an_earlier_call),
        file_test(format_1_may_hold_larger_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
