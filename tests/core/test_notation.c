#include "support.h"

#include <string.h>

static void positions_round_trip(void **state)
{
    (void)state;
    uint64_t seed = 3;
    for (int game = 0; game < 500; game++) {
        kalah_position position = random_any_position(&seed, KALAH_MAX_STONES);
        for (;;) {
            char text[KALAH_POSITION_TEXT_SIZE];
            assert_int_equal(kalah_position_write(&position, text, sizeof text), KALAH_OK);
            kalah_position again = position_from(kalah_rules_name(position.rules), text);
            assert_memory_equal(&again, &position, sizeof position);
            if (position.to_move == KALAH_NOBODY)
                break;
            position = after_move(&position, random_move(&seed, &position));
        }
    }
}

static void other_spellings_read_alike(void **state)
{
    (void)state;
    static const char *const spellings[][2] = {
        {" 1, 2 ,3 / 4,\t5,6 /\nN \r\n", "1,2,3/4,5,6/n"},
        {"001,2,3/4,5,0000000000006/S", "1,2,3/4,5,6/s"},
        {"<2,3,6,1,2,4,5>", "1,2,3/4,5,6/s"},
        {" < 2, 3, 6, 1, 2, 4, 5 > ", "1,2,3/4,5,6/s"},
        {"0,0,3/4,5,6/n", "0,0,3/0,0,15/-"},
        {"1,2,3/0,0,6/-", "0,0,6/0,0,6/-"},
        {"<1,1,2,0,7>", "0,1/0,9/-"},
        {"254,0/1,0/s", "254,0/1,0/s"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        kalah_position position = position_from("standard", spellings[i][0]);
        char text[KALAH_POSITION_TEXT_SIZE];
        assert_int_equal(kalah_position_write(&position, text, sizeof text), KALAH_OK);
        assert_string_equal(text, spellings[i][1]);
    }
}

static void a_bad_position_gives_its_cause_and_place(void **state)
{
    (void)state;
    static const struct {
        const char *good, *rest; /* the fault is where they meet */
        kalah_status status;
    } bad[] = {
        {"", "", KALAH_ERROR_EXPECTED_NUMBER},
        {"  ", "start", KALAH_ERROR_EXPECTED_NUMBER},
        {"1,", "-2,3/4,5,6/s", KALAH_ERROR_EXPECTED_NUMBER},
        {"1,", ",3/4,5,6/s", KALAH_ERROR_EXPECTED_NUMBER},
        {"1,2,3/4,5,6,", "/s", KALAH_ERROR_EXPECTED_NUMBER},
        {"1,", "\xc2\xb2,3/4,5,6/s", KALAH_ERROR_EXPECTED_NUMBER},
        {"1,2 ", "3/4,5,6/s", KALAH_ERROR_SYNTAX},
        {"1,2", ".5,3/4,5,6/s", KALAH_ERROR_SYNTAX},
        {"1,2,3", "", KALAH_ERROR_SYNTAX},
        {"1,2,3/4,5,6", "", KALAH_ERROR_SYNTAX},
        {"1,2,3/4,5,6/s", "outh", KALAH_ERROR_SYNTAX},
        {"1,2,3/4,5,6/", "", KALAH_ERROR_SIDE},
        {"1,2,3/4,5,6/", "w", KALAH_ERROR_SIDE},
        {"1,2,3/4,5,6/ ", "-", KALAH_ERROR_SIDE},
        {"1,2,3/4,5", "/s", KALAH_ERROR_UNEQUAL_ROWS},
        {"1,2,3/4,5,6,", "7/s", KALAH_ERROR_UNEQUAL_ROWS},
        {"1", "/1/s", KALAH_ERROR_PITS},
        {"1,1,1,1,1,1,1,1,1,1,1,1,1,", "0/1,0/s", KALAH_ERROR_PITS},
        {"", "289,0/1,0/s", KALAH_ERROR_STONES},
        {"200,83/5,", "1/s", KALAH_ERROR_STONES},
        {"1,", "18446744073709551617/1,0/s", KALAH_ERROR_STONES},
        {"<", "0,0,0>", KALAH_ERROR_PITS},
        {"<", "13,0,0>", KALAH_ERROR_PITS},
        {"<2,0,0,1,1,1", ">", KALAH_ERROR_SYNTAX},
        {"<1,0,0,1,1", ",1>", KALAH_ERROR_SYNTAX},
        {"<1,0,0,1,1", "", KALAH_ERROR_SYNTAX},
        {"<1,100,100,83,", "6>", KALAH_ERROR_STONES},
    };
    const kalah_position before = position_from("standard", "9,9/9,9/n");
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s%s", bad[i].good, bad[i].rest);
        kalah_position position = before;
        size_t at = 99;
        kalah_status status = kalah_position_read(&position, KALAH_STANDARD, text, &at);
        if (status != bad[i].status || at != strlen(bad[i].good))
            fail_msg("\"%s\": %s at %d", text, kalah_status_message(status), (int)at);
        assert_memory_equal(&position, &before, sizeof position);
    }
    kalah_position position;
    assert_int_equal(kalah_position_read(&position, (kalah_rules)RULE_SETS, "1,0/1,0/s", NULL),
                     KALAH_ERROR_RULES);
}

