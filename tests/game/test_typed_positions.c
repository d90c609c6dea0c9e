/* Positions as people and other programs write them: their width, their rules, and arrays. */
#include "games.h"

#define START "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
#define SIX_NUMBERS "1,0,2,3,1,0/2,1,0,3,1,0/s"

typedef struct row {
    kalah_text_options options;
    const char *numbering, *text;
    const char *expected; /* the position and its rules, or a part of the cause */
} row;

static void check_rows(const row *rows, size_t count, bool are_read)
{
    for (const row *next = rows; next < rows + count; next++) {
        kalah_text_options options = next->options;
        kalah_position position = start_of(KALAH_STANDARD, 1, 1), before = position;
        kalah_fault fault;
        char text[KALAH_POSITION_TEXT_SIZE], found[sizeof fault.cause];
        assert_int_equal(kalah_numbering_read(&options, next->numbering), KALAH_OK);
        const kalah_status status =
            kalah_text_position_as(&position, &options, next->text, strlen(next->text), &fault);
        assert_int_equal(kalah_position_write(&position, text, sizeof text), KALAH_OK);
        snprintf(found, sizeof found, "%s %s", text, kalah_rules_name((kalah_rules)position.rules));
        if (are_read ? status != KALAH_OK || strcmp(found, next->expected) != 0
                     : status == KALAH_OK || !strstr(fault.cause, next->expected))
            fail_msg("%s: %s", next->text, status == KALAH_OK ? found : fault.cause);
        if (!are_read)
            assert_same_position(&position, &before);
    }
}

static void a_position_that_has_one_meaning_is_read(void **state)
{
    static const row rows[] = {
        {{.pits = 5}, "own", SIX_NUMBERS, SIX_NUMBERS " standard"},
        {{.pits = 6}, "own", SIX_NUMBERS, "1,0,2,3,1,0,0/2,1,0,3,1,0,0/s standard"},
        {{.pits = 6}, "own", SIX_NUMBERS " avalanche", "1,0,2,3,1,0,0/2,1,0,3,1,0,0/s avalanche"},
        {{.pits = 1}, "own", "3/2/s", "3,0/2,0/s standard"},
        {{.has_kalahs = true}, "own", SIX_NUMBERS, SIX_NUMBERS " standard"},
        {{0}, "own", SIX_NUMBERS " standard", SIX_NUMBERS " standard"},
        {{0},
         "own",
         "\"" SIX_NUMBERS "\";\"No capture + stuck\";",
         SIX_NUMBERS " no-capture+stuck"},
        {{.rules = KALAH_AVALANCHE},
         "own",
         "1 1 / 1 1 / North\tavalanche # a",
         "1,1/1,1/n avalanche"},
        {{0}, "own", "<5,0,0,1,0,2,3,1,2,1,0,3,1>", SIX_NUMBERS " standard"},
        {{0}, "own", "<1,0,0,1,1> avalanche", "1,0/1,0/s avalanche"},
        {{0}, "own", "4 4 4 4 4 4 0 | 4 4 4 4 4 4 0 | South", START " standard"},
        {{0}, "own", "[4, 4, 4, 4, 4, 4, 0] / (4, 4, 4, 4, 4, 4, 0) / s", START " standard"},
        {{0}, "own", "\"1,2,3/4,5,6/n\",,\r\n", "1,2,3/4,5,6/n standard"},
        {{0},
         "own",
         "1 1 1 1 1 1 1 1 1 1 1 1 1/1 1 1 1 1 1 1 1 1 1 1 1 1/s",
         "1,1,1,1,1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1,1,1,1,1/s standard"},
        {{0}, "0-2,4-6", "[1, 2, 3, 4, 5, 6, 7, 8]", "1,2,3,4/5,6,7,8/s standard"},
        {{.first = KALAH_NORTH},
         "ring",
         "[1 2 3 4 5 6 7 8] avalanche",
         "2,3,4,5/6,7,8,1/n avalanche"},
        {{0}, "0-1,3-4", "[1, 2, 3, 4, 5, 6], north, no-capture", "1,2,3/4,5,6/n no-capture"},
        {{0}, "6-4,2-0", "1,2,3,4,5,6,7,8", "7,6,5,4/3,2,1,8/s standard"},
        {{0}, "0-1,3-4", "0,0,1,2,3,4", "0,0,1/0,0,9/- standard"},
    };
    (void)state;
    check_rows(rows, COUNT_OF(rows), true);
}

