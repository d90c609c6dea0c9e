/* Every fault's code and values, and their wording in another language. */
#include "games.h"

#include "../../src/game/text/fault_templates.h"

#include <stdio.h>

#define START "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
#define FINISHED "[Position \"1,6/1,1/s standard\"] 1 " /* South wins, 7-2 */
#define CODE(name) KALAH_FAULT_##name

typedef enum { RECORD, POSITION, UNIT } reader;

typedef struct example {
    const char *text;
    reader reader;
    kalah_fault_code codes[5]; /* of the clauses */
    const char *values;        /* of all clauses, each with a | after it */
    const char *numbering;     /* or null */
    uint8_t pits;
} example;

#define EXAMPLE(reader_, text_, ...)                                                               \
    {                                                                                              \
        .reader = (reader_), .text = (text_), .codes = __VA_ARGS__                                 \
    }

static const example examples[] = {
    EXAMPLE(POSITION, "200,0/89,0/s", {CODE(STATUS)}),
    EXAMPLE(POSITION, "4,4,0/4,0/s", {CODE(STATUS), CODE(POSITION_FORM)}),
    EXAMPLE(POSITION, "1,0/1,0/-", {CODE(STATUS), CODE(POSITION_FORM)}),
    EXAMPLE(RECORD, "3 \xFF", {CODE(NOT_UTF8)}),
    EXAMPLE(RECORD, "3,6\n#N/A,1", {CODE(SPREADSHEET_ERROR)}),

    EXAMPLE(POSITION, "", {CODE(EXPECTED_STONES), CODE(FOUND_LINE_END)}),
    EXAMPLE(POSITION, "1,0/1,0/x", {CODE(EXPECTED_POSITION), CODE(FOUND_TEXT)}, "x|"),
    EXAMPLE(RECORD, "[Rules oware]", {CODE(EXPECTED_RULES), CODE(FOUND_TEXT)}, "oware|"),
    EXAMPLE(POSITION, START " %s%n", {CODE(EXPECTED_RULES_OR_END), CODE(FOUND_TEXT)}, "%s%n|"),
    EXAMPLE(RECORD, "[Pie apple]", {CODE(EXPECTED_PIE), CODE(FOUND_TEXT)}, "apple|"),
    EXAMPLE(UNIT, START " >= 1000", {CODE(EXPECTED_BOUND), CODE(FOUND_TEXT)}, "1000|"),
    EXAMPLE(UNIT, START " >= 1 yes", {CODE(EXPECTED_ANSWER_OR_END), CODE(FOUND_TEXT)}, "yes|"),
    EXAMPLE(RECORD, "3 \033x", {CODE(EXPECTED_PIT_NUMBER), CODE(FOUND_TEXT)}, "\uFFFDx|"),
    EXAMPLE(RECORD, "3 xяяяяяяяяяяяяяяяяяяяяяяяя", {CODE(EXPECTED_PIT_NUMBER), CODE(FOUND_TEXT)},
            "xяяяяяяяяяяяяяяяяяяя|"),
    EXAMPLE(RECORD, "hello", {CODE(EXPECTED_PIT_LETTER), CODE(FOUND_TEXT)}, "hello|", "letters"),
    EXAMPLE(RECORD, "(1) 3", {CODE(EXPECTED_END_AFTER_LIST), CODE(FOUND_TEXT)}, "3|"),

    EXAMPLE(RECORD, "[Rules standard] [Position \"1,0/1,0/s avalanche\"]", {CODE(OTHER_RULES)},
            "avalanche|standard|"),
    EXAMPLE(POSITION, START, {CODE(OTHER_WIDTH)}, "6|5|", .pits = 5),
    EXAMPLE(POSITION, "1,0/1,0/s", {CODE(WIDTH_OF_ONE)}, "5|", .pits = 5),
    EXAMPLE(POSITION, "3,3/3,3/s", {CODE(AMBIGUOUS_WIDTH)},
            "2|3,3,0/3,3,0/s|1|3,3/3,3/s|standard|"),
    EXAMPLE(POSITION, "1,2,3", {CODE(AMBIGUOUS_ARRAY)}),
    EXAMPLE(POSITION, "1,2,3,4", {CODE(ARRAY_LENGTH)}, "14|4|", "0-5,7-12"),

    EXAMPLE(RECORD, "3 3", {CODE(SOUTH_PIT_EMPTY)}, "2|3|"),
    EXAMPLE(RECORD, "3 6 2 1 (2)", {CODE(NORTH_PIT_EMPTY), CODE(IN_VARIATION)}, "4|2|1|9|"),
    EXAMPLE(RECORD, "c z", {CODE(NO_SUCH_SOUTH_PIT)}, "2|z|a|f|", "letters"),
    EXAMPLE(RECORD, "6 11 4 12",
            {CODE(NO_SUCH_NORTH_PIT), CODE(POSSIBLE_NUMBERING), CODE(ANOTHER_NUMBERING)},
            "2|11|1|6|1-6,7-12|1-6,8-13|"),
    EXAMPLE(RECORD, OWN_TAGS "7", {CODE(NO_SUCH_SOUTH_PIT), CODE(NUMBERING_IS_FIXED)}, "1|7|1|6|"),
    EXAMPLE(RECORD, FINISHED "1", {CODE(MOVE_AFTER_END)}, "2|1|"),
    EXAMPLE(RECORD, "1 swap", {CODE(SWAP_WITHOUT_PIE)}, "2|"),
    EXAMPLE(RECORD, "[Pie turn] 1 1 swap", {CODE(SWAP_OUT_OF_TURN)}, "3|"),
    EXAMPLE(RECORD, OWN_TAGS "2-5 *", {CODE(HYPHEN_BETWEEN_TURNS), CODE(NUMBERING_IS_FIXED)},
            "1|2|"),
    EXAMPLE(RECORD, "be", {CODE(TURNS_JOINED)}, "1|b|", "letters"),
    EXAMPLE(RECORD, "1", {CODE(NUMBERING_WIDTH)}, "4|6|", "0-3,5-8"),
    EXAMPLE(RECORD, "[3, 6", {CODE(UNCLOSED_LIST)}, "]|"),

    EXAMPLE(RECORD, "1. 3-6 2.", {CODE(TURN_WITHOUT_MOVE)}, "2|"),
    EXAMPLE(RECORD, "3-6. 2-1", {CODE(WRONG_TURN_NUMBER)}, "6|"),
    EXAMPLE(RECORD, "3. 6 2-1 5", {CODE(MOVE_OR_TURN_NUMBER)}, "3|"),
    EXAMPLE(RECORD, "1) 3-6 2) 2-1 (2-3 3) 5)", {CODE(TURN_NUMBER_OR_VARIATION_END)}, "3|"),
    EXAMPLE(RECORD, "1,2,4\n2,5,1", {CODE(NUMBERED_LINES)}),

    EXAMPLE(RECORD, "3-6 ((4))", {CODE(VARIATION_WITHOUT_MOVE_BEFORE)}),
    EXAMPLE(RECORD, "3-6 ()", {CODE(VARIATION_WITHOUT_LAST_MOVE)}),
    EXAMPLE(RECORD, "3-6 (4) ) 2", {CODE(UNOPENED_VARIATION)}),
    EXAMPLE(RECORD, "3-6 (4", {CODE(UNCLOSED_VARIATION)}),
    EXAMPLE(RECORD, "3 (3-6 2-1)", {CODE(VARIATION_PAST_END)}),

    EXAMPLE(RECORD, "3-6 2-1 5 1-0", {CODE(EARLY_RESULT)}),
    EXAMPLE(RECORD, FINISHED "2-7", {CODE(WRONG_RESULT)}, "2-7|7-2|1-0|"),
    EXAMPLE(RECORD, "3-6 * 2", {CODE(TEXT_AFTER_END_MARK)}),
    EXAMPLE(RECORD, OWN_TAGS "3-6", {CODE(NO_END_MARK)}),

    EXAMPLE(RECORD, "[South \"open", {CODE(MALFORMED_TAG)}),
    EXAMPLE(RECORD, "\n[Rules standard]\n[rules avalanche]", {CODE(CONFLICTING_TAGS)}, "rules|2|"),
    EXAMPLE(RECORD, "[Stones 3] 1", {CODE(UNKNOWN_TAG)}, "Stones|"),
    EXAMPLE(RECORD, "3 [South \"late\"]", {CODE(TAG_AFTER_MOVES)}),
    EXAMPLE(RECORD, "[Format 3]", {CODE(NEWER_FORMAT)}, "3|2|"),
    EXAMPLE(RECORD, "[Format 1.5]", {CODE(UNKNOWN_FORMAT)}, "1.5|2|"),
    EXAMPLE(RECORD, "[Format pgn]", {CODE(UNKNOWN_FORMAT)}, "pgn|2|"),
    EXAMPLE(RECORD, "[CurrentLine 4] 3", {CODE(NO_SUCH_CURRENT_LINE)}),
    EXAMPLE(RECORD, " \n", {CODE(EMPTY_RECORD)}),
    EXAMPLE(RECORD, "# Notes", {CODE(NO_MOVES_OR_TAGS)}),
};

