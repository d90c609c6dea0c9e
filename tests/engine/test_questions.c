/* The questions that are cheaper than a margin. */
#include "support.h"

static kalah_result answer_to(kalah_engine *engine, const kalah_position *position,
                              kalah_question question)
{
    kalah_result result;
    assert_int_equal(kalah_solve_with(engine, position, NULL, &question, &result), KALAH_OK);
    return result;
}

static kalah_engine *judge;

static int margin_for(const kalah_position *position, int side)
{
    const int margin = solution_of(judge, position, false).lower;
    return (position->to_move == KALAH_NORTH) == (side == KALAH_NORTH) ? margin : -margin;
}

static void assert_true_bounds(const kalah_position *position, const kalah_result *result,
                               int margin)
{
    assert_true(result->lower <= margin && margin <= result->upper);
    follow_line(position, result);
    const kalah_position after = after_turn(position, result);
    assert_true(margin_for(&after, position->to_move) >= result->lower);
}

static void answers_agree_with_the_margin(void **state)
{
    (void)state;
    uint64_t seed = 3;
    kalah_engine *engine = engine_of(2);
    judge = engine_of(1);
    for (int i = 0; i < 150; i++) {
        const kalah_position position = random_any_position(&seed, 10);
        const int margin = margin_for(&position, position.to_move);
        for (int bound = margin - 2; bound <= margin + 2; bound++) {
            kalah_engine_clear(engine);
            const kalah_result result = answer_to(
                engine, &position, (kalah_question){.ask = KALAH_ASK_AT_LEAST, .at_least = bound});
            assert_true(margin >= bound ? result.lower >= bound : result.upper < bound);
            assert_true_bounds(&position, &result, margin);
        }
        const kalah_result result =
            answer_to(engine, &position, (kalah_question){.ask = KALAH_ASK_OUTCOME});
        assert_true((result.lower > 0) == (margin > 0) && (result.upper < 0) == (margin < 0));
        assert_true(margin != 0 || result.lower == result.upper);
        assert_true_bounds(&position, &result, margin);
    }
    kalah_engine_destroy(judge);
    kalah_engine_destroy(engine);
}

static void bounds_beyond_the_stones_need_no_proof(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position = start_of(KALAH_STANDARD, 12, 10);
    const int32_t bounds[] = {INT32_MIN, -240, 241, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        const kalah_result result = answer_to(
            engine, &position, (kalah_question){.ask = KALAH_ASK_AT_LEAST, .at_least = bounds[i]});
        assert_true(result.lower == -240 && result.upper == 240 && result.nodes == 0);
    }
    kalah_engine_destroy(engine);
}

static void bad_questions_are_refused(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position = start_of(KALAH_STANDARD, 2, 2);
    const kalah_question questions[] = {{.ask = 3}, {.ask = KALAH_ASK_OUTCOME}};
    kalah_result result;
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        assert_int_equal(kalah_solve_with(engine, &position, &(kalah_limits){.all_moves = true},
                                          &questions[i], &result),
                         KALAH_ERROR_ARGUMENT);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_agree_with_the_margin),
        cmocka_unit_test(bounds_beyond_the_stones_need_no_proof),
        cmocka_unit_test(bad_questions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
