/* The pie rule: its moves and records. */
#include "games.h"

static void games_from_manchesters_referee_replay_to_their_scores(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "mankalah-games.tsv"); cases_next(&rows);) {
        const kalah_position start = start_of(KALAH_STANDARD, 7, 7);
        const kalah_position expected = position_from("standard", rows.field[1]);
        kalah_game *game;
        assert_int_equal(kalah_game_create_with_pie(&game, &start, KALAH_PIE_MOVE), KALAH_OK);
        assert_int_equal(kalah_text_play(game, rows.field[0], strlen(rows.field[0]), NULL),
                         KALAH_OK);
        kalah_game *reread = game_from(record_of(game));
        const kalah_position end = position_at(reread, kalah_game_played(reread));
        assert_same_position(&end, &expected);
        kalah_game_destroy(game);
        kalah_game_destroy(reread);
    }
}

/* Of the six first moves, only pit 3 earns an extra turn, and none empties a pit of North's. */
static void perft_counts_a_swap_as_a_move(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    const uint64_t expected[] = {5 * 6 + 5, 5 * 7 + 5, 6 * 7};
    for (int pie = KALAH_PIE_NONE; pie <= KALAH_PIE_MOVE; pie++) {
        uint64_t count;
        assert_int_equal(kalah_pie_perft(engine, &start, (kalah_pie)pie, 2, &count), KALAH_OK);
        assert_int_equal(count, expected[pie]);
    }
    kalah_engine_destroy(engine);
}

static void a_first_move_that_leaves_the_other_side_stuck_ends_the_game(void **state)
{
    (void)state;
    kalah_position position = position_from("standard+stuck", "3,1,0/0,0,5/s");
    kalah_pie pie = KALAH_PIE_MOVE;
    kalah_summary summary;
    assert_int_equal(kalah_pie_summary(&position, pie, 2, &summary), KALAH_OK);
    assert_true(summary.game_over && !summary.extra_turn && summary.swept[KALAH_SOUTH] == 3);
    assert_int_equal(kalah_pie_move(&position, &pie, 2), KALAH_OK);
    const kalah_position end = position_from("standard+stuck", "0,0,4/0,0,5/-");
    assert_same_position(&position, &end);
}

static void records_keep_the_rule_and_the_swap(void **state)
{
    (void)state;
    kalah_game *game = game_from("[pie Turn] [South \"Ann\"] [North \"level 3\"] 3-2 SWAP (1) 4");
    assert_int_equal(kalah_game_pie(game, 0), KALAH_PIE_TURN);
    assert_int_equal(kalah_game_pie(game, 2), KALAH_PIE_OFFERED);
    assert_string_equal(MOVES_OF(game), "3-2 swap (1) 4 *\n");
    assert_string_equal(kalah_game_player_name(game, KALAH_NORTH), "Ann");
    assert_int_equal(kalah_game_level(game, KALAH_SOUTH), 3);

    /* Ann's moves are the last, as North, and the two of the opening, as South. */
    assert_true(kalah_game_step_to_side(game, KALAH_BACK, KALAH_NORTH));
    assert_int_equal(kalah_game_played(game), 3);
    kalah_game *reread = game_from(record_of(game));
    assert_non_null(strstr(record_of(reread), "[CurrentLine \"3-2 swap\"]"));
    assert_true(kalah_game_step_to_side(game, KALAH_BACK, KALAH_NORTH));
    assert_int_equal(kalah_game_played(game), 1);
    assert_string_equal(kalah_game_player_name(game, KALAH_SOUTH), "Ann");
    assert_int_equal(kalah_game_set_tag(game, "Pie", "move"), KALAH_ERROR_ARGUMENT);
    kalah_game_destroy(game);
    kalah_game_destroy(reread);

    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    const uint8_t moves[] = {3, 2, KALAH_SWAP, 4};
    char text[sizeof "3-2 swap 4"];
    assert_int_equal(kalah_pie_moves_write(&start, KALAH_PIE_TURN, moves, 4, text, sizeof text - 1),
                     KALAH_ERROR_BUFFER);
    assert_int_equal(kalah_pie_moves_write(&start, KALAH_PIE_TURN, moves, 4, text, sizeof text),
                     KALAH_OK);
    assert_string_equal(text, "3-2 swap 4");
}

static void a_users_pie_tag_in_format_1_is_kept_and_is_no_rule(void **state)
{
    (void)state;
    kalah_game *game = game_from("[Format \"1\"] [Pie \"apple\"] [Pie \"move\"] 3-6 2");
    assert_int_equal(kalah_game_pie(game, 0), KALAH_PIE_NONE);
    assert_string_equal(kalah_game_tag(game, "OldPie"), "apple");
    kalah_game_destroy(game);
}

static void a_swap_out_of_place_is_refused_with_the_cause(void **state)
{
    (void)state;
    static const char *const refused[][2] = {
        {"3-2 swap", "does not have"},
        {"[Pie none] 3-2 swap", "does not have"},
        {"[Pie turn] swap", "second player"},
        {"[Pie turn] 3 swap", "second player"},
        {"[Pie turn] 3-2 swap swap", "second player"},
        {"[Pie turn] 3-2 13", "no pit 13"},
        {"[Pie turn] [CurrentLine \"1 13\"] 1 swap", "CurrentLine"},
        {"[Pie move] 3-2", "no extra turn"},
        {"[Pie yes] 3", "turn, move or none"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        kalah_game *game;
        kalah_fault fault;
        assert_int_not_equal(
            kalah_record_read(&game, KALAH_STANDARD, refused[i][0], strlen(refused[i][0]), &fault),
            KALAH_OK);
        if (!strstr(fault.cause, refused[i][1]))
            fail_msg("%s: %s", refused[i][0], fault.cause);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_from_manchesters_referee_replay_to_their_scores),
        cmocka_unit_test(perft_counts_a_swap_as_a_move),
        cmocka_unit_test(a_first_move_that_leaves_the_other_side_stuck_ends_the_game),
        cmocka_unit_test(records_keep_the_rule_and_the_swap),
        cmocka_unit_test(a_users_pie_tag_in_format_1_is_kept_and_is_no_rule),
        cmocka_unit_test(a_swap_out_of_place_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