static kalah_fault fault_of(const example *given)
{
    kalah_text_options options = {.pits = given->pits};
    if (given->numbering)
        assert_int_equal(kalah_numbering_read(&options, given->numbering), KALAH_OK);
    const size_t size = strlen(given->text);
    kalah_game *game = NULL;
    kalah_unit unit;
    kalah_fault fault;
    const kalah_status status =
        given->reader == RECORD ? kalah_record_read_as(&game, &options, given->text, size, &fault)
        : given->reader == UNIT
            ? kalah_text_unit(&unit, &options, given->text, size, &fault)
            : kalah_text_position_as(&unit.position, &options, given->text, size, &fault);
    if (status == KALAH_OK || status != fault.status)
        fail_msg("%.60s: status %d, but the fault's is %d", given->text, status, fault.status);
    return fault;
}

static void check_example(const example *given, bool *seen)
{
    const kalah_fault fault = fault_of(given);
    char values[256] = "";
    kalah_clause clause;
    size_t count = 0;
    for (; kalah_fault_clause(&fault, count, &clause); count++) {
        if (count == COUNT_OF(given->codes) || clause.code != given->codes[count])
            fail_msg("%.60s: %s", given->text, fault.cause);
        seen[clause.code] = true;
        for (size_t i = 0; i < clause.value_count; i++)
            snprintf(values + strlen(values), sizeof values - strlen(values), "%s|",
                     clause.values[i]);
    }
    assert_int_equal(given->codes[count], KALAH_FAULT_NONE);
    assert_int_equal(fault.code, given->codes[0]);
    assert_string_equal(values, given->values ? given->values : "");
    assert_int_equal(fault.suggests_numbering, given->codes[1] == CODE(POSSIBLE_NUMBERING));
}

