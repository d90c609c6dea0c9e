/* Who plays each side, as a game's tags say. */
#include "games.h"

static void a_player_is_read_in_any_usual_spelling(void **state)
{
    static const struct {
        const char *text;
        int level;
    } players[] = {{"human", KALAH_HUMAN},
                   {"Computer", 7},
                   {"LEVEL 3", 3},
                   {"level-3", 3},
                   {"level9", 9},
                   {"1", 1},
                   {"level 0", -1},
                   {"10", -1},
                   {"level", -1},
                   {"level ", -1},
                   {"", -1},
                   {"Anna", -1},
                   {NULL, -1}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(players); i++)
        assert_int_equal(kalah_player_read(players[i].text, 7), players[i].level);
}

static void tags_give_each_side_its_level(void **state)
{
    static const struct {
        const char *record;
        int south, north;
    } games[] = {
        {"3", KALAH_HUMAN, KALAH_DEFAULT_LEVEL},
        {"[South computer] [North \"\"]", KALAH_DEFAULT_LEVEL, KALAH_HUMAN},
        {"[South \"level 2\"] [SouthSeat \"level 8\"] [North Anna]", 2, KALAH_HUMAN},
        {"[South Anna] [SouthSeat \"level 8\"] [North Ben] [NorthSeat Carl]", 8, KALAH_HUMAN},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        kalah_game *game = game_from(games[i].record);
        assert_int_equal(kalah_game_level(game, KALAH_SOUTH), games[i].south);
        assert_int_equal(kalah_game_level(game, KALAH_NORTH), games[i].north);
        kalah_game_destroy(game);
    }
}

static void a_name_survives_the_computer_taking_over(void **state)
{
    kalah_game *game = game_from("[South Anna]");
    (void)state;
    assert_int_equal(kalah_game_set_level(game, KALAH_SOUTH, 4), KALAH_OK);
    assert_int_equal(kalah_game_set_level(game, KALAH_NORTH, KALAH_HUMAN), KALAH_OK);
    assert_string_equal(kalah_game_player_name(game, KALAH_SOUTH), "Anna");
    assert_null(kalah_game_player_name(game, KALAH_NORTH));
    assert_string_equal(kalah_game_tag(game, "SouthSeat"), "level 4");
    assert_string_equal(kalah_game_tag(game, "North"), "human");
    assert_int_equal(kalah_game_set_level(game, KALAH_SOUTH, KALAH_HUMAN), KALAH_OK);
    assert_null(kalah_game_tag(game, "SouthSeat"));
    assert_string_equal(kalah_game_tag(game, "South"), "Anna");

    assert_int_equal(kalah_game_set_level(game, KALAH_NOBODY, 1), KALAH_ERROR_SIDE);
    assert_int_equal(kalah_game_set_level(game, KALAH_SOUTH, -1), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_set_level(game, KALAH_SOUTH, KALAH_MAX_LEVEL + 1),
                     KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_set_level(NULL, KALAH_SOUTH, 1), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_game_level(game, KALAH_NOBODY), 0);
    assert_int_equal(kalah_game_level(NULL, KALAH_NORTH), 0);
    assert_null(kalah_game_player_name(game, KALAH_NOBODY));
    kalah_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_read_in_any_usual_spelling),
        cmocka_unit_test(tags_give_each_side_its_level),
        cmocka_unit_test(a_name_survives_the_computer_taking_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