static void the_longest_position_fits_and_a_short_buffer_is_untouched(void **state)
{
    (void)state;
    const char *longest = "10,10,10,10,10,10,10,10,10,10,10,10,10/"
                          "10,10,10,10,10,10,10,10,10,10,10,10,5/s";
    kalah_position position = position_from("standard", longest);
    char text[KALAH_POSITION_TEXT_SIZE] = "kept";
    for (size_t size = 0; size <= strlen(longest); size++) {
        assert_int_equal(kalah_position_write(&position, text, size), KALAH_ERROR_BUFFER);
        assert_string_equal(text, "kept");
    }
    assert_int_equal(kalah_position_write(&position, text, strlen(longest) + 1), KALAH_OK);
    assert_string_equal(text, longest);
}

static void moves_are_grouped_into_turns(void **state)
{
    (void)state;
    kalah_position start;
    kalah_start(&start, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    const uint8_t moves[] = {3, 6, 2, 1, 5, 1};
    char text[KALAH_MOVES_TEXT_SIZE(6)] = "kept";
    assert_int_equal(kalah_moves_write(&start, moves, 5, text, 9), KALAH_ERROR_BUFFER);
    assert_int_equal(kalah_moves_write(&start, (const uint8_t[]){3, 3}, 2, text, sizeof text),
                     KALAH_ERROR_EMPTY_PIT);
    assert_string_equal(text, "kept");
    assert_int_equal(kalah_moves_write(&start, moves, 5, text, 10), KALAH_OK);
    assert_string_equal(text, "3-6 2-1 5");
    assert_int_equal(kalah_moves_write(&start, NULL, 0, text, 1), KALAH_OK);
    assert_string_equal(text, "");
}

static void moves_round_trip(void **state)
{
    (void)state;
    uint64_t seed = 4;
    for (int game = 0; game < 500; game++) {
        const kalah_position start = random_any_position(&seed, 100);
        uint8_t moves[60];
        size_t count = 0;
        for (kalah_position at = start; count < 60 && at.to_move != KALAH_NOBODY; count++) {
            moves[count] = (uint8_t)random_move(&seed, &at);
            at = after_move(&at, moves[count]);
        }
        char text[KALAH_MOVES_TEXT_SIZE(60)];
        assert_int_equal(
            kalah_moves_write(&start, moves, count, text, KALAH_MOVES_TEXT_SIZE(count)), KALAH_OK);
        const char *rest = text;
        for (size_t i = 0; i <= count; i++) {
            int pit = -1;
            assert_int_equal(kalah_move_read(&rest, &pit), KALAH_OK);
            assert_int_equal(pit, i < count ? moves[i] : 0);
        }
    }
}

static void moves_are_read_up_to_a_fault(void **state)
{
    (void)state;
    static const struct {
        const char *text, *rest;
        int sum;
        kalah_status status;
    } lists[] = {
        {" 3,6\r\n12 - 1\t,", "", 22, KALAH_OK},
        {"3 x", "x", 3, KALAH_ERROR_EXPECTED_NUMBER},
        {"3 0", "0", 3, KALAH_ERROR_NO_SUCH_PIT},
        {"3-13 1", "13 1", 3, KALAH_ERROR_NO_SUCH_PIT},
        {"4294967297", "4294967297", 0, KALAH_ERROR_NO_SUCH_PIT},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *rest = lists[i].text;
        int pit = 0, sum = 0;
        kalah_status status;
        while ((status = kalah_move_read(&rest, &pit)) == KALAH_OK && pit)
            sum += pit;
        assert_int_equal(status, lists[i].status);
        assert_int_equal(sum, lists[i].sum);
        assert_string_equal(rest, lists[i].rest);
    }
}

static void rule_sets_have_names(void **state)
{
    (void)state;
    assert_string_equal(kalah_rules_name(KALAH_STANDARD), "standard");
    assert_string_equal(kalah_rules_name(KALAH_EMPTY_CAPTURE), "empty-capture");
    assert_string_equal(kalah_rules_name(KALAH_NO_CAPTURE), "no-capture");
    assert_string_equal(kalah_rules_name(KALAH_AVALANCHE), "avalanche");
    static const char *const endings[] = {"", "+stuck", "+finisher", "+uncounted"};
    for (int rules = 0; rules < RULE_SETS; rules++) {
        char name[32];
        snprintf(name, sizeof name, "%s%s", kalah_rules_name(KALAH_BASE_OF(rules)),
                 endings[KALAH_ENDING_OF(rules)]);
        assert_string_equal(kalah_rules_name((kalah_rules)rules), name);
        assert_int_equal(rules_from(name), rules);
        kalah_rules other = KALAH_WITH_ENDING(rules, KALAH_ENDING_OF(rules) ^ 1);
        assert_int_not_equal(other, rules);
        assert_int_equal(KALAH_WITH_ENDING(other, KALAH_ENDING_OF(rules)), rules);
    }
    assert_int_equal(rules_from("Avalanche + Finisher "), KALAH_AVALANCHE_FINISHER);
    assert_null(kalah_rules_name((kalah_rules)RULE_SETS));
    assert_null(kalah_rules_name((kalah_rules)-1));

    kalah_rules rules = rules_from(" No-Capture\r\n");
    static const char *const unknown[] = {
        "",          "stand",     "standards", "standard x",
        "stan dard", "standard+", "stuck",     "standard+stuck+finisher"};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(kalah_rules_read(&rules, unknown[i]), KALAH_ERROR_RULES);
    assert_int_equal(rules, KALAH_NO_CAPTURE);
}

static void statuses_have_messages(void **state)
{
    (void)state;
    assert_string_equal(kalah_status_message(KALAH_ERROR_EMPTY_PIT), "the pit is empty");
    assert_string_equal(kalah_status_message(KALAH_ERROR_DISK_SPACE), "not enough disk space");
    assert_string_equal(kalah_status_message((kalah_status)-1), "unknown status");
    assert_string_equal(kalah_status_message((kalah_status)200), "unknown status");
    assert_string_equal(kalah_version(), KALAH_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_round_trip),
        cmocka_unit_test(other_spellings_read_alike),
        cmocka_unit_test(a_bad_position_gives_its_cause_and_place),
        cmocka_unit_test(the_longest_position_fits_and_a_short_buffer_is_untouched),
        cmocka_unit_test(moves_are_grouped_into_turns),
        cmocka_unit_test(moves_round_trip),
        cmocka_unit_test(moves_are_read_up_to_a_fault),
        cmocka_unit_test(rule_sets_have_names),
        cmocka_unit_test(statuses_have_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