static void every_code_is_reported_with_its_values(void **state)
{
    bool seen[UINT8_MAX] = {false};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        check_example(&examples[i], seen);

    char *text = test_calloc(KALAH_TEXT_MAX_BYTES + 2, 1);
    for (size_t i = 0; i <= KALAH_TEXT_MAX_BYTES; i++)
        text[i] = "1("[i % 2];
    check_example(&(example)EXAMPLE(RECORD, text, {CODE(TEXT_TOO_LONG)}, "1048576|"), seen);
    text[2 * KALAH_MAX_NESTING + 2] = '\0';
    check_example(&(example)EXAMPLE(RECORD, text, {CODE(VARIATIONS_TOO_DEEP)}, "1000|"), seen);
    test_free(text);

    int code = KALAH_FAULT_STATUS + 1;
    for (; kalah_fault_template((kalah_fault_code)code); code++)
        if (!seen[code])
            fail_msg("no example of: %s", kalah_fault_template((kalah_fault_code)code)->msgid);
    assert_true(code > KALAH_FAULT_NUMBERING_IS_FIXED);
}

static void the_longest_list_of_numberings_is_whole(void **state)
{
    (void)state;
    const kalah_fault fault = fault_of(&(example){.text = "3", .numbering = "letters"});
    assert_string_equal(fault.cause,
                        "expected a pit's letter, not \"3\"; possibilities for its numbering are "
                        "1-6,1-6 or 0-5,0-5 or 1-6,7-12 or 1-6,8-13 or 0-5,7-12 or 0-5,6-11 or "
                        "1-6,12-7 or 1-6,6-1 or 0-5,5-0 or 6-1,6-1 or 5-0,5-0");
}

