/* Other people's notation: what is read, what is doubted, and what stays quiet. */
#include "games.h"

#define START "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"

/* Both end at once: 7 to 2 for South, and 1 all. */
#define WON "[Position \"1,0,1,0/2,5,0,0/s\"] 3-1 "
#define DRAWN "[Position \"1,0/1,0/s\"] 1 "

static kalah_fault fault;

static kalah_status read_as(const char *text, kalah_numbering numbering, const char *moves)
{
    kalah_game *game = NULL;
    kalah_text_options options = {.numbering = (uint8_t)numbering};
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
    if (status != KALAH_OK || fault.doubt || *fault.cause)
        fail_msg("%s: %s", text, fault.cause);
}

static void every_numbering_reads_the_same_game(void **state)
{
    static const char *const forms[] = {"3-6 2-1 5", "2-5 1-0 4", "1. 3-6 8-7 2. 5", "3-6 9-8 5.",
                                        "1. c f B A 2. e."};
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(forms); i++) {
        assert_quiet(read_as(forms[i], (kalah_numbering)i, "3-6 2-1 5"), forms[i]);
        assert_quiet(read_as(OWN_TAGS "3-6 2-1 5", (kalah_numbering)i, "3-6 2-1 5"),
                     "a saved game");
    }
    assert_null(kalah_numbering_name((kalah_numbering)COUNT_OF(forms)));
    assert_int_equal(read_as("", (kalah_numbering)COUNT_OF(forms), NULL), KALAH_ERROR_ARGUMENT);
}

