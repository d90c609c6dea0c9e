/* Boards of more than 255 stones, whose counts do not fit in bytes. */
#include "support.h"

#define ENDGAME_FILE "large-boards.endgame"
#define UNSAVED_FILE "large-boards.unsaved"

static void the_largest_game_is_played_to_its_end(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    kalah_position position = start_of(KALAH_STANDARD, 12, 12);
    uint64_t seed = 1;
    while (position.to_move != KALAH_NOBODY) {
        const int pit = position.to_move == KALAH_SOUTH
                            ? best_of(engine, &position, (kalah_limits){.nodes = 2000}).move
                            : random_move(&seed, &position);
        position = after_move(&position, pit);
    }
    assert_int_equal(position.kalah[KALAH_SOUTH] + position.kalah[KALAH_NORTH], 288);
    assert_int_equal(kalah_winner(&position), KALAH_SOUTH);
    kalah_engine_destroy(engine);
}

static void a_heap_past_a_byte_is_swept_whole(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    for (int pits = 2; pits <= KALAH_MAX_PITS; pits++) {
        kalah_position position = {.pits = (kalah_count)pits};
        position.pit[KALAH_SOUTH][pits - 1] = 1;
        position.pit[KALAH_NORTH][0] = 287;
        const kalah_result solved = solution_of(engine, &position, true);
        assert_solution(&position, &solved, -286);
        assert_int_equal(search_of(&position, NULL).score, -286 * KALAH_SEARCH_STONE);
        assert_int_equal(after_move(&position, pits).kalah[KALAH_NORTH], 287);
    }
    kalah_engine_destroy(engine);
}

/* One pit a side gives no choice, so plain minimax can follow any number of stones. */
static void solves_match_minimax_as_the_form_of_the_boards_changes(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 2;
    for (int round = 0; round < 20 * RULE_SETS; round++) {
        const kalah_position position =
            random_position(&seed, (kalah_rules)(round / 20), 1, random_between(&seed, 230, 288));
        const kalah_result solved = solution_of(engine, &position, false);
        assert_solution(&position, &solved, minimax(&position, position.to_move));
    }
    kalah_engine_destroy(engine);
}

static void a_level_plays_a_turn_that_leaves_under_255_in_the_pits(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position =
        position_from("avalanche", "22,20,8,1,18,18,0,0,8/1,6,2,25,16,90,27,26,0/n");
    const kalah_result result = best_of(engine, &position, (kalah_limits){.level = 1});
    const kalah_position after = after_turn(&position, &result);
    assert_int_not_equal(after.to_move, KALAH_NORTH);
    assert_true(stones_in_pits(&after) < 255);
    kalah_engine_destroy(engine);
}

static void an_endgame_file_does_not_mislead_a_larger_board(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    assert_int_equal(kalah_endgame_overwrite(engine, ENDGAME_FILE, KALAH_STANDARD, 1, 20),
                     KALAH_OK);
    assert_int_equal(kalah_endgame_open(engine, ENDGAME_FILE, NULL), KALAH_OK);
    uint64_t seed = 3;
    for (int stones = 250; stones <= 288; stones++) {
        const kalah_position position = random_position(&seed, KALAH_STANDARD, 1, stones);
        const kalah_result solved = solution_of(engine, &position, false);
        assert_solution(&position, &solved, minimax(&position, position.to_move));
    }
    kalah_engine_destroy(engine);
    assert_int_equal(remove(ENDGAME_FILE), 0);
}

static void checkpoints_and_certificates_refuse_them(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position = position_from("standard", "1,1,126/1,1,126/s");
    kalah_result result;
    const kalah_question kept = {.checkpoint = UNSAVED_FILE};
    assert_int_equal(kalah_solve_with(engine, &position, NULL, &kept, &result),
                     KALAH_ERROR_FILE_STONES);
    kalah_certificate *certificate;
    assert_int_equal(kalah_certificate_open(&certificate, UNSAVED_FILE, &position, NULL, NULL),
                     KALAH_ERROR_FILE_STONES);
    assert_int_equal(kalah_certificate_open(&certificate, UNSAVED_FILE, NULL, NULL, NULL),
                     KALAH_OK);
    assert_int_equal(kalah_certify(engine, certificate, &position, NULL, -4, 4),
                     KALAH_ERROR_FILE_STONES);
    kalah_certificate_discard(certificate);
    assert_int_not_equal(remove(UNSAVED_FILE), 0);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_game_is_played_to_its_end),
        cmocka_unit_test(a_heap_past_a_byte_is_swept_whole),
        cmocka_unit_test(solves_match_minimax_as_the_form_of_the_boards_changes),
        cmocka_unit_test(a_level_plays_a_turn_that_leaves_under_255_in_the_pits),
        cmocka_unit_test(an_endgame_file_does_not_mislead_a_larger_board),
        cmocka_unit_test(checkpoints_and_certificates_refuse_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