/* Translates only the clause about an empty pit, to the text that `context` points to. */
static const char *translate(const char *msgid, void *context)
{
    return strcmp(msgid, "move %1$s: North's pit %2$s is empty") ? NULL : *(const char **)context;
}

static void a_translation_is_filled_or_else_english_is(void **state)
{
    static const char english[] = "move 4: North's pit 2 is empty";
    static const char *const translations[][2] = {
        {"лунка %2$s, ход %1$s", "лунка 2, ход 4"},
        {"%s, %s, 100%%", "4, 2, 100%"},
        {"%2$s%2$s", "22"},
        {"", english},
        {"%3$s", english},
        {"%0$s", english},
        {"%s %s %s", english},
        {"%n", english},
        {"%1$d", english},
        {"%x$s", english},
        {"%1$", english},
        {"%1", english},
        {"%", english},
    };
    (void)state;
    const kalah_fault fault = fault_of(&(example){.text = "3 6 2 1 (2)"});
    for (size_t i = 0; i < COUNT_OF(translations); i++) {
        char text[200], expected[200];
        const char *translation = translations[i][0];
        snprintf(expected, sizeof expected, "%s, in the variation that opens on line 1, column 9",
                 translations[i][1]);
        assert_int_equal(kalah_fault_write(&fault, translate, &translation, text, sizeof text),
                         strlen(expected));
        assert_string_equal(text, expected);
    }
}

static void a_message_is_cut_between_characters(void **state)
{
    static const char *const by_size[] = {"untouched", "", "", "я", "я2", "я2", "я2ю", "я2ю"};
    const char *translation = "я%2$sю";
    (void)state;
    const kalah_fault fault = fault_of(&(example){.text = "3 6 2 2"});
    for (size_t size = 0; size < COUNT_OF(by_size); size++) {
        char text[] = "untouched";
        assert_int_equal(kalah_fault_write(&fault, translate, &translation, text, size), 5);
        assert_string_equal(text, by_size[size]);
    }
    assert_int_equal(kalah_fault_write(&fault, NULL, NULL, NULL, 9), strlen(fault.cause));
}

static void no_fault_has_no_message(void **state)
{
    kalah_position position;
    kalah_fault fault;
    kalah_clause clause;
    char text[] = "old";
    (void)state;
    assert_int_equal(kalah_text_position(&position, KALAH_STANDARD, START, strlen(START), &fault),
                     KALAH_OK);
    assert_int_equal(fault.code, KALAH_FAULT_NONE);
    assert_false(kalah_fault_clause(&fault, 0, &clause));
    assert_false(kalah_fault_clause(NULL, 0, &clause));
    assert_int_equal(kalah_fault_write(NULL, NULL, NULL, text, sizeof text), 0);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_is_reported_with_its_values),
        cmocka_unit_test(the_longest_list_of_numberings_is_whole),
        cmocka_unit_test(a_translation_is_filled_or_else_english_is),
        cmocka_unit_test(a_message_is_cut_between_characters),
        cmocka_unit_test(no_fault_has_no_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
