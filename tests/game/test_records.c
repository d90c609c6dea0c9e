#include "games.h"

#include <stdlib.h>

static const char *sample(const char *path)
{
    static char text[1024];
    text[load_bytes(path, (uint8_t *)text, sizeof text - 1)] = '\0';
    return text;
}

static void the_sample_of_format_1_is_written_back_whole(void **state)
{
    char text[1024];
    (void)state;
    kalah_game *game = game_from(sample(SAMPLES "/format-1.kalah"));
    kalah_position end = position_at(game, kalah_game_played(game));
    kalah_position expected = position_from("empty-capture", "1,6,0,6,5,4,1/3,3,3,0,0,1,3/n");
    assert_same_position(&end, &expected);
    assert_string_equal(kalah_game_tag(game, "South"), "Иван \"Камень\" Петров");
    assert_string_equal(kalah_game_tag(game, "Site"), "C:\\Games");

    /* Only the format's number and the end mark differ. */
    const char *old = sample(SAMPLES "/format-1.kalah");
    snprintf(text, sizeof text, "%.*s *\n", (int)strlen(old) - 1, old);
    strstr(text, "[Format \"1")[strlen("[Format \"")] = '2';
    assert_string_equal(record_of(game), text);
    kalah_game_destroy(game);
}

static void a_users_tag_named_current_line_in_format_1_is_kept(void **state)
{
    (void)state;
    kalah_game *game = game_from("[Format \"1\"] [CurrentLine \"hello\"] 3-6 2-1");
    assert_int_equal(kalah_game_played(game), 4);
    kalah_game *again = game_from(record_of(game));
    assert_string_equal(kalah_game_tag(again, "OldCurrentLine"), "hello");
    kalah_game_destroy(again);
    kalah_game_destroy(game);
}

static void the_sample_of_format_2_is_written_back_unchanged(void **state)
{
    (void)state;
    const char *text = sample(SAMPLES "/format-2.kalah");
    kalah_game *game = game_from(text);
    assert_int_equal(kalah_game_total_moves(game), 12);
    assert_int_equal(kalah_game_played(game), 5);
    assert_int_equal(kalah_game_shared_with_main(game), 3);
    assert_string_equal(record_of(game), text);
    kalah_game_destroy(game);
}

static void records_as_people_type_them_read_like_a_clean_one(void **state)
{
    static const char *const forms[] = {
        "3-6 2-1 5",
        "3,6,2,1,5\n",
        "3\n6\n2\n1\n5",
        "3; 6; 2; 1; 5.",
        "\xEF\xBB\xBF[Format \"1\"]\r\n\r\n3-6 2-1\r\n5\r\n",
        "[Format \"1\"]\r3-6\r2-1 5\x1A",
        "[FORMAT \"1\"]\n[rules \"STANDARD\"] 3 6 2 1 5",
        "[position \"4,4,4,4,4,4,0/4,4,4,4,4,4,0/S\"] 3 6 2 1 5",
        "[Format “1”]\n[Rules «standard»]\n3–6 2—1 5",
        "[Format 1] [Rules: 'standard']\n3 - 6, 2 - 1, 5",
        "[Rules\u00A0\"standard\"]\n3-6\u00A02-1\u00A05\u00A0",
        "\n\n\t[ Rules\t\" standard \" ]\t\n\n\n\t3-6\t2-1\t5\t\n\n",
        "[Position \"4, 4, 4, 4, 4, 4, 0 / 4, 4, 4, 4, 4, 4, 0 / s\"]\n3-6 2-1 5",
        "[Position \"<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>\"]\n3-6 2-1 5",
        "1. 3-6 2-1 2. 5",
        "1.3-6 2.2-1 3.5",
        "1) 3-6\n2) 2-1\n3) 5\n",
        "1. 3-6 1... 2-1 2. 5",
        "1. 3 2. 6 3. 2 4. 1 5. 5",
        "1. 3-6 2-1\n2. 5\n3.\n",
        "３－６　２－１　５",
        "3-6 2-1 5 *",
        "(3, 6, 2, 1, 5) *",
        "[Format 2]\r\n1. 3-6 2-1 2. 5*\r\n\r\n",
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        kalah_game *game = game_from(forms[i]);
        assert_string_equal(record_of(game), OWN_TAGS "\n3-6 2-1 5 *\n");
        kalah_game_destroy(game);
    }
}

