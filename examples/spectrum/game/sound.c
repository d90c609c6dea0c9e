#include "sound.h"

#include "assets.h"
#include "equalizer.h"
#include "keys.h"
#include "settings.h"

enum { LEAD, CHORDS, BASS, EFFECTS, VOICES };

#define AY_MIXER 7
#define AY_TONES_ONLY 0x38
#define AY_VOLUMES 8

/* Three blocks of beeper samples last a frame. */
#define BLOCKS_IN_FRAME 3
#define SAMPLES_IN_BLOCK 208

/* An effect on the beeper is a burst in each of a note's first frames, short enough to end before
 * the multicolour needs the processor again. */
#define SAMPLES_IN_BURST 80
#define FRAMES_OF_BURSTS 4

#define OLDEST (2 * ENVELOPE_STEPS - 1)

bool sound_has_ay;

/* The game asks, and the interrupt answers at its next turn. */
static const uint8_t *volatile asked_tune;
static const uint8_t *volatile asked_effect;

static const uint8_t *tune, *bars;
static uint8_t step, frames_to_step;
static const uint8_t *effect;
static uint8_t effect_tempo, frames_to_effect_note;

static uint8_t notes[VOICES];
static uint8_t ages[VOICES]; /* in frames */
static uint8_t ay[AY_REGISTERS];
static bool odd_frame;

void sound_start(void)
{
    ages[LEAD] = ages[CHORDS] = ages[BASS] = ages[EFFECTS] = OLDEST;
    ay[AY_MIXER] = AY_TONES_ONLY;
    sound_has_ay = ay_echoes(0x5A) && ay_echoes(0xA5);
}

void sound_tune(const uint8_t *wanted) FASTCALL
{
    asked_tune = wanted;
}

void sound_effect(const uint8_t *wanted) FASTCALL
{
    if (settings[SETTING_SOUND] != SOUND_OFF)
        asked_effect = wanted;
}

static uint8_t volume_of(uint8_t voice) FASTCALL
{
    if (ages[voice] == OLDEST)
        return 0;
    return ALL_ENVELOPES[voice * ENVELOPE_STEPS + (ages[voice] >> 1)];
}

static void follow_asked_tune(void)
{
    static const uint8_t *wanted;
    wanted = asked_tune;
    if (settings[SETTING_SOUND] != SOUND_ALL)
        wanted = 0;
    if (tune == wanted)
        return;
    tune = wanted;
    bars = 0;
    step = frames_to_step = 0;
    ages[LEAD] = ages[CHORDS] = ages[BASS] = OLDEST;
}

static void step_tune(void)
{
    static uint8_t voice, note;
    if (!bars || *bars == END_MARK)
        bars = tune + 1;
    for (voice = LEAD; voice != EFFECTS; voice++) {
        note = ALL_BARS[bars[voice] * BAR_STEPS + step];
        if (note) {
            notes[voice] = note;
            ages[voice] = 0;
        }
    }
    if (++step == BAR_STEPS) {
        step = 0;
        bars += 3;
    }
    frames_to_step = *tune;
}

static void step_effect(void)
{
    if (asked_effect) {
        effect = asked_effect;
        asked_effect = 0;
        effect_tempo = *effect++;
    } else if (!effect || --frames_to_effect_note) {
        return;
    }
    frames_to_effect_note = effect_tempo;
    if (*effect == END_MARK) {
        effect = 0;
        return;
    }
    if (*effect) {
        notes[EFFECTS] = *effect;
        ages[EFFECTS] = 0;
    }
    effect++;
}

static void grow_older(uint8_t frames) FASTCALL
{
    static uint8_t *age;
    for (age = ages; age != ages + VOICES; age++)
        if ((*age += frames) > OLDEST)
            *age = OLDEST;
}

/* An effect borrows the chords' channel. */
static void play_on_ay(void)
{
    static uint8_t channel, voice, volume;
    for (channel = LEAD; channel != EFFECTS; channel++) {
        voice = channel == CHORDS && volume_of(EFFECTS) ? EFFECTS : channel;
        volume = volume_of(voice);
        uint16_t period = AY_PERIODS[notes[voice]];
        ay[2 * channel] = (uint8_t)period;
        ay[2 * channel + 1] = (uint8_t)(period >> 8);
        ay[AY_VOLUMES + channel] = volume;
        if (odd_frame)
            equalizer_hear(notes[voice], volume);
    }
    ay_write(ay);
}

static void tune_beeper(uint8_t channel, uint8_t voice)
{
    uint8_t volume = volume_of(voice);
    beeper_pitch[channel] = BEEPER_PITCHES[notes[voice]];
    beeper_width[channel] = (uint8_t)(volume * volume >> 1);
    equalizer_hear(notes[voice], volume);
}

static void play_burst(void)
{
    tune_beeper(0, EFFECTS);
    beeper_pitch[1] = beeper_pitch[0];
    beeper_width[1] = beeper_width[0];
    beeper_blocks = 1;
    beeper_play(SAMPLES_IN_BURST);
}

void sound_frame(void)
{
    odd_frame = !odd_frame;
    step_effect();
    if (sound_has_ay) {
        follow_asked_tune();
        if (tune) {
            if (!frames_to_step)
                step_tune();
            frames_to_step--;
        }
        play_on_ay();
        grow_older(1);
    } else if (ages[EFFECTS] < FRAMES_OF_BURSTS) {
        play_burst();
        if (++ages[EFFECTS] == FRAMES_OF_BURSTS)
            ages[EFFECTS] = OLDEST;
    }
    if (odd_frame)
        bars_draw(1);
}

void sound_sing(void)
{
    static uint8_t blocks_left;
    if (sound_has_ay || asked_effect || effect || ages[EFFECTS] != OLDEST)
        return;
    interrupts_off();
    follow_asked_tune();
    while (tune && !keys_waiting()) {
        if (!blocks_left) {
            grow_older(*tune);
            step_tune();
            blocks_left = (uint8_t)(*tune * BLOCKS_IN_FRAME);
        }
        tune_beeper(0, LEAD);
        tune_beeper(1, ages[BASS] <= ages[CHORDS] ? BASS : CHORDS);
        bars_draw(*tune >> 1);
        beeper_blocks = blocks_left;
        beeper_play(SAMPLES_IN_BLOCK);
        blocks_left = beeper_blocks;
        keys_watch(blocks_left ? 0 : *tune);
    }
    interrupts_on();
}
