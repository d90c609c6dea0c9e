/* The keys in a game, and what they ask for. */
#include "tape_tests.h"

static void wrong_pits_are_refused_with_a_sound_and_a_reason(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("Q");
    run_frames(20);
    assert_cursor(KALAH_NORTH, 6);
    int edges = 0;
    hold_keys(" ");
    for (int frame = 0; frame < 10; frame++, edges += zx.speaker_edges)
        run_frames(1);
    hold_keys("");
    assert_int_not_equal(edges, 0);
    await_text(STATUS, "Это лунка соперника");
    await_text(STATUS, YOUR_MOVE);

    tap_keys("APP ");
    assert_settles_at(AFTER_PIT_3);
    assert_cursor(KALAH_SOUTH, 4);
    tap_keys("O ");
    await_text(STATUS, "В этой лунке нет камней");
    assert_settles_at(AFTER_PIT_3);
}

static void held_keys_repeat_and_short_presses_count(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    hold_keys("P");
    run_frames(4);
    assert_cursor(KALAH_SOUTH, 2);
    run_frames(12);
    assert_cursor(KALAH_SOUTH, 2);
    run_frames(60);
    assert_cursor(KALAH_SOUTH, 6);
    hold_keys("");
    run_frames(2);
    tap_keys("OOOOPQ");
    run_frames(30);
    assert_cursor(KALAH_NORTH, 4);
}

/* Pit 3 earns an extra turn, and the cursor then lies on a pit that could be sown. */
static void an_extra_space_plays_no_move(void **state)
{
    (void)state;
    for (int gap = 0; gap <= 12; gap += 4) {
        start_usual_game(SPECTRUM_48K);
        tap_keys("PP");
        for (int frames = 0; frames < 4 * FRAMES_IN_SECOND; frames += 3 + gap) {
            tap_keys(" ");
            run_frames(gap);
        }
        assert_settles_at(AFTER_PIT_3);
        tap_keys(" ");
        await_text(STATUS, "Компьютер думает…");
    }
}

static void only_a_confirmed_quit_abandons_a_game(void **state)
{
    static const char *const harmless[] = {" ", "M ", "Q  ", "Q M"};
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("PP ");
    assert_settles_at(AFTER_PIT_3);
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        tap_keys("M");
        await_text(QUESTION, "Пауза");
        tap_keys(harmless[i]);
        await_text(STATUS, YOUR_MOVE);
        assert_settles_at(AFTER_PIT_3);
    }
    tap_keys("MQ ");
    await_text(QUESTION, "Бросить партию?");
    tap_keys("A ");
    await_text(MENU_ITEM(0), "Играть");
}

static void undo_takes_back_a_move_and_its_replies(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_128K);
    tap_keys("PP ");
    assert_settles_at(AFTER_PIT_3);
    for (int while_thinking = 0; while_thinking < 2; while_thinking++) {
        tap_keys(" ");
        await_text(STATUS, "Компьютер думает…");
        if (!while_thinking) {
            await_text(STATUS, YOUR_MOVE);
            assert_int_equal(screen_pit_on_paper(SOWN_PAPER) / 8, KALAH_NORTH);
        }
        tap_keys("U");
        assert_settles_at(AFTER_PIT_3);
        assert_int_equal(screen_pit_on_paper(SOWN_PAPER), 3);
        assert_int_equal(screen_sign(KALAH_SOUTH, 3), ARROW_RIGHT);
    }
    tap_keys("U");
    assert_settles_at(START);
    tap_keys("U");
    await_text(GROOVE, "Отменять нечего");
    assert_settles_at(START);
}

static void alternate_gives_the_next_game_to_the_other_side(void **state)
{
    (void)state;
    game_settings settings = {.stones = 4, .level = 2};
    switch_on(SPECTRUM_128K);
    tap_keys("A ");
    await_text(SETTING_VALUE(8), "Русский");
    tap_keys("AAAO");
    await_text(SETTING_VALUE(3), "По очереди");
    tap_keys("MQ ");
    play_game(&settings, 1);
    tap_keys(" ");
    settings.first = KALAH_NORTH;
    play_game(&settings, 1);
}

/* Pit 3 is the one best first move. */
static void a_hint_points_at_the_best_pit(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("H");
    await_text(STATUS, "Попробуйте эту лунку");
    await_text(STATUS, YOUR_MOVE);
    assert_cursor(KALAH_SOUTH, 3);
    tap_keys(" ");
    assert_settles_at(AFTER_PIT_3);
}

static void accidental_keys_ask_for_nothing(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("Q");
    hold_keys("A");
    run_frames(FRAMES_IN_SECOND);
    hold_keys("");
    run_frames(5);
    hold_keys("8"); /* a Sinclair joystick's diagonal, which closes down first */
    run_frames(1);
    hold_keys("87");
    run_frames(5);
    hold_keys("");
    assert_settles_at(START);
    assert_cursor(KALAH_SOUTH, 2);

    tap_keys("P ");
    assert_settles_at(AFTER_PIT_3);
    tap_keys(" ");
    await_text(STATUS, "Компьютер думает…");
    static const char *const brush[] = {"U", "US", "U", ""};
    for (size_t i = 0; i < COUNT_OF(brush); i++) {
        hold_keys(brush[i]);
        run_frames(FRAMES_IN_SECOND);
    }
    assert_settles_at(AFTER_PIT_3);
}

static void the_floating_bus_presses_no_key(void **state)
{
    (void)state;
    for (model which = SPECTRUM_48K; which <= PENTAGON; which++) {
        start_usual_game(which);
        for (int frame = 0; frame < 10 * FRAMES_IN_SECOND; frame++) {
            run_frames(1);
            assert_cursor(KALAH_SOUTH, 1);
        }
        assert_settles_at(START);
    }
}

static void keys_and_music_live_while_the_computer_thinks(void **state)
{
    (void)state;
    switch_on(SPECTRUM_128K);
    start_game(&(game_settings){.stones = 6, .level = 4, .first = KALAH_NORTH});
    await_text(STATUS, "Компьютер думает…");
    tap_keys("P");
    run_frames(25);
    assert_cursor(KALAH_SOUTH, 2);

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
    run_frames(50);
    assert_true(screen_says(QUESTION, "Пауза"));
}

int test_controls(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_pits_are_refused_with_a_sound_and_a_reason),
        cmocka_unit_test(held_keys_repeat_and_short_presses_count),
        cmocka_unit_test(an_extra_space_plays_no_move),
        cmocka_unit_test(only_a_confirmed_quit_abandons_a_game),
        cmocka_unit_test(undo_takes_back_a_move_and_its_replies),
        cmocka_unit_test(alternate_gives_the_next_game_to_the_other_side),
        cmocka_unit_test(a_hint_points_at_the_best_pit),
        cmocka_unit_test(accidental_keys_ask_for_nothing),
        cmocka_unit_test(the_floating_bus_presses_no_key),
        cmocka_unit_test(keys_and_music_live_while_the_computer_thinks),
    };
    return cmocka_run_group_tests_name("controls", tests, NULL, NULL);
}
