#include "games.h"

#define MOST_MOVES 256

static kalah_engine *engine;
static kalah_verdict verdicts[MOST_MOVES];
static kalah_lesson lessons[MOST_MOVES];

static int make_engine(void **state)
{
    kalah_engine_options options = {.threads = 1, .memory_mb = 64};
    (void)state;
    return kalah_engine_create(&engine, &options);
}

static int destroy_engine(void **state)
{
    (void)state;
    kalah_engine_destroy(engine);
    return 0;
}

/* Each case gives the true margin after every pit, so it judges a game's first move. */
static void losses_match_the_solved_cases(void **state)
{
    uint64_t seed = 1;
    cases rows;
    (void)state;
    for (cases_open(&rows, "solved.tsv"); cases_next(&rows);) {
        kalah_position start = position_from(rows.field[0], rows.field[1]);
        if (rows.row % 4 != 0 || stones_in_pits(&start) > 14)
            continue;
        int margin[KALAH_MAX_PITS], best = (int)number_from(rows.field[2]), given_to_south = 0;
        margins_from(rows.field[3], margin);
        kalah_game *game = random_game(&seed, start);
        size_t count = kalah_game_played(game);
        assert_int_equal(kalah_review(engine, game, NULL, verdicts, MOST_MOVES), KALAH_OK);
        assert_int_equal((int)verdicts[0].margin, best);
        assert_int_equal(margin[verdicts[0].best - 1], best);
        assert_int_equal((int)verdicts[0].loss, best - margin[kalah_game_move_at(game, 0) - 1]);

        for (size_t i = 0; i < count; i++) {
            assert_true(verdicts[i].exact);
            assert_int_equal(verdicts[i].side, position_at(game, i).to_move);
            assert_int_equal(verdicts[i].best == verdicts[i].move, verdicts[i].loss == 0);
            given_to_south += (int)verdicts[i].loss * (verdicts[i].side == KALAH_NORTH ? 1 : -1);
        }
        kalah_position end = position_at(game, count);
        assert_int_equal((start.to_move == KALAH_SOUTH ? best : -best) + given_to_south,
                         lead_of(&end, KALAH_SOUTH));
        kalah_game_destroy(game);
    }
}

/* Plays a whole turn of `side`'s, and gives the stones that it captures. */
static int play_turn(kalah_position *position, int side, const kalah_turn *turn)
{
    kalah_summary move = {0};
    for (int i = 0; i < turn->length; i++) {
        assert_int_equal(position->to_move, side);
        assert_int_equal(kalah_move_summary(position, turn->pit[i], &move), KALAH_OK);
        kalah_move(position, turn->pit[i]);
    }
    assert_int_not_equal(position->to_move, side);
    return move.captured;
}

static int solved_for(const kalah_position *position, int side)
{
    kalah_result result;
    if (position->to_move == KALAH_NOBODY)
        return lead_of(position, side);
    assert_int_equal(kalah_solve(engine, position, NULL, &result), KALAH_OK);
    return (int)(position->to_move == side ? result.score : -result.score);
}

static void assert_true_lesson(const kalah_position *position, const kalah_verdict *verdict,
                               const kalah_lesson *lesson)
{
    int side = position->to_move, best = (int)verdict->margin, kept = best - (int)verdict->loss;
    kalah_position better = *position, played = after_move(position, verdict->move);
    int missed = play_turn(&better, side, &lesson->better);
    assert_int_equal(lesson->better.pit[0], verdict->best);
    assert_int_equal(solved_for(&better, side), best);
    play_turn(&played, side, &lesson->rest);
    int allowed = play_turn(&played, !side, &lesson->reply);
    assert_int_equal(solved_for(&played, side), kept);

    assert_int_equal(lesson->stones, lesson->reason == KALAH_REASON_MISSED_CAPTURE    ? missed
                                     : lesson->reason == KALAH_REASON_ALLOWED_CAPTURE ? allowed
                                                                                      : 0);
    if (lesson->reason == KALAH_REASON_MISSED_EXTRA_TURN)
        assert_true(lesson->better.length > 1 && lesson->rest.length == 0);
    assert_int_equal(lesson->slip, best > 0 && kept < 0    ? KALAH_SLIP_WIN_TO_LOSS
                                   : best > 0 && kept == 0 ? KALAH_SLIP_WIN_TO_DRAW
                                   : best == 0             ? KALAH_SLIP_DRAW_TO_LOSS
                                                           : KALAH_SLIP_NONE);
}

static void every_lesson_holds_against_the_solver(void **state)
{
    static const kalah_lesson none;
    uint64_t seed = 5;
    unsigned reasons = 0, slips = 0;
    (void)state;
    for (int round = 0; round < 160; round++) {
        kalah_rules rules = (kalah_rules)(round % RULE_SETS);
        kalah_game *game = random_game(&seed, random_position(&seed, rules, 4 + round % 3, 9));
        size_t count = kalah_game_played(game);
        assert_int_equal(kalah_review_with_lessons(engine, game, NULL, verdicts, lessons, count),
                         KALAH_OK);
        for (size_t i = 0; i < count; i++) {
            kalah_position position = position_at(game, i);
            if (verdicts[i].loss == 0)
                assert_memory_equal(&lessons[i], &none, sizeof none);
            else
                assert_true_lesson(&position, &verdicts[i], &lessons[i]);
            reasons |= 1U << lessons[i].reason;
            slips |= 1U << lessons[i].slip;
        }
        kalah_game_destroy(game);
    }
    assert_true(reasons == 0xF && slips == 0xF);
}

