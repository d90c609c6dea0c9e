/* Plays a tape: test_tape kalah.tap [PATTERN OF TESTS] */
#include <math.h>
#include <string.h>

#include "player.h"

#define FRAMES_IN_SECOND 50
#define AY_VOLUMES 8
#define YOUR_MOVE "Ваш ход: выберите лунку"

static game_seen play_new_game(model which, game_settings settings, uint64_t seed)
{
    switch_on(which);
    start_game(&settings);
    return play_game(&settings, seed);
}

static void start_usual_game(model which)
{
    switch_on(which);
    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    run_frames(20);
}

static void assert_cursor(int side, int across)
{
    int seen_side;
    assert_int_equal(screen_cursor(&seen_side), across);
    assert_int_equal(seen_side, side);
}

static void games_against_the_computer_follow_the_library(void **state)
{
    (void)state;
    play_new_game(SPECTRUM_48K, (game_settings){4, COMPUTER, 2, KALAH_SOUTH}, 1);
    play_new_game(SPECTRUM_128K, (game_settings){5, COMPUTER, 3, KALAH_NORTH}, 2);
}

static void two_players_see_every_kind_of_news(void **state)
{
    (void)state;
    game_seen seen = play_new_game(SPECTRUM_128K, (game_settings){6, SECOND_PLAYER, 1, 1}, 3);
    assert_true(seen.extra_turns && seen.captures && seen.sweeps);
    tap_keys("P ");
    await_text(MENU_ITEM(0), "Играть");
}

static void another_game_is_another_game(void **state)
{
    (void)state;
    game_settings settings = {3, ITSELF, 1, KALAH_SOUTH};
    game_seen first = play_new_game(SPECTRUM_48K, settings, 1);
    tap_keys(" ");
    assert_int_not_equal(play_game(&settings, 1).fingerprint, first.fingerprint);
}

static void the_hardest_level_moves_within_ten_seconds(void **state)
{
    (void)state;
    game_seen seen = play_new_game(SPECTRUM_48K, (game_settings){4, COMPUTER, 4, KALAH_SOUTH}, 4);
    assert_in_range(seen.longest_thought, 5 * FRAMES_IN_SECOND, 10 * FRAMES_IN_SECOND);
    assert_int_equal(kalah_winner(&seen.position), KALAH_NORTH);
}

static void a_beginner_can_beat_the_easiest_level(void **state)
{
    (void)state;
    game_settings settings = {4, COMPUTER, 1, KALAH_SOUTH};
    game_seen seen = play_new_game(SPECTRUM_48K, settings, BEGINNER);
    for (int games = 1; kalah_winner(&seen.position) != KALAH_SOUTH; games++) {
        assert_in_range(games, 1, 4);
        tap_keys(" ");
        seen = play_game(&settings, BEGINNER);
    }
}

static void wrong_pits_are_refused_with_a_sound_and_a_reason(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("Q");
    run_frames(20);
    assert_cursor(KALAH_NORTH, 0);
    int edges = 0;
    hold_key(' ');
    for (int frame = 0; frame < 10; frame++, edges += zx.speaker_edges)
        run_frames(1);
    hold_key(0);
    assert_int_not_equal(edges, 0);
    await_text(STATUS, "Это лунка соперника");
    await_text(STATUS, YOUR_MOVE);

    tap_keys("APP ");
    await_text(GROOVE, "Ещё один ход!");
    await_text(STATUS, YOUR_MOVE);
    tap_keys(" ");
    await_text(STATUS, "В этой лунке нет камней");
    kalah_position position = position_from("standard", "4,4,0,5,5,5,1/4,4,4,4,4,4,0/s");
    assert_true(screen_counts_are(&position));
}

static void held_keys_repeat_and_short_presses_count(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    hold_key('P');
    run_frames(15);
    assert_cursor(KALAH_SOUTH, 1);
    run_frames(60);
    assert_cursor(KALAH_SOUTH, 5);
    hold_key(0);
    run_frames(2);
    tap_keys("OOOOPQ");
    run_frames(50);
    assert_cursor(KALAH_NORTH, 2);
}

static void keys_and_music_live_while_the_computer_thinks(void **state)
{
    (void)state;
    switch_on(SPECTRUM_128K);
    start_game(&(game_settings){6, COMPUTER, 4, KALAH_NORTH});
    await_text(STATUS, "Компьютер думает…");
    tap_keys("P");
    run_frames(25);
    assert_cursor(KALAH_SOUTH, 1);

    int changes = 0;
    for (int frame = 0; frame < 100; frame++) {
        int bars = screen_all_bars();
        run_frames(1);
        changes += bars != screen_all_bars();
    }
    assert_in_range(changes, 25, 100);
    assert_true(screen_says(STATUS, "Компьютер думает…"));
    tap_keys(" ");
    await_text(STATUS, "Сейчас ходит компьютер");
    tap_keys("M");
    run_frames(25);
    assert_true(screen_says(STATUS, "Пауза"));
}

