/* The music, the effects, and the equalizer that shows them. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tape_tests.h"

enum { AY_MIXER = 7, AY_VOLUMES = 8, AY_ENVELOPE_PERIOD = 11, AY_REGISTERS = 14 };
#define ENVELOPE_BIT 16
#define RESTING_BARS 32 /* a segment each */

static int period_of(int channel)
{
    return zx.ay[2 * channel] | zx.ay[2 * channel + 1] << 8;
}

/* Two semitones to a bar, from C2. */
static int bar_of_channel(int channel)
{
    return (int)lround(12 * log2(1773400.0 / 16 / period_of(channel) / 65.406)) / 2;
}

static bool has_noise(int channel)
{
    return zx.ay[AY_VOLUMES + channel] && !(zx.ay[AY_MIXER] & 8 << channel);
}

/* The equalizer is given tones every other frame, so a tone must last two. */
static void the_equalizer_follows_three_ay_channels_and_rests(void **state)
{
    (void)state;
    start_usual_game(SPECTRUM_128K);
    int loud_frames[3] = {0}, last[3] = {0};
    for (int frame = 0; frame < 400; frame++) {
        int bars[3];
        for (int channel = 0; channel < 3; channel++)
            bars[channel] = zx.ay[AY_VOLUMES + channel] >= 9 && !has_noise(channel)
                                ? bar_of_channel(channel)
                                : 0;
        run_frames(1);
        for (int channel = 0; channel < 3; channel++) {
            if (bars[channel] && bars[channel] == last[channel]) {
                assert_in_range(screen_bar(bars[channel]), 6, 12);
                loud_frames[channel]++;
            }
            last[channel] = bars[channel];
        }
    }
    assert_true(loud_frames[0] && loud_frames[1] && loud_frames[2]);

    tap_keys("SS");
    await_text(STATUS, "Без звука");
    run_frames(30);
    for (int press = 0; press < 20; press++) {
        tap_keys(press % 2 ? "O" : "P");
        assert_int_equal(screen_all_bars(), RESTING_BARS);
        assert_int_equal(zx.ay[AY_VOLUMES] | zx.ay[AY_VOLUMES + 1] | zx.ay[AY_VOLUMES + 2], 0);
    }
}

static void the_tune_has_drums_envelopes_and_vibrato_and_lasts_two_minutes(void **state)
{
    enum { TWO_MINUTES = 120 * FRAMES_IN_SECOND, FRAMES = 2 * TWO_MINUTES + 1000 };
    static uint8_t volumes[FRAMES][3];
    int noisy = 0, enveloped = 0, trembling = 0, loudest = 0;
    (void)state;
    start_usual_game(SPECTRUM_128K);
    for (int frame = 0; frame < FRAMES; frame++) {
        int period = period_of(0);
        run_frames(1);
        memcpy(volumes[frame], zx.ay + AY_VOLUMES, 3);
        noisy += has_noise(2);
        trembling += abs(period_of(0) - period) == 1;
        if (zx.ay[AY_VOLUMES + 2] & ENVELOPE_BIT) {
            assert_in_range(abs(16 * zx.ay[AY_ENVELOPE_PERIOD] - period_of(2)), 0, 8);
            enveloped++;
        }
        for (int channel = 0; channel < 3; channel++)
            if ((volumes[frame][channel] & 15) > loudest)
                loudest = volumes[frame][channel] & 15;
    }
    assert_true(noisy > 100 && enveloped > 100 && trembling > 100);
    assert_int_equal(loudest, 13);

    int loop = 1;
    while (loop < FRAMES / 2 && memcmp(volumes[0], volumes[loop], 3 * (size_t)(FRAMES - loop)) != 0)
        loop++;
    assert_in_range(loop, TWO_MINUTES, FRAMES / 2 - 1);

    tap_keys("PP ");
    await_text(GROOVE, "Ещё один ход!");
    for (int frames = 0; zx.ay[AY_VOLUMES + 1] != 15; frames++, run_frames(1))
        assert_in_range(frames, 0, 20);
}

/* How many of the next `frames` have sound. */
static int frames_with_beeper(int frames)
{
    int sounding = 0;
    while (frames--) {
        run_frames(1);
        sounding += zx.speaker_edges != 0;
    }
    return sounding;
}

static void the_beeper_plays_a_tune_on_the_title_and_has_jingles_in_play(void **state)
{
    (void)state;
    switch_on(SPECTRUM_48K);
    int changes = 0;
    for (int frame = 0; frame < 200; frame++) {
        int bars = screen_all_bars();
        assert_int_equal(frames_with_beeper(1), 1);
        changes += bars != screen_all_bars();
    }
    assert_in_range(changes, 20, 200);

    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    tap_keys("S");
    run_frames(60);
    assert_int_equal(frames_with_beeper(50), 0);
    assert_int_equal(screen_all_bars(), RESTING_BARS);
    tap_keys("P");
    assert_in_range(frames_with_beeper(10), 1, 4);
    tap_keys("P ");
    await_text(GROOVE, "Ещё один ход!");
    assert_in_range(frames_with_beeper(55), 20, 50);
    int bars = screen_all_bars();
    run_frames(10);
    assert_in_range(screen_all_bars(), RESTING_BARS + 1, bars - 1);
    run_frames(60);
    assert_int_equal(screen_all_bars(), RESTING_BARS);
}