static void the_plain_reasons_are_given(void **state)
{
    static const struct {
        const char *record;
        kalah_reason reason;
        int stones;
    } games[] = {
        {"[Position 1,0,2,0/1,6,1,0/s] 3", KALAH_REASON_MISSED_CAPTURE, 6},
        {"[Position 0,1,1,0/1,1,1,0/s] [Rules no-capture] 2", KALAH_REASON_MISSED_EXTRA_TURN, 0},
        {"[Position 1,0,7,0,0/1,0,0,0,0/s] 1", KALAH_REASON_ALLOWED_CAPTURE, 7},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        kalah_game *game = game_from(games[i].record);
        assert_int_equal(kalah_review_with_lessons(engine, game, NULL, verdicts, lessons, 1),
                         KALAH_OK);
        assert_int_equal(lessons[0].reason, games[i].reason);
        assert_int_equal(lessons[0].stones, games[i].stones);
        kalah_game_destroy(game);
    }
}

static kalah_game *hard_game(void)
{
    uint64_t seed = 2;
    return random_game(&seed, position_from("standard", "7,7,7,7,7,7,0/7,7,7,7,7,7,0/s"));
}

static void what_cannot_be_proved_is_marked_as_an_estimate(void **state)
{
    kalah_game *game = hard_game();
    kalah_review_options options = {.nodes = 200000};
    size_t count = kalah_game_played(game);
    (void)state;
    assert_int_equal(kalah_review(engine, game, &options, verdicts, count), KALAH_OK);
    assert_false(verdicts[0].exact);
    assert_true(verdicts[count - 1].exact);
    for (size_t i = 0; i < count; i++) {
        kalah_position position = position_at(game, i);
        assert_int_equal(kalah_move(&position, verdicts[i].best), KALAH_OK);
        assert_true(verdicts[i].loss >= 0);
    }

    kalah_game_seek(game, 3); /* even the last position is too hard */
    assert_int_equal(kalah_review(engine, game, &options, verdicts, 3), KALAH_OK);
    assert_false(verdicts[2].exact);
    kalah_game_destroy(game);
}

static bool stop_after_two(size_t judged, size_t total, void *seen_total)
{
    *(size_t *)seen_total = total;
    return judged < 2;
}

static void a_stopped_review_keeps_the_last_moves(void **state)
{
    kalah_game *game = hard_game();
    size_t count = kalah_game_played(game), total = 0;
    kalah_review_options options = {.progress = stop_after_two, .context = &total};
    (void)state;
    assert_int_equal(kalah_review(engine, game, &options, verdicts, count), KALAH_STOPPED);
    assert_int_equal(total, count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(verdicts[i].best != 0, i + 2 >= count);

    kalah_engine_cancel(engine);
    assert_int_equal(kalah_review(engine, game, NULL, verdicts, count), KALAH_STOPPED);
    kalah_engine_resume(engine);
    kalah_game_destroy(game);
}

static void nulls_and_short_buffers_are_refused(void **state)
{
    kalah_game *game = game_from("3-6");
    (void)state;
    assert_int_equal(kalah_review(NULL, game, NULL, verdicts, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, NULL, NULL, verdicts, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, game, NULL, NULL, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, game, NULL, verdicts, 1), KALAH_ERROR_BUFFER);
    assert_int_equal(kalah_review_with_lessons(engine, game, NULL, verdicts, NULL, 2),
                     KALAH_ERROR_ARGUMENT);
    kalah_game_seek(game, 0);
    assert_int_equal(kalah_review(engine, game, NULL, NULL, 0), KALAH_OK);
    kalah_game_destroy(game);
}

static void grades_reasons_and_slips_have_names(void **state)
{
    (void)state;
    assert_string_equal(kalah_grade_name(KALAH_GRADE_BEST), "best");
    assert_string_equal(kalah_grade_name(KALAH_GRADE_BLUNDER), "blunder");
    assert_string_equal(kalah_reason_name(KALAH_REASON_MISSED_CAPTURE), "missed-capture");
    assert_string_equal(kalah_slip_name(KALAH_SLIP_DRAW_TO_LOSS), "draw-to-loss");
    assert_null(kalah_reason_name(KALAH_REASON_NONE));
    assert_null(kalah_slip_name(KALAH_SLIP_NONE));
    assert_null(kalah_grade_name((kalah_grade)(KALAH_GRADE_BLUNDER + 1)));
    assert_null(kalah_reason_name((kalah_reason)(KALAH_REASON_ALLOWED_CAPTURE + 1)));
    assert_null(kalah_slip_name((kalah_slip)(KALAH_SLIP_WIN_TO_LOSS + 1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losses_match_the_solved_cases),
        cmocka_unit_test(every_lesson_holds_against_the_solver),
        cmocka_unit_test(the_plain_reasons_are_given),
        cmocka_unit_test(what_cannot_be_proved_is_marked_as_an_estimate),
        cmocka_unit_test(a_stopped_review_keeps_the_last_moves),
        cmocka_unit_test(nulls_and_short_buffers_are_refused),
        cmocka_unit_test(grades_reasons_and_slips_have_names),
    };
    return cmocka_run_group_tests(tests, make_engine, destroy_engine);
}
