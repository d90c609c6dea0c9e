#include "sound.h"

#include "assets.h"
#include "keys.h"
#include "settings.h"

/* Three blocks of beeper samples last a frame. */
#define BLOCKS_IN_FRAME 3
#define SAMPLES_IN_BLOCK 208

/* An effect on the beeper is a burst of samples in each frame while its volume is LOUD or more. */
#define LOUD 10
#define LONG_BURST 80
#define SHORT_BURST 40

/* The interrupt must end before the multicolour needs the processor again. So any drawing shortens
 * the burst, more than a few blocks leave no time for the equalizer, and many stop the sound. */
#define FEW_BLOCKS 4
#define MANY_BLOCKS 12

#define VOLUME_BITS 15

const uint16_t *const music_pieces = ALL_PIECES;
const uint8_t *const music_bars = ALL_BARS;
const uint8_t *const music_instruments = ALL_INSTRUMENTS;
const uint16_t *const ay_periods = AY_PERIODS;

static bool has_ay;
static volatile uint8_t asked_tune;

void sound_start(void)
{
    has_ay = ay_echoes(0x5A) && ay_echoes(0xA5);
    ay_start();
}

void sound_tune(uint8_t tune) FASTCALL
{
    asked_tune = tune;
}

void sound_effect(uint8_t effect) FASTCALL
{
    if (settings[SETTING_SOUND] != SOUND_OFF)
        music_effect = effect;
}

/* The voice takes the beeper's first channel, and the voice that had it moves to the second. A
 * narrower pulse sounds softer. */
static void assign_beeper_channel(const voice *player) FASTCALL
{
    static const uint8_t width_of_volume[16] = {0,  4,  5,  6,  8,  10, 13,  17,
                                                22, 29, 38, 49, 63, 81, 103, 128};
    static uint8_t note, volume;
    note = (uint8_t)(player->note + player->bend);
    volume = player->sound & VOLUME_BITS;
    beeper_pitch[1] = beeper_pitch[0];
    beeper_width[1] = beeper_width[0];
    beeper_pitch[0] = BEEPER_PITCHES[note];
    beeper_width[0] = width_of_volume[volume];
    equalizer_add_tone((uint16_t)((uint16_t)volume << 8 | note));
}

static void play_burst(uint8_t samples) FASTCALL
{
    assign_beeper_channel(music_voices + VOICE_EFFECT);
    beeper_pitch[1] = beeper_pitch[0];
    beeper_width[1] = beeper_width[0];
    beeper_blocks = 1;
    beeper_play(samples);
}

/* The beeper has less to show, so its bars fall half as fast. */
void sound_frame(uint8_t blocks_drawn) FASTCALL
{
    static uint8_t blocks;
    static uint8_t frames_behind;
    blocks = blocks_drawn;
    if (blocks > MANY_BLOCKS) {
        frames_behind++;
        return;
    }
    music_effect_frame();
    if (has_ay) {
        music_tune = settings[SETTING_SOUND] ? 0 : asked_tune;
        if (frames_behind && blocks <= FEW_BLOCKS) {
            frames_behind--;
            blocks = MANY_BLOCKS;
            music_tune_frame();
        }
        music_tune_frame();
        ay_play();
    } else {
        if ((music_voices[VOICE_EFFECT].sound & VOLUME_BITS) >= LOUD)
            play_burst(blocks ? SHORT_BURST : LONG_BURST);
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

void sound_play_beeper_tune(uint8_t steps) FASTCALL
{
    interrupts_off();
    music_tune = 0;
    music_tune_frame();
    music_tune = asked_tune;
    for (; steps && !keys_waiting(); steps--) {
        music_tune_frame();
        assign_beeper_channel(music_voices + VOICE_LEAD);
        assign_beeper_channel(music_accompaniment);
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