static void a_game_can_be_paused_and_abandoned(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("M");
    await_text(STATUS, "Пауза");
    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    tap_keys("MP ");
    await_text(MENU_ITEM(0), "Играть");
}

static void pages_open_in_both_languages(void **state)
{
    static const char *const headings[2][3] = {{"Правила", "Управление", "Советы"},
                                               {"Rules", "Keys", "Tips"}};
    static const char *const first_keys[2] = {"Q — вверх, A — вниз.", "Q — up, A — down."};
    (void)state;
    switch_on(SPECTRUM_48K);
    for (int language = 0; language < 2; language++) {
        tap_keys("A");
        for (int page = 0; page < 3; page++) {
            tap_keys("A ");
            await_text(HEADING, headings[language][page]);
            if (page == 1)
                await_text((area){2, 42, 29}, first_keys[language]);
            tap_keys("M");
            await_text(MENU_ITEM(4), headings[language][2]);
        }
        tap_keys("AA QQP");
        await_text(HEADING, language ? "Настройки" : "Settings");
        tap_keys("MQ");
        await_text(MENU_ITEM(4), headings[!language][2]);
    }
}

/* The bar of an AY channel's pitch: two semitones to a bar, from C2. */
static int bar_of_channel(int channel)
{
    double hertz = 1773400.0 / 16 / (zx.ay[2 * channel] | zx.ay[2 * channel + 1] << 8);
    return (int)lround(12 * log2(hertz / 65.406)) / 2;
}

static void the_equalizer_follows_three_ay_channels_and_rests(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_128K);
    int loud_frames[3] = {0};
    for (int frame = 0; frame < 400; frame++) {
        int bars[3];
        for (int channel = 0; channel < 3; channel++)
            bars[channel] = zx.ay[AY_VOLUMES + channel] >= 10 ? bar_of_channel(channel) : -1;
        run_frames(1);
        for (int channel = 0; channel < 3; channel++) {
            if (bars[channel] >= 0) {
                assert_in_range(screen_bar(bars[channel]), 7, 12);
                loud_frames[channel]++;
            }
        }
    }
    assert_true(loud_frames[0] && loud_frames[1] && loud_frames[2]);

    tap_keys("SS");
    await_text(STATUS, "Выключен");
    run_frames(30);
    for (int press = 0; press < 20; press++) {
        tap_keys(press % 2 ? "O" : "P");
        assert_int_equal(screen_all_bars(), 0);
        assert_int_equal(zx.ay[AY_VOLUMES] | zx.ay[AY_VOLUMES + 1] | zx.ay[AY_VOLUMES + 2], 0);
    }
}

static void the_beeper_sings_on_the_title_and_clicks_in_play(void **state)
{
    (void)state;
    switch_on(SPECTRUM_48K);
    run_frames(20);
    int changes = 0;
    for (int frame = 0; frame < 200; frame++) {
        int bars = screen_all_bars();
        run_frames(1);
        assert_int_not_equal(zx.speaker_edges, 0);
        assert_int_not_equal(bars, 0);
        changes += bars != screen_all_bars();
    }
    assert_in_range(changes, 20, 200);

    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    run_frames(50);
    assert_int_equal(zx.speaker_edges, 0);
    assert_int_equal(screen_all_bars(), 0);
    tap_keys("P");
    assert_int_not_equal(zx.speaker_edges, 0);
    run_frames(2);
    assert_int_not_equal(screen_all_bars(), 0);
    run_frames(40);
    assert_int_equal(screen_all_bars(), 0);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_against_the_computer_follow_the_library),
        cmocka_unit_test(two_players_see_every_kind_of_news),
        cmocka_unit_test(another_game_is_another_game),
        cmocka_unit_test(the_hardest_level_moves_within_ten_seconds),
        cmocka_unit_test(a_beginner_can_beat_the_easiest_level),
        cmocka_unit_test(wrong_pits_are_refused_with_a_sound_and_a_reason),
        cmocka_unit_test(held_keys_repeat_and_short_presses_count),
        cmocka_unit_test(keys_and_music_live_while_the_computer_thinks),
        cmocka_unit_test(a_game_can_be_paused_and_abandoned),
        cmocka_unit_test(pages_open_in_both_languages),
        cmocka_unit_test(the_equalizer_follows_three_ay_channels_and_rests),
        cmocka_unit_test(the_beeper_sings_on_the_title_and_clicks_in_play),
    };
    if (argc < 2)
        return 2;
    tape_path = argv[1];
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    printf("The stack reached %d of its %d bytes.\n", zx.deepest_stack,
           STACK_TOP_ADDRESS - STACK_BOTTOM_ADDRESS);
    return failures;
}