static void text_that_is_not_utf8_is_refused(void **state)
{
    /* Windows-1250, UTF-16 with and without its mark, a surrogate, and a character cut short. */
    static const char texts[][13] = {"3\n# \xA3ukasz",
                                     "\xFF\xFE"
                                     "3",
                                     "3\0 \0"
                                     "6",
                                     "# \xED\xA0\x80", "# 123456789\xC5"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        kalah_game *game = NULL;
        kalah_fault fault;
        assert_int_equal(kalah_record_read(&game, KALAH_STANDARD, texts[i],
                                           i == 2 ? 5 : strlen(texts[i]), &fault),
                         KALAH_ERROR_ENCODING);
        assert_non_null(strstr(fault.cause, "save it as UTF-8"));
        assert_int_equal(fault.line, i == 0 ? 2 : 1);
    }
}

static void faults_name_their_line_and_cause(void **state)
{
    static const struct {
        const char *text;
        kalah_status status;
        size_t line;
        const char *cause;
    } faults[] = {
        {"[South \"a\"]\r\n\r\n3-6\r\n2-2", KALAH_ERROR_EMPTY_PIT, 4,
         "move 4: North's pit 2 is empty"},
        {"3 7", KALAH_ERROR_NO_SUCH_PIT, 1, "move 2: there is no pit 7"},
        {"36", KALAH_ERROR_NO_SUCH_PIT, 1, "no pit 36"},
        {"99999999999999999999999", KALAH_ERROR_NO_SUCH_PIT, 1, "no pit 9999"},
        {"3\nsix", KALAH_ERROR_EXPECTED_NUMBER, 2, "\"six\""},
        {"[Position \"1,0/1,0/s\"]\n1 1", KALAH_ERROR_GAME_OVER, 2, "move 2"},
        {"3-6. 2-1", KALAH_ERROR_SYNTAX, 1, "remove the point"},
        {"1. 3-6 2.", KALAH_ERROR_SYNTAX, 1, "remove the point"},
        {"[Format \"3\"]\n{new}", KALAH_ERROR_FILE_NEWER, 1, "Format \"3\" is newer"},
        {"[Format \"2\"]\n3-6", KALAH_ERROR_FILE_CUT, 0, "cut short"},
        {"[Format \"2\"]\n3-6 *\n2", KALAH_ERROR_SYNTAX, 2, "more follows"},
        {"3-6\n2-1 (2-3\n5", KALAH_ERROR_SYNTAX, 2, "no closing )"},
        {"3-6 2-1 (2-3 *)", KALAH_ERROR_SYNTAX, 1, "more follows"},
        {"3-6 (4) ) 2", KALAH_ERROR_SYNTAX, 1, "closes no variation"},
        {"3 (3-6 2-1)", KALAH_ERROR_AMBIGUOUS, 1, "past the end of the game"},
        {"3-6 ()", KALAH_ERROR_SYNTAX, 1, "must end with a move"},
        {"3-6 ((4))", KALAH_ERROR_SYNTAX, 1, "must follow the move"},
        {"3-6 (a good move)", KALAH_ERROR_EXPECTED_NUMBER, 1, "a pit's number"},
        {"3 6 2 1 (2)", KALAH_ERROR_EMPTY_PIT, 1,
         "move 4: North's pit 2 is empty, in the variation"},
        {"1) 3-6 2) 2-1 (2-3 3) 5)", KALAH_ERROR_AMBIGUOUS, 1, "or end the variation"},
        {"[CurrentLine 4] 3 (5)", KALAH_ERROR_NO_SUCH_BRANCH, 1, "CurrentLine"},
        {"[CurrentLine x] 3 (5)", KALAH_ERROR_NO_SUCH_BRANCH, 1, "CurrentLine"},
        {"\n[Rules \"oware\"]", KALAH_ERROR_RULES, 2, "\"oware\""},
        {"[Rules \"standard\"]\n[Rules \"avalanche\"]", KALAH_ERROR_SYNTAX, 2, "second Rules"},
        {"[South \"open\n3", KALAH_ERROR_SYNTAX, 1, "[Name \"value\"]"},
        {"3\n[South \"late\"]", KALAH_ERROR_SYNTAX, 2, "one game"},
        {"[Position \"4,4,0/4,0/s\"]", KALAH_ERROR_UNEQUAL_ROWS, 1, "rows differ"},
        {"[Position \"200,0/89,0/s\"]", KALAH_ERROR_STONES, 1, "288"},
        {"[Position \"4,1 2,0/4,4,4,0/s\"]", KALAH_ERROR_SYNTAX, 1, "expected"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        kalah_game *game = NULL;
        kalah_fault fault = {0};
        kalah_status status = kalah_record_read(&game, KALAH_STANDARD, faults[i].text,
                                                strlen(faults[i].text), &fault);
        if (status != faults[i].status || fault.line != faults[i].line ||
            !strstr(fault.cause, faults[i].cause))
            fail_msg("%s: status %d, line %d: %s", faults[i].text, status, (int)fault.line,
                     fault.cause);
        assert_null(game);
    }
}

static void positions_are_as_forgiving(void **state)
{
    static const char *const forms[] = {"\uFEFF1,2,3/4,5,6/N\r\n",
                                        "\"1\",\"2\",\"3/4\",\"5\",\"6/n\"",
                                        "“1, 2,\u00A03 / 4, 5, 6 / n”",
                                        "1 2 3 / 4 5 6 / n",
                                        "1;2;3/4;5;6/n;;",
                                        "\t1,2,3/4,5,6/n # note"};
    kalah_position position, expected = position_from("standard", "1,2,3/4,5,6/n");
    kalah_fault fault;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_int_equal(kalah_text_position_as(&position, &(kalah_text_options){.pits = 2},
                                                forms[i], strlen(forms[i]), NULL),
                         KALAH_OK);
        assert_same_position(&position, &expected);
    }
    assert_int_not_equal(kalah_text_position(&position, KALAH_STANDARD, " # a", 4, &fault),
                         KALAH_OK);
    assert_true(fault.blank);
    assert_int_not_equal(kalah_text_position(&position, KALAH_STANDARD, "1,x", 3, &fault),
                         KALAH_OK);
    assert_false(fault.blank);
    assert_int_equal(fault.column, 3);
    assert_int_not_equal(
        kalah_text_position(&position, KALAH_STANDARD, "#REF!,0/1,0/s", 13, &fault), KALAH_OK);
    assert_false(fault.blank);
}

