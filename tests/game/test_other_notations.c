/* Other people's notation: what is read, and what is refused with its cause. */
#include "games.h"

/* Both end at once: 7 to 2 for South, and 1 all. */
#define WON "[Position \"1,0,1,0/2,5,0,0/s\"] 3-1 "
#define DRAWN "[Position \"1,0/1,0/s\"] 1 "

static kalah_fault fault;

static kalah_status read_as(const char *text, const char *numbering, const char *moves)
{
    kalah_game *game = NULL;
    kalah_text_options options = {0};
    assert_int_equal(kalah_numbering_read(&options, numbering), KALAH_OK);
    memset(&fault, 0xff, sizeof fault);
    kalah_status status = kalah_record_read_as(&game, &options, text, strlen(text), &fault);
    if (status == KALAH_OK && moves) {
        kalah_game *expected = game_from(moves);
        assert_int_equal(kalah_game_played(game), kalah_game_played(expected));
        for (size_t i = 0; i < kalah_game_played(game); i++)
            assert_int_equal(kalah_game_move_at(game, i), kalah_game_move_at(expected, i));
        kalah_game_destroy(expected);
    }
    kalah_game_destroy(game);
    return status;
}

static void assert_quiet(kalah_status status, const char *text)
{
    if (status != KALAH_OK || fault.code || *fault.cause)
        fail_msg("%s: %s", text, fault.cause);
}

static void every_numbering_reads_the_same_game(void **state)
{
    static const char *const forms[][2] = {{"own", "3-6 2-1 5"},
                                           {"from-zero", "2-5 1-0 4"},
                                           {"continued", "1. 3-6 8-7 2. 5"},
                                           {"RING", "3-6 9-8 5."},
                                           {"letters", "1. c f B A 2. e."},
                                           {"0-5,7-12", "[2, 5, 8, 7, 4]"},
                                           {"1-6,12-7", "(3, 6, 11, 12, 5)"},
                                           {" 6 – 1, 6-1", "{4,1,5,6,2}"},
                                           {"a-f,G-L", "CF HG E"},
                                           {"a-f,f-a", "[c f, e f, e]"},
                                           {"m-r,a-f", "[o, r, b, a, q]"},
                                           {"own", "[\"3-6\", \"2-1\", \"5\"] # a list"}};
    static const char *const nonsense[] = {
        "", "roman", "0-5", "0-5,7-11", "0-5,a-f", "0-12,0-12", "0-5,7-12,", "95-100,1-6", "\xFF"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_quiet(read_as(forms[i][1], forms[i][0], "3-6 2-1 5"), forms[i][1]);
        assert_quiet(read_as(OWN_TAGS "3-6 2-1 5 *", forms[i][0], "3-6 2-1 5"), "a saved game");
    }
    kalah_text_options options = {.numbering = KALAH_NUMBERING_RANGES + 1};
    kalah_game *game;
    assert_null(kalah_numbering_name(KALAH_NUMBERING_RANGES));
    assert_int_equal(kalah_record_read_as(&game, &options, "1", 1, NULL), KALAH_ERROR_ARGUMENT);
    for (size_t i = 0; i < COUNT_OF(nonsense); i++)
        assert_int_equal(kalah_numbering_read(&options, nonsense[i]), KALAH_ERROR_ARGUMENT);
}

static void any_game_reads_quietly_under_any_numbering(void **state)
{
    uint64_t seed = 3;
    (void)state;
    for (int round = 0; round < 1000; round++) {
        kalah_position start = random_any_position(&seed, 100);
        kalah_game *game = random_game(&seed, start), *copy;
        assert_quiet(read_as(record_of(game), "own", NULL), record_of(game));

        kalah_text_options options = {.numbering = (uint8_t)(round % 5)};
        const int north_from[] = {1, 0, start.pits + 1, start.pits + 2};
        static char text[16384];
        int length = 0;
        for (size_t i = 0; i < kalah_game_played(game); i++) {
            int index = kalah_game_move_at(game, i) - 1, north = position_at(game, i).to_move;
            if (options.numbering == KALAH_NUMBERING_LETTERS)
                length += snprintf(text + length, 4, "%c ", (north ? 'A' : 'a') + index);
            else
                length += snprintf(text + length, 16, "%d ",
                                   index + (north ? north_from[round % 5] : round % 5 != 1));
        }
        assert_int_equal(kalah_game_create(&copy, &start), KALAH_OK);
        assert_quiet(kalah_text_play_as(copy, &options, text, (size_t)length, &fault), text);
        snprintf(text, sizeof text, "%s", record_of(game));
        assert_string_equal(record_of(copy), text);
        kalah_game_destroy(game);
        kalah_game_destroy(copy);
    }
}

