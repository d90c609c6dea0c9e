/* Most of this runs in every interrupt, so it keeps to what Z80 compilers do quickly: plain
 * statics, and no loops over the voices. */
#include "sound.h"

#include "assets.h"
#include "keys.h"
#include "settings.h"

#define AY_TONES_ONLY 0x38

/* Three blocks of beeper samples last a frame. */
#define BLOCKS_IN_FRAME 3
#define SAMPLES_IN_BLOCK 208

/* An effect on the beeper is a burst in each of a note's first frames, short enough to end before
 * the multicolour needs the processor again. */
#define SAMPLES_IN_BURST 64

typedef struct voice {
    const uint8_t *volume; /* walks along an envelope, and stops at its 0 */
    uint16_t pitch;        /* as the AY or the beeper wants it */
    uint8_t note;
} voice;

#define FADE(player)                                                                               \
    if (*(player).volume)                                                                          \
    (player).volume++

bool sound_has_ay;

/* The game asks, and the interrupt answers at its next turn. */
static const uint8_t *volatile asked_tune;
static const uint8_t *volatile asked_effect;

static const uint8_t silence[1] = {0};
static voice lead, chords, bass, extra;
static const voice *accompaniment; /* whichever of the chords and the bass struck last */

static const uint8_t *tune, *bars;
static uint8_t step, frames_to_step;
static const uint8_t *effect;
static uint8_t effect_tempo, frames_to_effect_note;

static const uint16_t *pitches;
static const uint8_t *effect_envelope;
static ay_registers ay;
static uint8_t frame;

void sound_start(void)
{
    lead.volume = chords.volume = bass.volume = extra.volume = silence;
    accompaniment = &bass;
    ay.mixer = AY_TONES_ONLY;
    pitches = BEEPER_PITCHES;
    effect_envelope = ENVELOPE_BURST;
    if (ay_echoes(0x5A) && ay_echoes(0xA5)) {
        sound_has_ay = true;
        pitches = AY_PERIODS;
        effect_envelope = ENVELOPE_EFFECT;
    }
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

/* Note 0 lets the last one ring on. */
static void strike(voice *player, uint8_t note, const uint8_t *envelope)
{
    if (!note)
        return;
    player->note = note;
    player->pitch = pitches[note];
    player->volume = envelope;
    if (player == &chords || player == &bass)
        accompaniment = player;
}

static void hear(const voice *player) FASTCALL
{
    equalizer_hear((uint16_t)((uint16_t)*player->volume << 8 | player->note));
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
    lead.volume = chords.volume = bass.volume = silence;
}

static void step_tune(void)
{
    static const uint8_t *notes;
    if (!bars || *bars == END_MARK)
        bars = tune + 1;
    notes = ALL_BARS + step;
    strike(&lead, notes[(uint16_t)bars[0] * BAR_STEPS], ENVELOPE_LEAD);
    strike(&chords, notes[(uint16_t)bars[1] * BAR_STEPS], ENVELOPE_CHORDS);
    strike(&bass, notes[(uint16_t)bars[2] * BAR_STEPS], ENVELOPE_BASS);
    if (++step == BAR_STEPS) {
        step = 0;
        bars += 3;
    }
    frames_to_step = *tune;
}

static void fade_tune(void)
{
    FADE(lead);
    FADE(chords);
    FADE(bass);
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
    if (*effect == END_MARK)
        effect = 0;
    else
        strike(&extra, *effect++, effect_envelope);
}

/* An effect borrows the chords' channel. */
static void play_on_ay(void)
{
    static const voice *middle;
    follow_asked_tune();
    if (tune) {
        if (!frames_to_step)
            step_tune();
        frames_to_step--;
    }
    middle = &chords;
    if (*extra.volume)
        middle = &extra;
    ay.period[0] = lead.pitch;
    ay.volume[0] = *lead.volume;
    ay.period[1] = middle->pitch;
    ay.volume[1] = *middle->volume;
    ay.period[2] = bass.pitch;
    ay.volume[2] = *bass.volume;
    ay_write(&ay);
    if (frame & 1) {
        hear(&lead);
        hear(middle);
        hear(&bass);
    }
    fade_tune();
}

/* A narrower pulse sounds softer. */
static void give_beeper(uint8_t channel, const voice *player)
{
    static const uint8_t width_of_volume[16] = {0,  4,  5,  6,  8,  10, 13,  17,
                                                22, 29, 38, 49, 63, 81, 103, 128};
    beeper_pitch[channel] = player->pitch;
    beeper_width[channel] = width_of_volume[*player->volume];
    hear(player);
}

static void play_burst(void)
{
    give_beeper(0, &extra);
    beeper_pitch[1] = beeper_pitch[0];
    beeper_width[1] = beeper_width[0];
    beeper_blocks = 1;
    beeper_play(SAMPLES_IN_BURST);
}

void sound_frame(void)
{
    step_effect();
    if (sound_has_ay)
        play_on_ay();
    else if (*extra.volume)
        play_burst();
    FADE(extra);
    if (frame++ & 1)
        equalizer_draw(1);
}

void sound_sing(void)
{
    static uint8_t blocks_left;
    if (sound_has_ay || asked_effect || effect || *extra.volume)
        return;
    interrupts_off();
    follow_asked_tune();
    while (tune && !keys_waiting()) {
        if (!blocks_left) {
            for (; frames_to_step; frames_to_step--)
                fade_tune();
            step_tune();
            blocks_left = (uint8_t)(frames_to_step * BLOCKS_IN_FRAME);
        }
        give_beeper(0, &lead);
        give_beeper(1, accompaniment);
        equalizer_draw(frames_to_step >> 1);
        beeper_blocks = blocks_left;
        beeper_play(SAMPLES_IN_BLOCK);
        blocks_left = beeper_blocks;
        keys_watch(blocks_left ? 0 : frames_to_step);
    }
    interrupts_on();
}
