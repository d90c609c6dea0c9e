#include "sound.h"

#include "assets.h"
#include "display.h"
#include "keys.h"
#include "settings.h"

/* Three blocks of beeper samples last a frame. */
#define BLOCKS_IN_FRAME 3
#define SAMPLES_IN_BLOCK 208

/* An effect takes the beeper from the tune while its volume is this or more. */
#define LOUD 10

/* The interrupt must end before the multicolour needs the processor again. So more than a few
 * blocks of drawing leave no time for the equalizer, and many leave none for the sequencer. */
#define FEW_BLOCKS 4
#define MANY_BLOCKS 12

#define VOLUME_BITS 15

const uint16_t *const music_pieces = ALL_PIECES;
const uint8_t *const music_instruments = ALL_INSTRUMENTS;
const uint16_t *const ay_periods = AY_PERIODS;
const uint16_t *const beeper_pitches = BEEPER_PITCHES;

static unsigned has_ay, has_bank;
static uint8_t asked_tune;
static volatile uint8_t background_tune; /* what the interrupt plays for it */

void sound_start(void)
{
    has_bank = bank_fill((const uint8_t *)BANK_CONTENTS_ADDRESS);
    music_bars = has_bank ? BANK_BARS : COMMON_BARS;
    music_accompaniment = music_voices + VOICE_BASS;
    has_ay = ay_echoes(0x5A) && ay_echoes(0xA5);
    ay_start();
}

void sound_tune(unsigned tune) FASTCALL
{
    asked_tune = (uint8_t)tune;
    if (!has_bank && asked_tune == TUNE_TITLE)
        asked_tune = TUNE_OPENING;
    if (!has_bank && asked_tune == TUNE_GAME)
        asked_tune = TUNE_MUSIC_BOX;
    background_tune = asked_tune && !has_ay ? TUNE_MUSIC_BOX : asked_tune;
}

void sound_effect(unsigned effect) FASTCALL
{
    if (settings[SETTING_SOUND] != SOUND_OFF)
        music_effect = (uint8_t)effect;
}

static void give_tune_to_beeper(void)
{
    beeper_take(music_voices + VOICE_LEAD);
    beeper_take(music_accompaniment);
}

/* In multicolour the engine calls beeper_burst(). The beeper has less to show than the chip, so its
 * bars fall half as fast. */
void sound_frame(unsigned blocks_drawn) FASTCALL
{
    static uint8_t blocks, frames_behind;
    blocks = (uint8_t)blocks_drawn;
    if (!display_multicolour && (beeper_width[0] || beeper_width[1]))
        beeper_burst();
    if (blocks > MANY_BLOCKS) {
        frames_behind++;
        return;
    }
    music_effect_frame();
    music_tune = settings[SETTING_SOUND] ? 0 : background_tune;
    if (frames_behind && blocks <= FEW_BLOCKS) {
        frames_behind--;
        blocks = MANY_BLOCKS; /* catching up takes the equalizer's time */
        music_tune_frame();
    }
    music_tune_frame();
    if (has_ay) {
        ay_play();
    } else {
        if ((music_voices[VOICE_EFFECT].sound & VOLUME_BITS) >= LOUD) {
            beeper_take(music_voices + VOICE_EFFECT); /* once for each channel */
            beeper_take(music_voices + VOICE_EFFECT);
        } else {
            give_tune_to_beeper();
        }
        if (clock_frames & 2)
            return;
    }
    if (blocks <= FEW_BLOCKS)
        equalizer_draw(clock_frames & 1 ? EQUALIZER_RIGHT + 1 : 1);
}

bool sound_tune_needs_beeper(void)
{
    return !has_ay && settings[SETTING_SOUND] == SOUND_ALL;
}

void sound_play_beeper_tune(unsigned steps) FASTCALL
{
    interrupts_off();
    music_tune = asked_tune;
    for (; steps && !keys_waiting(); steps--) {
        music_tune_frame();
        give_tune_to_beeper();
        equalizer_draw(3);
        equalizer_draw(EQUALIZER_RIGHT + 3);
        beeper_blocks = (uint8_t)(music_tempo * BLOCKS_IN_FRAME);
        while (beeper_blocks && !keys_waiting()) {
            beeper_play(SAMPLES_IN_BLOCK);
            keys_queue_presses();
        }
        clock_frames += music_tempo;
        for (uint8_t frame = 1; frame != music_tempo; frame++)
            music_tune_frame();
    }
    interrupts_on();
}
