/* A proof in units: the same result as one solve, whatever becomes of the answers on their way. */
#include "support.h"

#include <string.h>

#define ROOM 12
#define MOST_ANSWERS 20000

static kalah_engine *merger, *worker;
static kalah_unit answers[MOST_ANSWERS], units[ROOM];

static int set_up(void **state)
{
    (void)state;
    merger = engine_of(2);
    worker = engine_of(1);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    kalah_engine_destroy(merger);
    kalah_engine_destroy(worker);
    return 0;
}

static kalah_round round_after(size_t answer_count)
{
    return (kalah_round){answers, answer_count, units, ROOM, 0, 0};
}

static kalah_unit answered(kalah_unit unit)
{
    const kalah_question question = {.ask = KALAH_ASK_AT_LEAST, .at_least = unit.at_least};
    kalah_result result;
    assert_true(unit.has_bound && unit.position.to_move != KALAH_NOBODY);
    assert_int_equal(kalah_solve_with(worker, &unit.position, NULL, &question, &result), KALAH_OK);
    unit.answer = result.lower >= unit.at_least ? KALAH_HOLDS : KALAH_FAILS;
    return unit;
}

/* Each unit is answered up to twice, or lost, and its answers go in at random places. */
static kalah_result prove_carelessly(const kalah_position *position, kalah_question question,
                                     uint64_t *seed)
{
    kalah_result result;
    for (size_t count = 0;;) {
        kalah_round round = round_after(count);
        assert_int_equal(kalah_split(merger, position, &question, &round, &result), KALAH_OK);
        if (!round.unit_count)
            return result;
        assert_true(count + (size_t)2 * ROOM < MOST_ANSWERS);
        for (size_t i = 0; i < round.unit_count; i++) {
            for (int copies = (random_below(seed, 5) + 1) / 2; copies > 0; copies--) {
                const int place = random_below(seed, (int)count + 1);
                answers[count++] = answers[place];
                answers[place] = answered(units[i]);
            }
        }
    }
}

static void careless_workers_still_prove_the_margin(void **state)
{
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < 40; i++) {
        const kalah_position position = random_any_position(&seed, 12);
        const kalah_result whole = solution_of(worker, &position, true);
        kalah_result result = prove_carelessly(&position, (kalah_question){0}, &seed);
        assert_solution(&position, &result, whole.lower);
        assert_true(whole.pit_score[result.move - 1] == whole.score);

        const kalah_question more = {.ask = KALAH_ASK_AT_LEAST, .at_least = whole.lower + i % 2};
        result = prove_carelessly(&position, more, &seed);
        assert_true(i % 2 ? result.upper == whole.lower : result.lower == whole.lower);
        result = prove_carelessly(&position, (kalah_question){.ask = KALAH_ASK_OUTCOME}, &seed);
        assert_true((result.lower > 0) == (whole.lower > 0) &&
                    (result.upper < 0) == (whole.lower < 0));
    }
}

static void the_units_are_the_same_on_any_engine(void **state)
{
    (void)state;
    const kalah_position position = position_from("standard", "3,3,3,3,0,4,1/4,4,3,3,3,3,0/n");
    kalah_unit first[ROOM];
    kalah_result result;
    kalah_round round = round_after(0);
    (void)solution_of(merger, &position, false);
    assert_int_equal(kalah_endgame_open(merger, TEST_DATA "/format-1.endgame", NULL), KALAH_OK);
    assert_int_equal(kalah_split(merger, &position, NULL, &round, &result), KALAH_OK);
    assert_int_equal(kalah_endgame_open(merger, NULL, NULL), KALAH_OK);
    const size_t count = round.unit_count;
    const uint64_t nodes = result.nodes;
    memcpy(first, units, sizeof units);

    kalah_engine *small = engine_with(
        (kalah_engine_options){.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB, .no_vectors = true});
    assert_int_equal(kalah_split(small, &position, NULL, &round, &result), KALAH_OK);
    assert_in_range(count, 2, ROOM);
    assert_int_equal(round.unit_count, count);
    assert_int_equal(result.nodes, nodes);
    for (size_t i = 0; i < count; i++) {
        assert_same_position(&units[i].position, &first[i].position);
        assert_int_equal(units[i].at_least, first[i].at_least);
    }
    kalah_engine_destroy(small);
}

static kalah_unit unit_from(const char *line)
{
    kalah_unit unit;
    assert_int_equal(kalah_text_unit(&unit, NULL, line, strlen(line), NULL), KALAH_OK);
    return unit;
}

