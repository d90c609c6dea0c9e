/* Fails each allocation of src/game in turn. The sanitizer builds see any leak. */
#include "games.h"

static long until_failure = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_realloc(void *old, size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    return until_failure-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    return until_failure-- == 0 ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static kalah_status read_record(kalah_game **game)
{
    static const char text[] =
        "# a\n" OWN_TAGS "[A 1][B 2][C 3][D 4][E 5]\n3 # b\n6 ( # d\n5 (4)) 2 # c\n*";
    kalah_game *old = *game;
    kalah_status status = kalah_record_read(game, KALAH_STANDARD, text, sizeof text - 1, NULL);
    if (status == KALAH_OK)
        kalah_game_destroy(old);
    return status;
}

static kalah_status add_tag(kalah_game **game)
{
    return kalah_game_set_tag(*game, "Site", "home");
}

static kalah_status replace_tag(kalah_game **game)
{
    return kalah_game_set_tag(*game, "Event", "other");
}

static kalah_status play_text(kalah_game **game)
{
    return kalah_text_play(*game, "4 (5) 6", 7, NULL);
}

static kalah_status play_move(kalah_game **game)
{
    return kalah_game_play(*game, 4);
}

static kalah_status add_comment(kalah_game **game)
{
    return kalah_game_add_comment(*game, 1, "more");
}

static kalah_status correct_move(kalah_game **game)
{
    return kalah_game_correct(*game, 0, 2, NULL);
}

static void a_failed_allocation_changes_nothing(void **state)
{
    kalah_status (*const calls[])(kalah_game **) = {
        read_record, add_tag, replace_tag, play_text, play_move, add_comment, correct_move};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        kalah_game *game = game_from("[Event \"test\"] 1 # a\n2 # b\n3");
        for (long allowed = 0;; allowed++) {
            until_failure = allowed;
            kalah_status status = calls[i](&game);
            bool failed = until_failure < 0;
            until_failure = -1;
            assert_int_equal(status, failed ? KALAH_ERROR_MEMORY : KALAH_OK);
            assert_true(failed || allowed > 0);
            if (!failed)
                break;
            assert_string_equal(record_of(game),
                                OWN_TAGS "[Event \"test\"]\n\n1 # a\n2 # b\n3 *\n");
        }
        kalah_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_failed_allocation_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
