/* Choosing a joystick, and redefining the keys. */
#include "tape_tests.h"

#define JOYSTICK SETTING_VALUE(0)
#define ALL_KEYS SETTING_VALUE(1)
#define USUAL_KEYS "Q A O P ▁ M U H S"

enum { RIGHT, LEFT, DOWN, UP, FIRE, WAYS };

/* Without keys, by the Kempston. */
static void push(const char *const *keys, int way)
{
    if (keys)
        hold_keys(keys[way]);
    else
        zx.stick = 1 << way;
    run_frames(3);
    hold_keys("");
    zx.stick = 0;
    run_frames(15);
}

static void open_controls(void)
{
    tap_keys("AAA ");
    await_text(ALL_KEYS, USUAL_KEYS);
    run_frames(FRAMES_TO_SETTLE);
}

/* From the controls, to the title with Play chosen. */
static void leave_controls(const char *keys)
{
    tap_keys(keys);
    await_text(MENU_ITEM(4), "Советы");
    run_frames(FRAMES_TO_SETTLE);
}

static void play_and_take_back(const char *const *stick)
{
    static const int path[][3] = {{RIGHT, 0, 2}, {UP, 1, 5},   {RIGHT, 1, 4},
                                  {RIGHT, 1, 3}, {DOWN, 0, 4}, {LEFT, 0, 3}};
    push(stick, FIRE);
    await_text(STATUS, YOUR_MOVE);
    for (size_t at = 0; at < COUNT_OF(path); at++) {
        push(stick, path[at][0]);
        assert_cursor(path[at][1], path[at][2]);
    }
    push(stick, FIRE);
    assert_settles_at(AFTER_PIT_3);
    push(stick, DOWN);
    await_text(QUESTION, "Пауза");
    push(stick, DOWN);
    push(stick, DOWN);
    push(stick, FIRE);
    assert_settles_at(START);
}

static void a_kempston_is_found_and_plays_alone(void **state)
{
    (void)state;
    for (model which = SPECTRUM_48K; which <= PENTAGON; which++) {
        spectrum_load(tape_path, which);
        zx.has_kempston = true;
        await_text(MENU_ITEM(4), "Советы");
        run_frames(FRAMES_TO_SETTLE);
        open_controls();
        assert_true(screen_says(JOYSTICK, "Kempston"));
        leave_controls("MAA");
        play_and_take_back(NULL);
    }
}

static void each_chosen_joystick_plays_alone(void **state)
{
    static const struct {
        const char *presses, *name, *keys[WAYS];
    } sticks[] = {{"", "Sinclair 1", {"7", "6", "8", "9", "0"}},
                  {"P", "Sinclair 2", {"2", "1", "3", "4", "5"}},
                  {"PP", "Cursor", {"8", "5", "6", "7", "0"}},
                  {"O", "Kempston", {"^8", "^5", "^6", "^7", "\n"}}}; /* the cursor keys */
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sticks); i++) {
        switch_on((model)(i % 3));
        open_controls();
        tap_keys(sticks[i].presses);
        await_text(JOYSTICK, sticks[i].name);
        leave_controls("MAA");
        play_and_take_back(sticks[i].keys);
    }
}

/* Sinclair 2's fire is the Cursor joystick's left, which on the title changes the language. */
static void the_old_joystick_serves_until_its_fire_is_let_go(void **state)
{
    (void)state;
    switch_on(SPECTRUM_128K);
    open_controls();
    tap_keys("P");
    leave_controls("M");
    tap_keys("5");
    await_text(JOYSTICK, "Sinclair 2");
    run_frames(FRAMES_TO_SETTLE);
    tap_keys("2321"); /* to Cursor; and on the keys' row, right and left do nothing */
    run_frames(FRAMES_TO_SETTLE);
    assert_true(screen_says(JOYSTICK, "Cursor") && screen_says(ALL_KEYS, USUAL_KEYS));
    tap_keys("5");
    await_text(PROMPT, "Клавиша «вверх»?");
    await_text(PROMPT, "");
    run_frames(FRAMES_TO_SETTLE);
    tap_keys("3");
    hold_keys("5");
    run_frames(FRAMES_IN_SECOND);
    hold_keys("");
    run_frames(FRAMES_TO_SETTLE);
    assert_true(screen_says(MENU_ITEM(4), "Советы"));
}

