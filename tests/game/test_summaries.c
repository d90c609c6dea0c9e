/* What the library works out for front ends: a move's summary, outcomes, steps and a review's
 * totals. */
#include "games.h"

static kalah_summary summary_of(const char *rules, const char *text, int pit)
{
    kalah_position position = position_from(rules, text);
    kalah_summary summary;
    assert_int_equal(kalah_move_summary(&position, pit, &summary), KALAH_OK);
    return summary;
}

static void a_summary_names_each_part_of_a_move(void **state)
{
    (void)state;
    kalah_summary move = summary_of("standard", "1,0,0,1/2,5,0,0/s", 1);
    assert_true(move.lifts == 1 && move.gained == 6 && move.capture_pit == 2 && move.captured == 5);
    assert_true(move.game_over && move.swept[KALAH_SOUTH] == 0 && move.swept[KALAH_NORTH] == 2);
    move = summary_of("standard+finisher", "1,0,0,1/2,5,0,0/s", 1);
    assert_true(move.swept[KALAH_SOUTH] == 2 && move.swept[KALAH_NORTH] == 0 && !move.uncounted);
    move = summary_of("standard+uncounted", "1,0,0,1/2,5,0,0/s", 1);
    assert_true(move.swept[KALAH_SOUTH] == 0 && move.swept[KALAH_NORTH] == 0 &&
                move.uncounted == 2);
    move = summary_of("empty-capture", "3,0,1,0/1,0,2,0/n", 1);
    assert_true(move.gained == 1 && move.capture_pit == 2 && move.captured == 0 && !move.game_over);
    move = summary_of("avalanche", "1,1,0,0/0,0,2,0/s", 1);
    assert_true(move.lifts == 2 && move.gained == 1 && move.extra_turn && !move.capture_pit);

    kalah_position position = position_from("standard", "0,1,0/1,1,0/s");
    assert_int_equal(kalah_move_summary(&position, 1, &move), KALAH_ERROR_EMPTY_PIT);
    assert_int_equal(kalah_move_summary(&position, 2, NULL), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_move_summary(NULL, 2, &move), KALAH_ERROR_ARGUMENT);
}

static void a_summary_adds_up_to_what_the_move_does(void **state)
{
    uint64_t seed = 4;
    (void)state;
    for (int i = 0; i < 20000; i++) {
        kalah_position before = random_any_position(&seed, i % 2 ? 12 : KALAH_MAX_STONES);
        int pit = random_move(&seed, &before), mover = before.to_move;
        kalah_position after = after_move(&before, pit);
        kalah_summary move;
        assert_int_equal(kalah_move_summary(&before, pit, &move), KALAH_OK);
        assert_int_equal(after.kalah[mover], before.kalah[mover] + move.gained + move.swept[mover]);
        assert_int_equal(after.kalah[!mover], before.kalah[!mover] + move.swept[!mover]);
        assert_int_equal(stones_in_pits(&before) - stones_in_pits(&after),
                         move.gained + move.swept[0] + move.swept[1] + move.uncounted);
        assert_int_equal(move.extra_turn, after.to_move == mover);
        assert_int_equal(move.game_over, after.to_move == KALAH_NOBODY);
    }
}

static void an_outcome_tells_a_draw_from_an_open_game(void **state)
{
    static const char *const texts[] = {"1,3/1,3/s", "1,6/1,3/n", "0,3/0,4/-", "0,3/0,3/-"};
    (void)state;
    for (int outcome = 0; outcome < (int)COUNT_OF(texts); outcome++) {
        kalah_position position = position_from("standard", texts[outcome]);
        assert_int_equal(kalah_position_outcome(&position), outcome);
    }
    assert_int_equal(kalah_position_outcome(NULL), KALAH_OUTCOME_OPEN);
    assert_int_equal(kalah_position_outcome(&(kalah_position){.to_move = KALAH_NOBODY}),
                     KALAH_OUTCOME_OPEN);
}

/* The number of played moves after each step, until there is none. `side` is -1 to step by turns.
 */
static const char *stops_from(size_t played, kalah_direction direction, int side)
{
    static char stops[16];
    kalah_game *game = game_from("3-6 2-1 5 3");
    size_t count = 0;
    kalah_game_seek(game, played);
    while (side < 0 ? kalah_game_step_turn(game, direction)
                    : kalah_game_step_to_side(game, direction, (kalah_side)side))
        stops[count++] = (char)('0' + (played = kalah_game_played(game)));
    assert_int_equal(kalah_game_played(game), played);
    kalah_game_destroy(game);
    stops[count] = '\0';
    return stops;
}

