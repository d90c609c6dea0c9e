/* Whole games, checked frame by frame against the library's events. */
#include <stdlib.h>

#include "tape_tests.h"

static game_seen play_new_game(model which, game_settings settings, uint64_t seed)
{
    switch_on(which);
    start_game(&settings);
    return play_game(&settings, seed);
}

static void games_against_the_computer_follow_the_library(void **state)
{
    (void)state;
    play_new_game(SPECTRUM_48K, (game_settings){.stones = 4, .level = 2}, 1);
    play_new_game(SPECTRUM_128K, (game_settings){.stones = 5, .level = 3, .first = KALAH_NORTH}, 2);
    play_new_game(UNKNOWN_CLONE, (game_settings){.stones = 3, .level = 1}, 3);
}

static void two_players_see_every_kind_of_news(void **state)
{
    (void)state;
    game_settings settings = {.stones = 6, .opponent = SECOND_PLAYER, .level = 1, .first = 1};
    game_seen seen = play_new_game(PENTAGON, settings, 3);
    assert_true(seen.extra_turns && seen.captures && seen.sweeps);
    tap_keys("A ");
    await_text(MENU_ITEM(0), "Играть");
}

static void every_base_and_ending_is_played(void **state)
{
    static const kalah_rules rules[] = {KALAH_EMPTY_CAPTURE_STUCK, KALAH_NO_CAPTURE_FINISHER,
                                        KALAH_AVALANCHE, KALAH_STANDARD_UNCOUNTED};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        game_settings settings = {.stones = 4, .level = 1, .rules = rules[i], .speed = 1};
        /* A game may end with both rows empty, and so show no sweep. */
        for (uint64_t seed = 5; !play_new_game((model)(i % 3), settings, seed).sweeps; seed++)
            assert_in_range(seed, 5, 7);
    }
}

static void the_speed_sets_how_long_a_game_takes(void **state)
{
    (void)state;
    long slower = 0;
    for (int speed = -1; speed <= 1; speed++) {
        game_settings settings = {
            .stones = 3, .opponent = SECOND_PLAYER, .level = 1, .speed = speed};
        play_new_game(SPECTRUM_128K, settings, 1);
        assert_true(!slower || zx.frames < slower * 9 / 10);
        slower = zx.frames;
    }
}

static void the_match_is_tallied_and_its_games_differ(void **state)
{
    (void)state;
    game_settings settings = {.stones = 3, .opponent = DEMO, .level = 1, .speed = 1};
    int games[3] = {0};
    uint64_t last = 0;
    switch_on(SPECTRUM_48K);
    start_game(&settings);
    for (int game = 0; game < 3; game++) {
        game_seen seen = play_game(&settings, 1);
        assert_int_not_equal(seen.fingerprint, last);
        last = seen.fingerprint;
        games[kalah_winner(&seen.position)]++;
        for (int side = 0; side < 2; side++) {
            assert_int_equal(screen_number(RESULT_ROW(side, 1)), games[side]);
            assert_int_equal(screen_number(RESULT_ROW(side, 2)), games[KALAH_NOBODY]);
        }
        tap_keys(" ");
    }
}

/* With six stones a pit, a kalah rises by 8 pixels for every 6 stones. */
static void the_height_of_a_kalah_tells_the_score(void **state)
{
    (void)state;
    game_settings settings = {.stones = 6, .level = 2, .speed = 1};
    game_seen seen = play_new_game(SPECTRUM_128K, settings, 6);
    assert_true(lead_of(&seen.position, KALAH_NORTH) > 20);
    for (int side = 0; side < 2; side++)
        assert_in_range(abs(seen.kalah_height[side] - seen.position.kalah[side] * 8 / 6), 0, 4);
}

static void the_hardest_level_moves_within_ten_seconds(void **state)
{
    (void)state;
    game_seen seen = play_new_game(SPECTRUM_48K, (game_settings){.stones = 4, .level = 4}, 4);
    assert_in_range(seen.most_thinking_frames, 5 * FRAMES_IN_SECOND, 10 * FRAMES_IN_SECOND);
    assert_int_equal(kalah_winner(&seen.position), KALAH_NORTH);
}

/* The picture between the piles, on the screen after a game. */
static uint64_t result_picture(void)
{
    uint64_t sum = 0;
    for (int i = 0; i < 6 * 40; i++)
        sum = sum * 31 + *screen_byte(13 + i % 6, 40 + i / 6);
    return sum;
}

/* The first seed with which two random players draw, or else do not. */
static uint64_t seed_for(bool draw)
{
    for (uint64_t first = 1;; first++) {
        uint64_t seed = first;
        kalah_position position = start_of(KALAH_STANDARD, 6, 3);
        while (position.to_move != KALAH_NOBODY)
            position = after_move(&position, random_move(&seed, &position));
        if ((kalah_winner(&position) == KALAH_NOBODY) == draw)
            return first;
    }
}

static void the_loser_is_not_shown_the_cup(void **state)
{
    (void)state;
    game_settings settings = {.stones = 3, .opponent = SECOND_PLAYER, .level = 1, .speed = 1};
    game_seen seen = play_new_game(SPECTRUM_128K, settings, seed_for(false));
    assert_int_not_equal(kalah_winner(&seen.position), KALAH_NOBODY);
    const uint64_t cup = result_picture();
    seen = play_new_game(SPECTRUM_128K, settings, seed_for(true));
    assert_int_equal(kalah_winner(&seen.position), KALAH_NOBODY);
    const uint64_t scales = result_picture();
    seen = play_new_game(SPECTRUM_128K, (game_settings){.stones = 4, .level = 3, .speed = 1}, 1);
    assert_int_equal(kalah_winner(&seen.position), KALAH_NORTH);
    assert_true(cup != scales && result_picture() != cup && result_picture() != scales);
}

static void a_beginner_can_beat_the_easiest_level(void **state)
{
    (void)state;
    game_settings settings = {.stones = 4, .level = 1};
    game_seen seen = play_new_game(SPECTRUM_48K, settings, BEGINNER);
    for (int games = 1; kalah_winner(&seen.position) != KALAH_SOUTH; games++) {
        assert_in_range(games, 1, 4);
        tap_keys(" ");
        seen = play_game(&settings, BEGINNER);
    }
}

int test_games(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_against_the_computer_follow_the_library),
        cmocka_unit_test(two_players_see_every_kind_of_news),
        cmocka_unit_test(every_base_and_ending_is_played),
        cmocka_unit_test(the_speed_sets_how_long_a_game_takes),
        cmocka_unit_test(the_match_is_tallied_and_its_games_differ),
        cmocka_unit_test(the_height_of_a_kalah_tells_the_score),
        cmocka_unit_test(the_hardest_level_moves_within_ten_seconds),
        cmocka_unit_test(the_loser_is_not_shown_the_cup),
        cmocka_unit_test(a_beginner_can_beat_the_easiest_level),
    };
    return cmocka_run_group_tests_name("games", tests, NULL, NULL);
}
