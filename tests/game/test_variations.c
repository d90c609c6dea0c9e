#include "games.h"

static void assert_moves(const kalah_game *game, const char *moves)
{
    char line[256];
    snprintf(line, sizeof line, "%s\n", moves);
    assert_string_equal(MOVES_OF(game), line);
}

static void another_move_starts_a_variation(void **state)
{
    kalah_game *game = game_from("3-6 2-1 # kept\n5");
    uint8_t pits[KALAH_MAX_MOVES];
    (void)state;
    kalah_game_seek(game, 3);
    assert_int_equal(kalah_game_play(game, 2), KALAH_ERROR_EMPTY_PIT);
    assert_int_equal(kalah_text_play(game, "3 5", 3, NULL), KALAH_OK);
    assert_string_equal(record_of(game),
                        OWN_TAGS "[CurrentLine \"3-6 2-3 5\"]\n\n3-6 2-1 # kept\n(2-3 5) 5 *\n");
    assert_true(kalah_game_total_moves(game) == 7 && kalah_game_shared_with_main(game) == 3);
    assert_int_equal(kalah_game_branches(game, 3, pits), 2);
    assert_memory_equal(pits, "\1\3", 2);
    assert_int_equal(kalah_game_branch_moves(game, 3, 1, pits, 1), 2);
    assert_memory_equal(pits, "\1\3", 2);

    assert_int_equal(kalah_game_promote(game), KALAH_OK);
    assert_string_equal(record_of(game), OWN_TAGS "\n3-6 2-3 (2-1 # kept\n5) 5 *\n");
    assert_int_equal(kalah_game_enter(game, 3, 4), KALAH_ERROR_NO_SUCH_BRANCH);
    assert_int_equal(kalah_game_enter(game, 3, 1), KALAH_OK);
    assert_true(kalah_game_played(game) == 4 && kalah_game_length(game) == 5);
    assert_int_equal(kalah_game_enter_main(game), KALAH_OK);
    assert_true(kalah_game_played(game) == 3 && kalah_game_move_at(game, 3) == 3);
    assert_int_equal(kalah_game_delete(game, 3, 3), KALAH_OK);
    assert_int_equal(kalah_game_delete(game, 3, 3), KALAH_ERROR_NO_SUCH_BRANCH);
    assert_moves(game, "3-6 2-1 # kept\n5 *");
    kalah_game_destroy(game);
}

