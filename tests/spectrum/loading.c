/* From the tape to the title. */
#include "tape.h"
#include "tape_tests.h"

#define CREDIT ((area){8, 0, 16})
#define CREDIT_TEXT "Powered by NIRVANA+"

/* Only a packed tape has a loader in its BASIC program. */
static bool is_packed(void)
{
    tape_insert(tape_path);
    return tape_next(0x00, 17)[12] != 0;
}

static void the_start_is_safe_at_every_phase_of_the_frame(void **state)
{
    (void)state;
    const int switches_of_mode = is_packed() ? 3 : 1; /* the loader times two frames */
    for (model which = SPECTRUM_48K; which <= PENTAGON; which++) {
        for (int nth = 1; nth <= switches_of_mode; nth += 2) {
            spectrum_load(tape_path, which);
            sweep_phases_of_start(nth);
        }
    }
}

static void a_packed_tape_loads_in_two_and_three_quarter_minutes(void **state)
{
    (void)state;
    bool packed = is_packed();
    switch_on(SPECTRUM_48K);
    double seconds = tape_seconds() + (double)zx.frames / FRAMES_IN_SECOND;
    print_message("From the start of the tape to the title: %.0f s\n", seconds);
    assert_true(seconds <= (packed ? 165 : 300));
}

static void the_engine_is_credited_just_where_it_runs(void **state)
{
    (void)state;
    bool packed = is_packed();
    for (model which = SPECTRUM_48K; which <= UNKNOWN_CLONE; which++) {
        switch_on(which);
        assert_true(screen_says(CREDIT, packed && which != UNKNOWN_CLONE ? CREDIT_TEXT : ""));
    }
}

static void an_idle_title_starts_a_demo_that_leaves_the_settings(void **state)
{
    (void)state;
    for (model which = SPECTRUM_48K; which <= SPECTRUM_128K; which++) {
        switch_on(which);
        run_frames(25 * FRAMES_IN_SECOND);
        assert_true(screen_says(MENU_ITEM(0), "Играть"));
        await_text(HELP_LINE, "Демо. Пробел — в меню");
        await_text(STATUS, "Север думает…");
        tap_keys(" ");
        await_text(MENU_ITEM(4), "Советы");
        run_frames(FRAMES_TO_SETTLE);
        tap_keys(" ");
        await_text(STATUS, YOUR_MOVE);
    }
}

static void pages_open_in_both_languages(void **state)
{
    static const char *const headings[2][3] = {{"Правила 1/4: ход", "Управление", "Советы"},
                                               {"Rules 1/4: moves", "Controls", "Tips"}};
    static const char *const undo_keys[2] = {"U — ход назад, H — подсказка, S — звук.",
                                             "U — undo, H — hint, S — sound."};
    (void)state;
    switch_on(SPECTRUM_48K);
    for (int language = 0; language < 2; language++) {
        tap_keys("A");
        for (int page = 0; page < 3; page++) {
            tap_keys("A ");
            await_text(HEADING, headings[language][page]);
            if (page == 1)
                await_text((area){2, 112, 29}, undo_keys[language]);
            tap_keys("M");
            await_text(MENU_ITEM(4), headings[language][2]);
        }
        tap_keys("AA QQP");
        await_text(HEADING, language ? "Настройки" : "Settings");
        tap_keys("MQ");
        await_text(MENU_ITEM(4), headings[!language][2]);
    }
    tap_keys("P");
    await_text(MENU_ITEM(0), "Play");
}

static void the_rules_turn_both_ways(void **state)
{
    static const struct {
        const char *key, *heading;
    } steps[] = {{"AA ", "Правила 1/4: ход"},    {"P", "Правила 2/4: захват"},
                 {" ", "Правила 3/4: варианты"}, {"O", "Правила 2/4: захват"},
                 {"Q", "Правила 1/4: ход"},      {"O", "Правила 4/4: концовки"},
                 {"A", "Правила 1/4: ход"},      {"PPP", "Правила 4/4: концовки"}};
    (void)state;
    switch_on(SPECTRUM_128K);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        tap_keys(steps[i].key);
        await_text(HEADING, steps[i].heading);
        run_frames(FRAMES_TO_SETTLE);
    }
    tap_keys(" ");
    await_text(MENU_ITEM(4), "Советы");
}

static void a_double_space_counts_once(void **state)
{
    const struct {
        const char *keys;
        area where;
        const char *text;
    } steps[] = {{"A  ", SETTING_VALUE(0), "4"},
                 {"Q  ", MENU_ITEM(4), "Советы"},
                 {"AA  ", SETTING_VALUE(0), "Sinclair 1"},
                 {"Q  ", MENU_ITEM(4), "Советы"},
                 {"A  ", HEADING, "Советы"},
                 {"  ", MENU_ITEM(4), "Советы"},
                 {"A ", STATUS, YOUR_MOVE},
                 {"MQ A  ", MENU_ITEM(4), "Советы"}};
    (void)state;
    for (model which = SPECTRUM_48K; which <= SPECTRUM_128K; which++) {
        switch_on(which);
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            tap_keys(steps[i].keys);
            run_frames(4 * FRAMES_IN_SECOND);
            assert_true(screen_says(steps[i].where, steps[i].text));
        }
    }
}

int test_loading(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_is_safe_at_every_phase_of_the_frame),
        cmocka_unit_test(a_packed_tape_loads_in_two_and_three_quarter_minutes),
        cmocka_unit_test(the_engine_is_credited_just_where_it_runs),
        cmocka_unit_test(an_idle_title_starts_a_demo_that_leaves_the_settings),
        cmocka_unit_test(pages_open_in_both_languages),
        cmocka_unit_test(the_rules_turn_both_ways),
        cmocka_unit_test(a_double_space_counts_once),
    };
    return cmocka_run_group_tests_name("loading", tests, NULL, NULL);
}
