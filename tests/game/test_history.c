#include "games.h"

static void undo_and_redo_visit_every_position(void **state)
{
    uint64_t seed = 1;
    (void)state;
    for (int round = 0; round < 50; round++) {
        kalah_position position = random_any_position(&seed, 120);
        kalah_game *game = random_game(&seed, position);
        size_t length = kalah_game_length(game);
        assert_int_equal(kalah_game_seek(game, 0), KALAH_OK);
        for (size_t i = 0; i < length; i++) {
            kalah_position stored;
            assert_int_equal(kalah_game_current(game, &stored), KALAH_OK);
            assert_same_position(&stored, &position);
            position = after_move(&position, kalah_game_move_at(game, i));
            assert_int_equal(kalah_game_play(game, kalah_game_move_at(game, i)), KALAH_OK);
            assert_int_equal(kalah_game_played(game), i + 1);
            assert_int_equal(kalah_game_length(game), length);
        }
        assert_int_equal(kalah_game_move_at(game, length), 0);
        assert_int_equal(kalah_game_play(game, 1), KALAH_ERROR_GAME_OVER);
        kalah_game_destroy(game);
    }
}

static void tags_are_set_replaced_and_listed(void **state)
{
    kalah_game *game = game_from("[event \"first\"] 3");
    const char *name, *value;
    (void)state;
    assert_int_equal(kalah_game_set_tag(game, "South", "Анна"), KALAH_OK);
    assert_int_equal(kalah_game_set_tag(game, "Event", "second"), KALAH_OK);
    assert_int_equal(kalah_game_set_tag(game, "South", kalah_game_tag(game, "SOUTH")), KALAH_OK);
    assert_string_equal(record_of(game), OWN_TAGS "[Event \"second\"]\n[South \"Анна\"]\n\n3 *\n");
    assert_true(kalah_game_tag_at(game, 4, &name, &value));
    assert_string_equal(name, "South");
    assert_string_equal(value, "Анна");
    assert_false(kalah_game_tag_at(game, 5, NULL, NULL));
    assert_null(kalah_game_tag(game, "North"));

    static const char *const refused[][2] = {{"rules", "avalanche"}, {"", "x"},     {"A B", "x"},
                                             {"A", "\033[2J"},       {"A", "a\nb"}, {"A", "\xFF"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(kalah_game_set_tag(game, refused[i][0], refused[i][1]),
                         KALAH_ERROR_ARGUMENT);
    kalah_game_destroy(game);
}

static void tags_and_comments_are_removed(void **state)
{
    kalah_game *game = game_from("[Note a] # on a tag\n[Site b] [note c] 3 #first\n# second");
    const char *name;
    (void)state;
    assert_true(kalah_game_tag_at(game, 3, &name, NULL));
    assert_int_equal(kalah_game_remove_tag(game, name), KALAH_OK);
    assert_int_equal(kalah_game_remove_tag(game, "Missing"), KALAH_OK);
    assert_int_equal(kalah_game_remove_tag(game, "rules"), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_set_tag(game, "CurrentLine", "3"), KALAH_ERROR_ARGUMENT);

    assert_string_equal(kalah_game_comment(game, 0, 0), "on a tag");
    assert_string_equal(kalah_game_comment(game, 1, 0), "first");
    assert_null(kalah_game_comment(game, 1, 2));
    assert_int_equal(kalah_game_add_comment(game, 1, "third (4) *  "), KALAH_OK);
    assert_int_equal(kalah_game_add_comment(game, 1, "two\nlines"), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_remove_comment(game, 1, 1), KALAH_OK);
    assert_int_equal(kalah_game_remove_comment(game, 1, 2), KALAH_ERROR_ARGUMENT);
    assert_string_equal(record_of(game),
                        OWN_TAGS "# on a tag\n[Site \"b\"]\n\n3 #first\n# third (4) *\n*\n");
    kalah_game_destroy(game);
}

static void typed_moves_are_played_all_or_none(void **state)
{
    kalah_game *game = game_from("3");
    kalah_fault fault;
    (void)state;
    assert_int_equal(kalah_text_play(game, "6 2 2", 5, &fault), KALAH_ERROR_EMPTY_PIT);
    assert_string_equal(fault.cause, "move 3: North's pit 2 is empty");
    assert_int_equal(fault.move, 3);
    assert_int_equal(fault.pit, 2);
    assert_int_equal(kalah_game_length(game), 1);
    assert_int_equal(kalah_text_play(game, "6 2 2", 3, NULL), KALAH_OK);
    assert_int_equal(kalah_game_played(game), 3);
    kalah_game_destroy(game);
}

static void nulls_and_nonsense_are_refused(void **state)
{
    kalah_game *game = game_from("3"), *made = NULL;
    kalah_position position = position_at(game, 0);
    char text[8] = "intact";
    size_t needed = 0;
    (void)state;
    const kalah_status refusals[] = {
        kalah_game_create(NULL, &position),
        kalah_game_create(&made, NULL),
        kalah_game_play(NULL, 1),
        kalah_game_current(NULL, &position),
        kalah_game_seek(NULL, 0),
        kalah_game_seek(game, 2),
        kalah_game_position(game, 2, &position),
        kalah_game_position(game, 0, NULL),
        kalah_game_set_tag(NULL, "A", "b"),
        kalah_game_set_tag(game, NULL, "b"),
        kalah_game_set_tag(game, "A", NULL),
        kalah_game_remove_tag(NULL, "A"),
        kalah_game_remove_tag(game, NULL),
        kalah_game_add_comment(NULL, 0, "a"),
        kalah_game_add_comment(game, 2, "a"),
        kalah_game_add_comment(game, 0, NULL),
        kalah_game_remove_comment(NULL, 0, 0),
        kalah_game_enter(NULL, 0, 3),
        kalah_game_enter_main(NULL),
        kalah_game_promote(NULL),
        kalah_game_main_end(game, NULL),
        kalah_game_delete(NULL, 0, 3),
        kalah_game_correct(NULL, 0, 3, NULL),
        kalah_game_correct(game, 1, 6, NULL),
        kalah_record_save(NULL, "game", NULL),
        kalah_record_save(game, NULL, NULL),
        kalah_file_save("game", NULL, 0, NULL, NULL, NULL),
        kalah_record_read(NULL, KALAH_STANDARD, "", 0, NULL),
        kalah_record_read(&made, KALAH_STANDARD, NULL, 1, NULL),
        kalah_record_write(NULL, text, sizeof text, NULL),
        kalah_record_write(game, NULL, 1, NULL),
        kalah_text_position(NULL, KALAH_STANDARD, "", 0, NULL),
        kalah_text_play(NULL, "1", 1, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_int_equal(refusals[i], KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_played(NULL) + kalah_game_length(NULL), 0);
    assert_int_equal(kalah_game_move_at(NULL, 0), 0);
    assert_int_equal(kalah_game_total_moves(NULL) + kalah_game_shared_with_main(NULL) +
                         kalah_game_branches(NULL, 0, NULL) +
                         kalah_game_branch_moves(NULL, 0, 3, NULL, 0),
                     0);
    assert_null(kalah_game_comment(NULL, 0, 0));
    assert_null(kalah_game_tag(NULL, "Rules"));
    assert_int_equal(kalah_game_play(game, -1), KALAH_ERROR_NO_SUCH_PIT);
    assert_int_equal(kalah_record_read(&made, (kalah_rules)RULE_SETS, "", 0, NULL),
                     KALAH_ERROR_RULES);
    position.pits = 200;
    assert_int_equal(kalah_game_create(&made, &position), KALAH_ERROR_PITS);
    assert_null(made);

    assert_int_equal(kalah_record_write(game, text, sizeof text, &needed), KALAH_ERROR_BUFFER);
    assert_string_equal(text, "intact");
    assert_int_equal(needed, strlen(record_of(game)) + 1);
    kalah_game_destroy(game);
    kalah_game_destroy(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_visit_every_position),
        cmocka_unit_test(tags_are_set_replaced_and_listed),
        cmocka_unit_test(tags_and_comments_are_removed),
        cmocka_unit_test(typed_moves_are_played_all_or_none),
        cmocka_unit_test(nulls_and_nonsense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