static void ordinary_text_is_not_refused(void **state)
{
    static const char *const texts[] = {
        "3-6-2-1-5",
        "3-6-2-\n1-5",
        "- 3-6\n- 2-1\n- 5",
        "1\n2\n3",
        "1 2\n5 1",
        "1. 3-6 2-1\n2. 5",
        "1 # a-b\n2",
        "12. 3-6",
        "#####\n#Notes, #2!\n3 #1, #ход",
        "3 #почему?\n6 #ход, потом\n2 #好!\n1 #!!\n5 #?!",
        "#WOW!\n" OWN_TAGS "1 * #WOW!",
        "\"3-6\",\"2-1\"",
        "'3-6', '2-1'",
        "[South \"Ann\"]",
        "[Rules standard] [Result *] [Round 2] [Date 2020] [event x] [Site y] 1",
        "[Variant \"avalanche\"] [3,6 \"x\"] [Format 1] 1",
        OWN_TAGS "1 2 # a saved game's comments may leave its lines like this\n2 3 *",
        "[Position \"1,2,0/3,4,0/n avalanche\"] 1",
        WON "7-2",
        WON "1-0.",
        WON "7-2 1-0",
        WON "\n7 : 2 # close\n",
        DRAWN "1/2-1/2",
        DRAWN "½–½",
        DRAWN "1-1",
        DRAWN "0.5-0.5",
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_quiet(read_as(texts[i], "own", NULL), texts[i]);

    cases rows;
    kalah_position position;
    for (cases_open(&rows, "solved.tsv"); cases_next(&rows);)
        assert_quiet(
            kalah_text_position_as(&position, NULL, rows.field[1], strlen(rows.field[1]), &fault),
            rows.field[1]);
}

static void a_refusal_names_its_cause_and_the_possibilities(void **state)
{
    static const char *const texts[][3] = {
        {"2-5", "own",
         "pit 2 earns no extra turn, but a hyphen follows it; between two turns, write a space"},
        {"3-6 2-1-5 1", "own", "move 4: pit 1 earns no extra turn"},
        {"2-5 1-0 4", "own", "possibilities for its numbering are 0-5,0-5"},
        {"6 11 4 12", "own",
         "no pit 11; North's pits are 1 to 6; possibilities for its numbering are "
         "1-6,7-12 or 1-6,8-13"},
        {"c f B", "own", "not \"c\"; possibilities for its numbering are a-f,a-f or a-f,f-a"},
        {"3-6 2", "ring",
         "no pit 2; North's pits are 8 to 13; possibilities for its numbering are 1-6,1-6"},
        {"c g", "letters", "no pit g; South's pits are a to f"},
        {"c c", "letters", "South's pit c is empty"},
        {"cc", "letters", "move 2: South's pit c is empty"},
        {"hello", "letters", "expected a pit's letter, not \"hello\""},
        {"3", "letters", "expected a pit's letter, not \"3\""},
        {"1", "0-3,5-8", "the numbering is for a width of 4, and the board's is 6"},
        {OWN_TAGS "0", "from-zero", "a Format tag rules out"},
        {OWN_TAGS "3-6 8-7", "own", "a Format tag rules out"},
        {"1,2,4\n2,5,1", "own", "if those number the rounds, write \"1.\""},
        {"0;2;4\n1;5;1\n2", "from-zero", "if they are moves, join the lines"},
        {"3. 6 2-1 5", "own", "could be a move or a turn number"},
        {"#DIV/0!,6\n2,1", "own", "an error in a spreadsheet's cell"},
        {"3,6\n#N/A,1\n5", "own", "an error in a spreadsheet's cell"},
        {"1,2\n#Н/Д,3\n4", "own", "an error in a spreadsheet's cell"},
        {"1,4,1\n2,5,2\n3,,\n4,,", "own", "numbers that count up"},
        {"1,4\n1,1\n2,5\n2,2", "own", "numbers that count up"},
        {"[3, 6", "own", "no closing ]"},
        {"(1) 3", "own", "expected nothing after the list"},
        {"3-6 2-1 {2-3 5} 5", "own", "not \"{2-3\""},
        {"[[3, 6], [2, 1]]", "own", "expected a pit's number"},
        {"[Variant \"avalanche\"] 1", "own",
         "the tag Variant is not known; a game is set up by [Rules"},
        {"[Date x] [GameType \"avalanche\"] 1", "own", "the tag GameType"},
        {"[Rules standard] [Stones 3] 1", "own", "the tag Stones"},
        {"[Правила \"x\"] 1", "own", "the tag Правила"},
        {"[Position \"4,4,4,4,4,4/4,4,4,4,4,4/s\"] 1", "own", "may or may not end in their kalahs"},
        {"[Rules standard] [Position \"1,0/1,0/s avalanche\"]", "own",
         "rules are avalanche, but standard"},
        {"# Notes\n## More", "own", "there are no moves and no tags"},
        {"\xEF\xBB\xBF\r\n", "own", "the file is empty"},
        {"3-6 2-1 5 1-0", "own", "is not over; remove"},
        {WON "2-7", "own", "wrong result: with South first, it is 7-2 or 1-0"},
        {WON "0-1", "own", "wrong result"},
        {WON "7-2 3", "own", "wrong result"},
        {DRAWN "1-0", "own", "wrong result"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (read_as(texts[i][0], texts[i][1], NULL) == KALAH_OK ||
            !strstr(fault.cause, texts[i][2]))
            fail_msg("%s: %s", texts[i][0], fault.cause);
}

static void every_possibility_reads_the_whole_text(void **state)
{
    static const char *const texts[] = {"1 8", "0 7 2 11", "2-5 1-0 4", "c f h", "6 11 4 12", "7"};
    (void)state;
    int offered = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_not_equal(read_as(texts[i], "own", NULL), KALAH_OK);
        kalah_fault hint = fault;
        char *list = strstr(hint.cause, "numbering are ");
        assert_int_equal(list != NULL, hint.suggests_numbering);
        for (char *word = list ? strtok(list, " ") : NULL; word; word = strtok(NULL, " ")) {
            if (strchr(word, '-')) {
                assert_quiet(read_as(texts[i], word, NULL), word);
                offered++;
            }
        }
    }
    assert_true(offered > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_numbering_reads_the_same_game),
        cmocka_unit_test(any_game_reads_quietly_under_any_numbering),
        cmocka_unit_test(ordinary_text_is_not_refused),
        cmocka_unit_test(a_refusal_names_its_cause_and_the_possibilities),
        cmocka_unit_test(every_possibility_reads_the_whole_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