static void any_other_is_refused_with_its_meanings(void **state)
{
    static const row rows[] = {
        {{0},
         "own",
         SIX_NUMBERS,
         "for a width of 6, write \"1,0,2,3,1,0,0/2,1,0,3,1,0,0/s standard\", and for 5, "
         "\"" SIX_NUMBERS " standard\""},
        {{0}, "own", "4,4,4,4,4,4,4/4,4,4,4,4,4,4/s", "for a width of 7"},
        {{0}, "own", "3,3,3/3,3,3/n", "for a width of 3"},
        {{.rules = KALAH_AVALANCHE},
         "own",
         "1, 2, 3/4, 5, 6/n",
         "and for 2, \"1,2,3/4,5,6/n avalanche\""},
        {{0}, "own", "1;2;3/4;5;6/n", "may or may not end in their kalahs"},
        {{.pits = 4}, "own", START, "6 pits a side, not 4"},
        {{.pits = 6, .has_kalahs = true}, "own", SIX_NUMBERS, "5 pits a side, not 6"},
        {{.pits = 2}, "own", "1,2/3,x/s", "not \"x\""},
        {{.pits = 2}, "own", "1,2/3,4,0/s", "rows differ in length; the form is " START},
        {{0}, "own", "1,0/1,0/southern", "the form " START},
        {{0}, "own", START " oware", "expected at most a rule set"},
        {{.rules_are_given = true},
         "own",
         START " avalanche",
         "rules are avalanche, but standard was asked"},
        {{.rules = KALAH_AVALANCHE},
         "own",
         START " standard",
         "rules are standard, but avalanche was asked"},
        {{0}, "own", "4 4 4 4 4 4 0 4 4 4 4 4 4 0", "numbering are 1-6,8-13 or 0-5,7-12"},
        {{0}, "0-5,6-11", "4 4 4 4 4 4 4 4 4 4 4 4 0 0", "programs differ"},
        {{0}, "0-5,7-12", "[4,4,4,4,4,4,4,4,4,4,4,4]", "has 14 numbers, with the kalahs, not 12"},
        {{0}, "0-5,6-11", "[4,4,4,4,4,4,4,4,4,4,4,4]", "programs differ"},
        {{0}, "0-1,3-4", "[1, 2, -3, 4, 5, 6]", "not \"-3\""},
        {{0}, "0-1,3-4", "[[1, 2], [3, 4], [0, 0]]", "expected the form"},
        {{0}, "own", "(0) 4 4 4 4 4 4 / 4 4 4 4 4 4 (0) / s", "expected the form"},
        {{0}, "0-1,3-4", "1,,1,2,3,4", "expected the form"},
        {{0}, "0-1,3-4", "1,99999999,1,2,3,4", "288"},
    };
    (void)state;
    check_rows(rows, COUNT_OF(rows), false);
}

static void six_pits_without_kalahs_are_never_read_as_five(void **state)
{
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 600; i++) {
        kalah_position position = random_position(&seed, KALAH_STANDARD, 5, 2 + i % 50);
        char text[KALAH_POSITION_TEXT_SIZE];
        kalah_fault fault;
        assert_int_equal(kalah_position_write(&position, text, sizeof text), KALAH_OK);
        assert_int_equal(kalah_text_position(&position, KALAH_STANDARD, text, strlen(text), &fault),
                         KALAH_ERROR_AMBIGUOUS);
        assert_true(fault.code == KALAH_FAULT_AMBIGUOUS_WIDTH && fault.row_length == 6);
    }
}

static void a_finished_game_is_scored_for_the_side_that_it_names(void **state)
{
    static const char *const texts[] = {"0,0,1/2,3,0/s", "0,0,1/2,3,0/north", "0,0,1/2,3,0/-"};
    kalah_engine *engine = engine_of(1);
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        kalah_unit unit;
        kalah_result result;
        assert_int_equal(kalah_text_unit(&unit, NULL, texts[i], strlen(texts[i]), NULL), KALAH_OK);
        assert_int_equal(kalah_solve(engine, &unit.position,
                                     &(kalah_limits){.scored_for = unit.scored_for}, &result),
                         KALAH_OK);
        assert_int_equal(result.lower, i == 1 ? 4 : -4);
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_that_has_one_meaning_is_read),
        cmocka_unit_test(any_other_is_refused_with_its_meanings),
        cmocka_unit_test(six_pits_without_kalahs_are_never_read_as_five),
        cmocka_unit_test(a_finished_game_is_scored_for_the_side_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