static void a_cursor_joystick_that_is_not_chosen_sows_nothing_by_moving(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_48K);
    tap_keys("5675");
    assert_settles_at(START);
}

/* Let go of Caps Shift first, and 5 must not turn from left into fire. */
static void cursor_keys_stay_so_until_they_are_up(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_128K);
    hold_keys("^5");
    run_frames(3);
    hold_keys("5");
    run_frames(3);
    hold_keys("");
    assert_settles_at(START);
}

static void answer(const char *prompt, const char *key)
{
    await_text(PROMPT, prompt);
    run_frames(5);
    hold_keys(key);
    run_frames(3);
    hold_keys("");
}

static void refuse(const char *prompt, const char *key)
{
    answer(prompt, key);
    await_text(STATUS, "Эта клавиша занята");
}

/* S was the sound's key, and 6 is a joystick's left. */
static void redefined_keys_play_and_are_named_in_the_help_line(void **state)
{
    static const char *const keys[WAYS] = {"D", "A", "S", "W", "6"};
    (void)state;
    switch_on(SPECTRUM_48K);
    open_controls();
    tap_keys("A ");
    answer("Клавиша «вверх»?", "W");
    refuse("Клавиша «вниз»?", "W");
    answer("Клавиша «вниз»?", "S");
    refuse("Клавиша «влево»?", " ");
    answer("Клавиша «влево»?", "A");
    answer("Клавиша «вправо»?", "D");
    answer("Клавиша «ход»?", "6");
    refuse("Клавиша «меню»?", "\n");
    answer("Клавиша «меню»?", "Q");
    answer("Клавиша «ход назад»?", "Z");
    answer("Клавиша «подсказка»?", "X");
    answer("Клавиша «звук»?", "M");
    await_text(STATUS, "W, S — выбор   A, D — изменить");
    assert_true(screen_says(ALL_KEYS, "W S A D 6 Q Z X M"));
    leave_controls("QSS");
    play_and_take_back(keys);
    assert_true(screen_says(HELP_LINE, "Q — меню  Z — отмена  X — подсказка"));

    tap_keys("POUH");
    assert_settles_at(START);
    tap_keys("M");
    await_text(STATUS, "Без музыки");
}

static void cancelling_or_waiting_keeps_the_old_keys(void **state)
{
    (void)state;
    for (int waits = 0; waits < 2; waits++) {
        switch_on(SPECTRUM_128K);
        open_controls();
        tap_keys("A ");
        answer("Клавиша «вверх»?", "M");
        await_text(ALL_KEYS, "M ? ? ? ? ? ? ? ?");
        if (!waits)
            answer("Клавиша «вниз»?", "^");
        await_text(ALL_KEYS, USUAL_KEYS);
        assert_true(screen_says(HEADING, "Управление"));
        leave_controls("M");
    }
}

int test_remapping(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kempston_is_found_and_plays_alone),
        cmocka_unit_test(each_chosen_joystick_plays_alone),
        cmocka_unit_test(the_old_joystick_serves_until_its_fire_is_let_go),
        cmocka_unit_test(a_cursor_joystick_that_is_not_chosen_sows_nothing_by_moving),
        cmocka_unit_test(cursor_keys_stay_so_until_they_are_up),
        cmocka_unit_test(redefined_keys_play_and_are_named_in_the_help_line),
        cmocka_unit_test(cancelling_or_waiting_keeps_the_old_keys),
    };
    return cmocka_run_group_tests_name("remapping", tests, NULL, NULL);
}