static void a_variation_replaces_the_word_before_it(void **state)
{
    static const char *const forms[][2] = {
        {"[Format \"2\"]\n3-6 2-1 (2-3 5) 5 *", "3-6 2-1 (2-3 5) 5 *"},
        {"3 6 2 1 (3 5) 5", "3-6 2-1 (2-3 5) 5 *"},
        {"3-6 2-1(2-3 5)5", "3-6 2-1 (2-3 5) 5 *"},
        {"1. 3-6 2-1 (1... 2-3 2. 5) 2. 5", "3-6 2-1 (2-3 5) 5 *"},
        {"1) 3-6 2-1 (2-3)\n2) 5", "3-6 2-1 (2-3) 5 *"},
        {"(3-6, 2-1 (2-3, 5), 5)", "3-6 2-1 (2-3 5) 5 *"},
        {"3-6 2-1 （2–3 5） 5 ＊", "3-6 2-1 (2-3 5) 5 *"},
        {"3-6 2-1 (3 5)", "3-6 2-1 (3 5) *"},
        {"3 (4) 6 (5)", "3-6 (4) (3-5) *"},
        {"3 (4)-6 (5)", "3-6 (4) (5) *"},
        {"3 (3-5) 6", "3-6 (3-5) *"},
        {"1 (2 (4)) (2 3)", "1 (2 3) (4) *"},
        {"3-6 (# why\n3-5 2) # so\n2", "3-6\n# so\n(3-5\n# why\n2) 2 *"},
        {"[Position 1,0,1,0/2,5,0,0/s] 3-1 (1 1 3) 7-2", "3-1 (1 1 3) 7-2"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        kalah_game *game = game_from(forms[i][0]);
        assert_moves(game, forms[i][1]);
        assert_int_equal(kalah_game_played(game), kalah_game_shared_with_main(game));
        kalah_game_destroy(game);
    }
}

static void typed_moves_pass_over_variations(void **state)
{
    kalah_game *game = game_from("3");
    (void)state;
    assert_int_equal(kalah_text_play(game, "6 (5 1) 2 *", 11, NULL), KALAH_OK);
    assert_moves(game, "3-6 2 *");
    kalah_game_destroy(game);
}

static void a_correction_keeps_the_later_moves_that_are_legal(void **state)
{
    kalah_game *game = game_from("[Format 1] 1 1 # good\n2 (4) 3 6 3");
    size_t dropped = 9;
    (void)state;
    assert_int_equal(kalah_game_correct(game, 2, 1, &dropped), KALAH_ERROR_EMPTY_PIT);
    assert_int_equal(kalah_game_correct(game, 0, 1, &dropped), KALAH_OK);
    assert_true(dropped == 0 && kalah_game_total_moves(game) == 7);

    assert_int_equal(kalah_game_correct(game, 0, 2, &dropped), KALAH_OK);
    assert_true(dropped == 4 && kalah_game_played(game) == 2);
    assert_moves(game, "2 (1 1 # good\n2-3 (4) 6 3) 1 # good\n*");
    kalah_game_destroy(game);
}

static void correcting_a_variation_leaves_the_main_line(void **state)
{
    kalah_game *game = game_from("[CurrentLine \"4 3 1\"] 4 3 5 (1) 1");
    (void)state;
    assert_int_equal(kalah_game_correct(game, 1, 4, NULL), KALAH_OK);
    assert_moves(game, "4 3-5 (4 1) (3-1) 1 *");
    kalah_game_destroy(game);
}

static kalah_status read_nested(size_t depth)
{
    char *text = test_malloc(4 * depth + 2), *end = text;
    kalah_game *game = NULL;
    *end++ = '1';
    for (size_t i = 0; i < depth; i++, end += 3)
        memcpy(end, " (2", 4);
    memset(end, ')', depth);
    const kalah_status status = kalah_record_read(&game, KALAH_STANDARD, text, 4 * depth + 1, NULL);
    kalah_game_destroy(game);
    test_free(text);
    return status;
}

static void the_limit_on_nesting_is_exact(void **state)
{
    (void)state;
    assert_int_equal(read_nested(KALAH_MAX_NESTING), KALAH_OK);
    assert_int_equal(read_nested(KALAH_MAX_NESTING + 1), KALAH_ERROR_TOO_LONG);
    assert_int_equal(read_nested(200000), KALAH_ERROR_TOO_LONG);
}

/* The legal pit, other than `except`, that gains the fewest stones; 0 if there is none. */
static int slowest_move(const kalah_position *position, int except)
{
    int slowest = 0, least = KALAH_MAX_STONES + 1;
    for (int pit = position->pits; pit >= 1; pit--) {
        kalah_summary move;
        if (pit != except && kalah_move_summary(position, pit, &move) == KALAH_OK &&
            move.gained < least) {
            slowest = pit;
            least = move.gained;
        }
    }
    return slowest;
}

static void a_tree_too_deep_to_read_is_not_written(void **state)
{
    kalah_position position = start_of(KALAH_NO_CAPTURE, 12, 10);
    kalah_game *game = NULL;
    (void)state;
    assert_int_equal(kalah_game_create(&game, &position), KALAH_OK);
    for (int depth = 0; depth <= KALAH_MAX_NESTING;) {
        assert_int_equal(kalah_record_write(game, NULL, 0, NULL), KALAH_ERROR_BUFFER);
        const int pit = slowest_move(&position, 0), other = slowest_move(&position, pit);
        if (other) {
            assert_int_equal(kalah_game_play(game, other), KALAH_OK);
            kalah_game_seek(game, kalah_game_played(game) - 1);
            depth++;
        }
        assert_int_equal(kalah_game_play(game, pit), KALAH_OK);
        kalah_game_current(game, &position);
    }
    assert_int_equal(kalah_record_write(game, NULL, 0, NULL), KALAH_ERROR_TOO_LONG);
    kalah_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_move_starts_a_variation),
        cmocka_unit_test(a_variation_replaces_the_word_before_it),
        cmocka_unit_test(typed_moves_pass_over_variations),
        cmocka_unit_test(a_correction_keeps_the_later_moves_that_are_legal),
        cmocka_unit_test(correcting_a_variation_leaves_the_main_line),
        cmocka_unit_test(the_limit_on_nesting_is_exact),
        cmocka_unit_test(a_tree_too_deep_to_read_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