static void any_game_reads_quietly_under_any_numbering(void **state)
{
    uint64_t seed = 3;
    (void)state;
    for (int round = 0; round < 1000; round++) {
        kalah_position start = random_any_position(&seed, 100);
        kalah_game *game = random_game(&seed, start), *copy;
        assert_quiet(read_as(record_of(game), KALAH_NUMBERING_OWN, NULL), record_of(game));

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

static void a_doubt_changes_no_result(void **state)
{
    static const struct {
        const char *text, *moves;
        kalah_doubt doubt;
        const char *cause;
    } texts[] = {
        {"2-5", "2 5", KALAH_DOUBT_NUMBERING, "pit 2 earns no extra turn"},
        {"4-1", "4 1", KALAH_DOUBT_NUMBERING, "pit 4 earns no extra turn"},
        {"3-6 2-1-5 1", "3 6 2 1 5 1", KALAH_DOUBT_NUMBERING, "pit 1 earns no extra turn"},
        {"1,2,4\n2,5,1", "1 2 4 2 5 1", KALAH_DOUBT_COUNTING, "lines begin 1, 2, ..."},
        {"3. 6 2-1 5", "6 2 1 5", KALAH_DOUBT_COUNTING, "start at 1"},
        {"[Variant \"avalanche\"] 1", "1", KALAH_DOUBT_TAG, "Variant is not read; only Rules is"},
        {"[rule avalanche] 1", "1", KALAH_DOUBT_TAG, "[Rules"},
        {"[Stones 3] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[Pits 4] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[First north] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[FEN x] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[Postion x] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[Positoin x] 1", "1", KALAH_DOUBT_TAG, "[Position"},
        {"[Position \"4,4,4,4,4,4/4,4,4,4,4,4/s\"] 1", "1", KALAH_DOUBT_KALAHS,
         "5 pits a side, not 6"},
        {"# Notes\n## More", "", KALAH_DOUBT_NO_GAME, "no moves"},
        {"[3,6,2]", "", KALAH_DOUBT_NO_GAME, "no moves"},
        {"", "", KALAH_DOUBT_NO_GAME, "empty"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        kalah_status status = read_as(texts[i].text, KALAH_NUMBERING_OWN, texts[i].moves);
        if (status != KALAH_OK || fault.doubt != texts[i].doubt ||
            !strstr(fault.cause, texts[i].cause))
            fail_msg("%s: doubt %d: %s", texts[i].text, fault.doubt, fault.cause);
    }
}

static void ordinary_text_is_not_doubted(void **state)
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
        "\"3-6\",\"2-1\"",
        "'3-6', '2-1'",
        "[South \"Ann\"]",
        "[Rules standard] [Variant standard] [Result *] [Round 2] [Date 2020] 1",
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
        assert_quiet(read_as(texts[i], KALAH_NUMBERING_OWN, NULL), texts[i]);

    cases rows;
    kalah_position position;
    for (cases_open(&rows, "solved.tsv"); cases_next(&rows);)
        assert_quiet(
            kalah_text_position_as(&position, NULL, rows.field[1], strlen(rows.field[1]), &fault),
            rows.field[1]);
}

static void a_refusal_names_its_likely_cause(void **state)
{
    enum { ZERO = 2, CONTINUED = 4, RING = 8, LETTERS = 16 };
    static const struct {
        const char *text;
        kalah_numbering numbering;
        unsigned fitting;
        const char *cause;
    } texts[] = {
        {"2-5 1-0 4", KALAH_NUMBERING_OWN, ZERO,
         "no pit 0; the pits are 1 to 6; likely because pit 2 earns"},
        {"6 11 4 12", KALAH_NUMBERING_OWN, CONTINUED | RING, "no pit 11"},
        {"c f B", KALAH_NUMBERING_OWN, LETTERS, "expected a pit's number"},
        {"3-6 2", KALAH_NUMBERING_RING, 1, "no pit 2; North's pits are 8 to 13"},
        {"c g", KALAH_NUMBERING_LETTERS, 0, "no pit g; the pits are a to f"},
        {"c c", KALAH_NUMBERING_LETTERS, 0, "South's pit c is empty"},
        {"cab", KALAH_NUMBERING_LETTERS, 0, "expected a pit's letter, not \"cab\""},
        {"3", KALAH_NUMBERING_LETTERS, 0, "expected a pit's letter, not \"3\""},
        {OWN_TAGS "0", KALAH_NUMBERING_FROM_ZERO, 0, "a Format tag rules out"},
        {OWN_TAGS "3-6 8-7", KALAH_NUMBERING_OWN, 0, "a Format tag rules out"},
        {"3-6 2-1 5 1-0", KALAH_NUMBERING_OWN, 0, "is not over; remove"},
        {"1,2,1\n2,5,1", KALAH_NUMBERING_OWN, 0, "is empty; likely because the lines begin 1, 2"},
        {WON "2-7", KALAH_NUMBERING_OWN, 0, "wrong result: with South first, it is 7-2 or 1-0"},
        {WON "0-1", KALAH_NUMBERING_OWN, 0, "wrong result"},
        {WON "7-2 3", KALAH_NUMBERING_OWN, 0, "wrong result"},
        {DRAWN "1-0", KALAH_NUMBERING_OWN, 0, "wrong result"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (read_as(texts[i].text, texts[i].numbering, NULL) == KALAH_OK ||
            !strstr(fault.cause, texts[i].cause) || fault.numberings != texts[i].fitting)
            fail_msg("%s: numberings %d: %s", texts[i].text, fault.numberings, fault.cause);
}

static void a_width_checks_a_board_and_may_supply_its_kalahs(void **state)
{
    static const struct {
        uint8_t pits;
        kalah_doubt doubt;
        const char *text, *read, *cause; /* `read` is null for a refusal */
    } texts[] = {
        {0, KALAH_DOUBT_KALAHS, "3 5 2 6 4 2 / 5 4 6 3 2 2 / s", "3,5,2,6,4,2/5,4,6,3,2,2/s", ""},
        {0, KALAH_DOUBT_KALAHS, "5,5,5,5,5,5/5,5,5,5,5,5/s", "5,5,5,5,5,5/5,5,5,5,5,5/s", ""},
        {0, KALAH_DOUBT_NONE, "4,0,5,5,5,1/4,4,4,4,4,0/s", "4,0,5,5,5,1/4,4,4,4,4,0/s", ""},
        {5, KALAH_DOUBT_NONE, "4,4,4,4,4,4/4,4,4,4,4,4/s", "4,4,4,4,4,4/4,4,4,4,4,4/s", ""},
        {6, KALAH_DOUBT_NONE, "0,0,0,0,0,1/5,4,6,3,2,2/n", "0,0,0,0,0,1,0/5,4,6,3,2,2,0/n", ""},
        {1, KALAH_DOUBT_NONE, "3/2/s", "3,0/2,0/s", ""},
        {6, KALAH_DOUBT_NONE, "4,4,4,4,4,4,0 | 4,4,4,4,4,4,0 | South", START, ""},
        {6, KALAH_DOUBT_NONE, "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>", START, ""},
        {4, KALAH_DOUBT_NONE, START, NULL, "6 pits a side, not 4"},
        {2, KALAH_DOUBT_NONE, "1,2/3,x/s", NULL, "not \"x\""},
        {2, KALAH_DOUBT_NONE, "1,2/3,4,0/s", NULL, "rows differ in length; the form is " START},
        {0, KALAH_DOUBT_NONE, "1,0/1,0/southern", NULL, "the form " START},
        {0, KALAH_DOUBT_NONE, "4 4 4 4 4 4 0 4 4 4 4 4 4 0", NULL, "programs differ"},
        {6, KALAH_DOUBT_NONE, "[0,4,4,4,4,4,4,0,4,4,4,4,4,4]", NULL, "as in " START},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        kalah_position position = position_from("standard", "1,0/1,0/s");
        kalah_position expected =
            position_from("standard", texts[i].read ? texts[i].read : "1,0/1,0/s");
        kalah_status status =
            kalah_text_position_as(&position, &(kalah_text_options){.pits = texts[i].pits},
                                   texts[i].text, strlen(texts[i].text), &fault);
        if ((status == KALAH_OK) != (texts[i].read != NULL) || fault.doubt != texts[i].doubt ||
            !strstr(fault.cause, texts[i].cause))
            fail_msg("%s: doubt %d: %s", texts[i].text, fault.doubt, fault.cause);
        assert_same_position(&position, &expected);
    }
}

static void the_plain_readers_keep_doubts_to_themselves(void **state)
{
    kalah_game *game = game_from("");
    (void)state;
    fault = (kalah_fault){.cause = "untouched"};
    assert_int_equal(kalah_text_play(game, "2-5", 3, &fault), KALAH_OK);
    assert_string_equal(fault.cause, "untouched");
    assert_int_equal(kalah_text_play_as(game, &(kalah_text_options){.pits = 13}, "", 0, NULL),
                     KALAH_ERROR_ARGUMENT);
    kalah_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_numbering_reads_the_same_game),
        cmocka_unit_test(any_game_reads_quietly_under_any_numbering),
        cmocka_unit_test(a_doubt_changes_no_result),
        cmocka_unit_test(ordinary_text_is_not_doubted),
        cmocka_unit_test(a_refusal_names_its_likely_cause),
        cmocka_unit_test(a_width_checks_a_board_and_may_supply_its_kalahs),
        cmocka_unit_test(the_plain_readers_keep_doubts_to_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