static void control_codes_do_not_survive(void **state)
{
    kalah_game *game = game_from("[South \"a\033[2Jb\a\xC2\x9B\"] # \033]0;x");
    kalah_fault fault;
    (void)state;
    assert_string_equal(kalah_game_tag(game, "South"), "a\uFFFD[2Jb\uFFFD\uFFFD");
    assert_null(strchr(record_of(game), '\033'));
    assert_int_not_equal(kalah_text_play(game, "\033[2J", 4, &fault), KALAH_OK);
    assert_null(strchr(fault.cause, '\033'));
    assert_int_equal(kalah_text_play(game, "3 6\0 2", 6, &fault), KALAH_ERROR_ENCODING);
    kalah_game_destroy(game);
}

static void the_size_limit_is_exact(void **state)
{
    char *text = test_malloc(KALAH_TEXT_MAX_BYTES + 1);
    kalah_game *game = NULL;
    (void)state;
    memset(text, ' ', KALAH_TEXT_MAX_BYTES + 1);
    text[0] = '1';
    assert_int_equal(kalah_record_read(&game, KALAH_STANDARD, text, KALAH_TEXT_MAX_BYTES + 1, NULL),
                     KALAH_ERROR_TOO_LONG);
    assert_int_equal(kalah_record_read(&game, KALAH_STANDARD, text, KALAH_TEXT_MAX_BYTES, NULL),
                     KALAH_OK);
    kalah_game_destroy(game);
    test_free(text);
}

static void any_game_and_tag_round_trips(void **state)
{
    static const char *const pieces[] = {"\"", "\\", "]", "[", " ", "'", "”", "#", "я", "a"};
    uint64_t seed = 5;
    (void)state;
    for (int round = 0; round < 500; round++) {
        char value[64] = "";
        for (int left = random_between(&seed, 0, 6), length = 0; left > 0; left--)
            length += snprintf(value + length, 8, "%s",
                               pieces[random_between(&seed, 0, COUNT_OF(pieces) - 1)]);
        kalah_game *game = random_game(&seed, random_any_position(&seed, 100));
        assert_int_equal(kalah_game_set_tag(game, "Note", value), KALAH_OK);

        kalah_game *copy = game_from(record_of(game));
        assert_string_equal(kalah_game_tag(copy, "Note"), value);
        assert_int_equal(kalah_game_played(copy), kalah_game_played(game));
        for (size_t i = 0; i <= kalah_game_played(game); i++) {
            kalah_position read = position_at(copy, i), written = position_at(game, i);
            assert_same_position(&read, &written);
        }
        kalah_game_destroy(game);
        kalah_game_destroy(copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_written_back_whole),
        cmocka_unit_test(a_users_tag_named_current_line_in_format_1_is_kept),
        cmocka_unit_test(the_sample_of_format_2_is_written_back_unchanged),
        cmocka_unit_test(records_as_people_type_them_read_like_a_clean_one),
        cmocka_unit_test(text_that_is_not_utf8_is_refused),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(positions_are_as_forgiving),
        cmocka_unit_test(control_codes_do_not_survive),
        cmocka_unit_test(the_size_limit_is_exact),
        cmocka_unit_test(any_game_and_tag_round_trips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