static void a_game_is_stepped_through_by_turns_or_by_a_side(void **state)
{
    (void)state;
    assert_string_equal(stops_from(6, KALAH_BACK, -1), "5420");
    assert_string_equal(stops_from(3, KALAH_BACK, -1), "20");
    assert_string_equal(stops_from(1, KALAH_FORWARD, -1), "2456");
    assert_string_equal(stops_from(6, KALAH_BACK, KALAH_SOUTH), "410");
    assert_string_equal(stops_from(6, KALAH_BACK, KALAH_NORTH), "532");
    assert_string_equal(stops_from(0, KALAH_FORWARD, KALAH_NORTH), "2356");
    assert_string_equal(stops_from(3, KALAH_BACK, KALAH_NOBODY), "210");
    assert_string_equal(stops_from(3, (kalah_direction)2, -1), "");
    assert_string_equal(stops_from(3, KALAH_FORWARD, 3), "");
    assert_false(kalah_game_step_turn(NULL, KALAH_BACK) ||
                 kalah_game_step_to_side(NULL, KALAH_BACK, KALAH_SOUTH));
}

static void verdicts_are_graded_and_added_up(void **state)
{
    static const struct {
        kalah_side side;
        float margin, loss;
        kalah_grade grade;
    } moves[] = {
        {KALAH_SOUTH, 20, 2, KALAH_GRADE_INACCURACY},
        {KALAH_SOUTH, 18, 0, KALAH_GRADE_BEST},
        {KALAH_SOUTH, 18, 8, KALAH_GRADE_MISTAKE},
        {KALAH_SOUTH, 10, 8, KALAH_GRADE_MISTAKE},
        {KALAH_SOUTH, 2, 2, KALAH_GRADE_BLUNDER},
        {KALAH_NORTH, 0, 2, KALAH_GRADE_BLUNDER},
        {KALAH_NORTH, 0.625, 0.25, KALAH_GRADE_INACCURACY},
    };
    kalah_verdict verdicts[COUNT_OF(moves) + 1] = {{0}}; /* the last was never judged */
    (void)state;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        verdicts[i] =
            (kalah_verdict){moves[i].side, 1, 2, i < 6, false, moves[i].margin, moves[i].loss};
        assert_int_equal(kalah_verdict_grade(&verdicts[i]), moves[i].grade);
    }

    kalah_totals totals;
    assert_int_equal(kalah_review_totals(verdicts, COUNT_OF(verdicts), KALAH_SOUTH, &totals),
                     KALAH_OK);
    assert_true(totals.moves == 5 && totals.loss == 20 && totals.exact && totals.worst_count == 3);
    assert_memory_equal(totals.graded, ((uint32_t[]){1, 1, 2, 1}), sizeof totals.graded);
    assert_memory_equal(totals.worst, ((uint32_t[]){4, 2, 3}), sizeof totals.worst);
    assert_int_equal(kalah_review_totals(verdicts, COUNT_OF(verdicts), KALAH_NORTH, &totals),
                     KALAH_OK);
    assert_true(totals.moves == 2 && !totals.exact && totals.worst_count == 2);
    assert_int_equal(kalah_review_totals(verdicts, 1, KALAH_NOBODY, &totals), KALAH_ERROR_SIDE);
    assert_int_equal(kalah_review_totals(NULL, 1, KALAH_SOUTH, &totals), KALAH_ERROR_ARGUMENT);

    assert_true(kalah_review_margin(verdicts, 6, 0) == 20 &&
                kalah_review_margin(verdicts, 6, 6) == 2);
    assert_true(kalah_review_margin(verdicts, 6, 7) == 0 && kalah_review_margin(NULL, 6, 0) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_names_each_part_of_a_move),
        cmocka_unit_test(a_summary_adds_up_to_what_the_move_does),
        cmocka_unit_test(an_outcome_tells_a_draw_from_an_open_game),
        cmocka_unit_test(a_game_is_stepped_through_by_turns_or_by_a_side),
        cmocka_unit_test(verdicts_are_graded_and_added_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