/* The strength of one frequency in the speaker's recorded edges. */
static double strength_at(double hertz)
{
    const double radians_in_tstate = 2 * acos(-1) * hertz / 3.5e6;
    double real = 0, imaginary = 0;
    for (int i = 0; i < zx.edges; i++) {
        const double angle = radians_in_tstate * (double)(zx.edge_times[i] - zx.edge_times[0]);
        real += i % 2 ? cos(angle) : -cos(angle);
        imaginary += i % 2 ? sin(angle) : -sin(angle);
    }
    return hypot(real, imaginary) / hertz;
}

/* Records the next note, from silence to silence, and returns its semitones above A5. Bursts that
 * each began a new wave would sound only at multiples of 50 Hz, between the notes. */
static int next_note(void)
{
    for (int frames = 0; frames_with_beeper(1); frames++)
        assert_in_range(frames, 0, 10);
    zx.edges = 0;
    for (int frames = 0; !zx.edges || zx.speaker_edges; frames++, run_frames(1))
        assert_in_range(frames, 0, 60);
    int note = 0;
    double on_note = 0, anywhere = 0;
    for (int eighths = -8 * 12; eighths < 8 * 19; eighths++) {
        const double strength = strength_at(880 * pow(2, eighths / (8 * 12.0)));
        anywhere = fmax(anywhere, strength);
        if (eighths % 8 == 0 && strength > on_note) {
            on_note = strength;
            note = eighths / 8;
        }
    }
    assert_true(on_note > 0.85 * anywhere);
    return note;
}

static void the_beeper_plays_in_tune_while_the_computer_thinks(void **state)
{
    (void)state;
    switch_on(SPECTRUM_48K);
    start_game(&(game_settings){.stones = 6, .level = 4, .rules = KALAH_NO_CAPTURE, .first = 1});
    await_text(STATUS, "Компьютер думает…");
    zx.missed_interrupts = 0;
    unsigned long notes = 0;
    int changes = 0;
    for (int i = 0; i < 16; i++) {
        const int bars = screen_all_bars();
        notes |= 1ul << (next_note() + 12);
        changes += bars != screen_all_bars();
    }
    int different = 0;
    for (; notes; notes &= notes - 1)
        different++;
    assert_in_range(different, 5, 16);
    assert_in_range(changes, 8, 16);
    assert_true(screen_says(STATUS, "Компьютер думает…"));
    assert_int_equal(zx.missed_interrupts, 0);
}

static void an_ay_chip_without_banks_plays_the_music_box(void **state)
{
    (void)state;
    spectrum_load(tape_path, SPECTRUM_128K);
    zx.paging_locked = true;
    await_text(MENU_ITEM(4), "Советы");
    run_frames(FRAMES_TO_SETTLE);
    assert_int_not_equal(zx.ay[AY_VOLUMES], 0);
    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    int sounding = 0;
    for (int frame = 0; frame < 20 * FRAMES_IN_SECOND; frame++, run_frames(1)) {
        if (zx.ay[AY_VOLUMES]) {
            assert_in_range(bar_of_channel(0), 22, 31); /* A5 and up */
            sounding++;
        }
    }
    assert_in_range(sounding, 200, 600);
}

static void the_screen_after_a_game_has_a_tune(void **state)
{
    (void)state;
    game_settings settings = {.stones = 3, .opponent = DEMO, .level = 1, .speed = 1};
    for (model which = SPECTRUM_48K; which <= SPECTRUM_128K; which++) {
        switch_on(which);
        start_game(&settings);
        play_game(&settings, 1);
        for (int frame = 0; frame < 4 * FRAMES_IN_SECOND; frame++) {
            run_frames(1);
            assert_true(screen_all_bars() > RESTING_BARS);
        }
    }
}

int test_sound(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_equalizer_follows_three_ay_channels_and_rests),
        cmocka_unit_test(the_tune_has_drums_envelopes_and_vibrato_and_lasts_two_minutes),
        cmocka_unit_test(the_beeper_plays_a_tune_on_the_title_and_has_jingles_in_play),
        cmocka_unit_test(the_beeper_plays_in_tune_while_the_computer_thinks),
        cmocka_unit_test(an_ay_chip_without_banks_plays_the_music_box),
        cmocka_unit_test(the_screen_after_a_game_has_a_tune),
    };
    return cmocka_run_group_tests_name("sound", tests, NULL, NULL);
}
