#include "games.h"

#define MOST_MOVES 256

static kalah_engine *engine;
static kalah_verdict verdicts[MOST_MOVES];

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

static kalah_game *hard_game(void)
{
    uint64_t seed = 2;
    return random_game(&seed, position_from("standard", "6,6,6,6,6,6,0/6,6,6,6,6,6,0/s"));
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
    assert_int_equal(
        kalah_review(engine, game, &(kalah_review_options){.reserved = {1}}, verdicts, 2),
        KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(NULL, game, NULL, verdicts, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, NULL, NULL, verdicts, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, game, NULL, NULL, 2), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_review(engine, game, NULL, verdicts, 1), KALAH_ERROR_BUFFER);
    kalah_game_seek(game, 0);
    assert_int_equal(kalah_review(engine, game, NULL, NULL, 0), KALAH_OK);
    kalah_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losses_match_the_solved_cases),
        cmocka_unit_test(what_cannot_be_proved_is_marked_as_an_estimate),
        cmocka_unit_test(a_stopped_review_keeps_the_last_moves),
        cmocka_unit_test(nulls_and_short_buffers_are_refused),
    };
    return cmocka_run_group_tests(tests, make_engine, destroy_engine);
}
