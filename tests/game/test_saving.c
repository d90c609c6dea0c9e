/* Which old file a record may replace. */
#include "games.h"

#include <errno.h>

#define SCRATCH "test_saving.kalah"

static const char *file_text(void)
{
    static char text[1024];
    text[load_bytes(SCRATCH, (uint8_t *)text, sizeof text - 1)] = '\0';
    return text;
}

static void write_file(const char *text)
{
    save_bytes(SCRATCH, (const uint8_t *)text, strlen(text));
}

static int tear_down(void **state)
{
    (void)state;
    (void)remove(SCRATCH);
    /* Fails if a save left a temporary file or a lock behind. */
    return remove(SCRATCH ".1.part") == 0 || remove(SCRATCH ".kalah-lock") == 0;
}

static void only_the_same_game_is_replaced(void **state)
{
    static const struct {
        const char *old;
        kalah_status status;
    } files[] = {
        {"", KALAH_OK},
        {"[Format 1] 3", KALAH_OK},
        {"[Format 2] [South Ada] 4 (3-6 # good\n) *", KALAH_OK},
        {"3-6", KALAH_ERROR_FILE_KIND},
        {"milk, eggs", KALAH_ERROR_FILE_KIND},
        {"\xFF\xFE", KALAH_ERROR_FILE_KIND},
        {"[Format 3] 3 *", KALAH_ERROR_FILE_NEWER},
        {"[Format 1] 3-5", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 1] 3-6 2-1", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 2] 3-6 (4) (5) *", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 1] 3 # good", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 1] [South Boris] 3", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 1] [Rules no-capture] 3", KALAH_ERROR_FILE_OTHER_WORK},
        {"[Format 2] 3 (1", KALAH_ERROR_FILE_OTHER_WORK},
    };
    kalah_game *game = game_from("[South Ada] 3-6 # good\n(4) 2");
    (void)state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_file(files[i].old);
        assert_int_equal(
            kalah_record_save(game, SCRATCH, &(kalah_save_options){.check_only = true}),
            files[i].status);
        assert_string_equal(file_text(), files[i].old);
        assert_int_equal(kalah_record_save(game, SCRATCH, NULL), files[i].status);
        assert_string_equal(file_text(),
                            files[i].status == KALAH_OK ? record_of(game) : files[i].old);
        assert_int_equal(kalah_record_save(game, SCRATCH, &(kalah_save_options){.overwrite = true}),
                         KALAH_OK);
        assert_string_equal(file_text(), record_of(game));
    }
    kalah_game_destroy(game);
}

static void a_game_may_take_moves_out_of_its_own_file(void **state)
{
    (void)state;
    write_file("[Format 1] 3-6 2-1");
    kalah_game *game = game_from(file_text());
    for (size_t played = 3; played > 1; played--) {
        assert_int_equal(kalah_game_delete(game, played, kalah_game_move_at(game, played)),
                         KALAH_OK);
        assert_int_equal(kalah_record_save(game, SCRATCH, NULL), KALAH_OK);
    }
    assert_string_equal(file_text(), OWN_TAGS "\n3-6 *\n");
    write_file("[Format 1] 3-6 2-1"); /* a backup of what was read */
    assert_int_equal(kalah_record_save(game, SCRATCH, NULL), KALAH_ERROR_FILE_OTHER_WORK);
    kalah_game_destroy(game);
}

static void overwriting_its_own_file_leaves_a_backup_safe(void **state)
{
    (void)state;
    write_file("[Format 1] 3-6");
    kalah_game *game = game_from(file_text());
    assert_int_equal(kalah_game_delete(game, 1, 6), KALAH_OK);
    assert_int_equal(kalah_record_save(game, SCRATCH, &(kalah_save_options){.overwrite = true}),
                     KALAH_OK);
    write_file("[Format 1] 3-6");
    assert_int_equal(kalah_record_save(game, SCRATCH, NULL), KALAH_ERROR_FILE_OTHER_WORK);
    kalah_game_destroy(game);
}

static void other_bytes_replace_nothing_unasked(void **state)
{
    (void)state;
    assert_int_equal(kalah_file_save(SCRATCH, "one", 3, NULL, NULL, NULL), KALAH_OK);
    assert_int_equal(kalah_file_save(SCRATCH, "two", 3, NULL, NULL, NULL), KALAH_ERROR_FILE_KIND);
    assert_string_equal(file_text(), "one");
    assert_int_equal(kalah_file_save("no such folder/a", "", 0, NULL, NULL, NULL), KALAH_ERROR_IO);
    assert_int_equal(errno, ENOENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(only_the_same_game_is_replaced, tear_down),
        cmocka_unit_test_teardown(a_game_may_take_moves_out_of_its_own_file, tear_down),
        cmocka_unit_test_teardown(overwriting_its_own_file_leaves_a_backup_safe, tear_down),
        cmocka_unit_test_teardown(other_bytes_replace_nothing_unasked, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