static void answers_that_cannot_be_true_are_refused(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        kalah_status status;
    } seconds[] = {
        {"2,2,1/2,1,0/s >= 4 false", KALAH_OK},
        {"2,2,1/2,1,0/s >= 2", KALAH_OK},
        {"2,2,1/2,1,0/s >= 2 false", KALAH_ERROR_CONTRADICTION},
        {"2,2,1/2,1,0/s >= -1 false", KALAH_ERROR_CONTRADICTION},
        {"2,1,9/2,2,0/n >= -8 false", KALAH_ERROR_CONTRADICTION}, /* the same board */
        {"1,1,0/1,1,0/s >= 5 true", KALAH_ERROR_CONTRADICTION},
        {"1,1,0/1,1,0/s >= -4 false", KALAH_ERROR_CONTRADICTION},
        {"1,1,0/1,1,0/s >= 0 avalanche false", KALAH_ERROR_FILE_RULES},
        {"1,0/1,0/s >= 0 false", KALAH_ERROR_FILE_RULES},
    };
    const kalah_position position = start_of(KALAH_STANDARD, 2, 2);
    answers[0] = unit_from("2,2,1/2,1,0/s >= 2 true");
    for (size_t i = 0; i < COUNT_OF(seconds); i++) {
        kalah_round round = round_after(2);
        kalah_result result;
        answers[1] = unit_from(seconds[i].line);
        assert_int_equal(kalah_split(merger, &position, NULL, &round, &result), seconds[i].status);
        assert_int_equal(round.faulty_answer, seconds[i].status == KALAH_OK ? 2 : 1);
    }
}

/* These workers give every answer in South's favour. */
static void answers_that_the_line_disproves_are_refused(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 5, 3);
    kalah_status status;
    kalah_result result;
    kalah_round round = round_after(0);
    while ((status = kalah_split(merger, &position, NULL, &round, &result)) == KALAH_OK) {
        assert_int_not_equal(round.unit_count, 0);
        for (const kalah_unit *unit = units; unit < units + round.unit_count; unit++) {
            answers[round.answer_count] = *unit;
            answers[round.answer_count++].answer =
                unit->position.to_move == KALAH_SOUTH ? KALAH_HOLDS : KALAH_FAILS;
        }
    }
    assert_int_equal(status, KALAH_ERROR_CONTRADICTION);
    assert_int_equal(round.faulty_answer, round.answer_count);
}

static void bad_rounds_are_refused(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 2, 2);
    kalah_round rounds[] = {{.units = units},
                            {.unit_room = 1},
                            {.units = units, .unit_room = KALAH_MAX_UNITS + 1},
                            {.answer_count = 1, .units = units, .unit_room = 1}};
    kalah_result result;
    for (size_t i = 0; i < COUNT_OF(rounds); i++)
        assert_int_equal(kalah_split(merger, &position, NULL, &rounds[i], &result),
                         KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_split(merger, &position, NULL, NULL, &result), KALAH_ERROR_ARGUMENT);
}

static void a_units_line_is_read_as_people_write_it(void **state)
{
    (void)state;
    kalah_unit unit = unit_from("\xEF\xBB\xBF<2,0,0,1,1,1,1>>=\xE2\x88\x92"
                                "3\tNo-Capture+stuck TRUE # 7 nodes\r\n");
    assert_true(unit.has_bound && unit.at_least == -3 && unit.answer == KALAH_HOLDS);
    assert_int_equal(unit.position.rules, KALAH_NO_CAPTURE_STUCK);
    assert_false(unit_from("1,0/1,0/s # >= 3").has_bound);
    assert_int_equal(unit_from("1,0/1,0/s >= +3 unknown").answer, KALAH_UNANSWERED);

    static const char *const bad[] = {
        "1,0/1,0/s >=",     "1,0/1,0/s >= 1000",         "1,0/1,0/s > 3",
        "1,0/1,0/s >= 2.5", "1,0/1,0/s >= 3 true false", ">= 3"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        kalah_fault fault;
        assert_int_not_equal(kalah_text_unit(&unit, NULL, bad[i], strlen(bad[i]), &fault),
                             KALAH_OK);
        assert_true(fault.column > 0 && !fault.blank);
    }
}

static void a_line_cut_short_is_never_an_answer(void **state)
{
    (void)state;
    static const char line[] = "1,0/1,0/s >= 12 no-capture true";
    for (size_t length = 0; length < sizeof line - 1; length++) {
        kalah_unit unit = {0};
        (void)kalah_text_unit(&unit, NULL, line, length, NULL);
        assert_int_equal(unit.answer, KALAH_UNANSWERED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(careless_workers_still_prove_the_margin),
        cmocka_unit_test(the_units_are_the_same_on_any_engine),
        cmocka_unit_test(answers_that_cannot_be_true_are_refused),
        cmocka_unit_test(answers_that_the_line_disproves_are_refused),
        cmocka_unit_test(bad_rounds_are_refused),
        cmocka_unit_test(a_units_line_is_read_as_people_write_it),
        cmocka_unit_test(a_line_cut_short_is_never_an_answer),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
