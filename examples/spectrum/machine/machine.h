/* The Spectrum's hardware: the few routines that must be exact or quick, in assembler. Both
 * toolchains assemble the same files, and pass a FASTCALL argument and result in HL. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__SDCC) || defined(__SCCZ80)
#define FASTCALL __z88dk_fastcall
#else
#define FASTCALL /* a desktop compiler, which only checks this code */
#endif

/* interrupt.s */

/* Calls every_frame(), which the game supplies, 50 times a second from now on. */
void interrupts_start(void);
void every_frame(void);

/* Changes the handler: to the engine's, or back to interrupt_handler. */
void interrupts_go_to(uint16_t handler) FASTCALL;
void interrupt_handler(void);

void interrupts_off(void);
void interrupts_on(void);
void wait_frame(void);

/* every_frame() counts these. While interrupts are on, read them by clock_now(). */
extern uint16_t clock_frames;
uint16_t clock_now(void) FASTCALL;

/* screen.s */

enum { ALIGN_LEFT = 0, ALIGN_CENTRE = 1, ALIGN_RIGHT = 2, BOLD = 4 };

/* A row of 8x8 blocks: from any column, 0 to 31, on any even line, 0 to 184. */
typedef struct box {
    uint8_t column, line, columns, style;
} box;

/* Where the next drawing goes. */
extern box draw_box;

/* The number of lines, from line 8 on, at which a block can start in multicolour. */
extern uint8_t screen_multicolour_lines;

/* The game supplies these, and every other table that is declared `const` here. */
extern const uint8_t *const screen_all_tiles;
extern const uint8_t *const screen_all_inks;

/* Blackens all above the equalizer. */
void screen_clear(void);

/* One tile, or one for each column. */
void screen_tile(uint8_t number) FASTCALL;
void screen_tiles(const uint8_t *numbers) FASTCALL;

/* An ink is five colour pairs: one for each two lines of a block, and then one for the whole block,
 * which serves wherever there is no multicolour. */
void screen_ink(const uint8_t *ink) FASTCALL;

/* Turns black paper blue, or blue paper black, over 3 by 4 blocks. */
void screen_light(void);

/* Up to 20 blocks that are drawn between these two calls appear in the same frame. screen_show()
 * waits for that frame. The calls may not nest. */
void screen_hold(void);
void screen_show(void);

/* For the interrupt: draws what is to be shown, and says how many blocks that was. A light takes as
 * long as four. */
uint8_t screen_flush(void) FASTCALL;

/* strip.s */

extern const uint8_t *const strip_glyphs;
extern const uint8_t *const strip_pairs;
extern const uint8_t strip_first_pair;
extern const uint8_t *strip_ink;

/* Draws one line of text. Returns the code that ended it. */
const uint8_t *strip_write(const uint8_t *codes) FASTCALL;

/* equalizer.s */

void equalizer_start(void);

/* Records a tone that is being played. The argument is its volume, 0 to 15, times 256, plus its
 * note. */
void equalizer_add_tone(uint16_t tone) FASTCALL;

/* Raises the bars of the tones added since last time, and lets the rest fall: over 16 bars, from
 * the first or the 17th. The argument is 0 or EQUALIZER_RIGHT, plus the segments to fall. */
#define EQUALIZER_RIGHT 0x1000
void equalizer_draw(uint16_t half_and_fall) FASTCALL;

/* keyboard.s */

/* The first five are bits. Of the commands after them, one is down at a time. */
enum {
    KEY_RIGHT = 1,
    KEY_LEFT = 2,
    KEY_DOWN = 4,
    KEY_UP = 8,
    KEY_ACT = 16,
    KEY_MENU = 32,
    KEY_SOUND = 64,
    KEY_UNDO = 96,
    KEY_HINT = 128,
    KEY_COMMANDS = 224
};

/* Call it once, with interrupts on and the engine off. */
void kempston_find(void);

/* Sets keys_down to the keys that are down now, on the keyboard or a joystick. */
void keys_read(void);
extern uint8_t keys_down;

/* music.s */

extern const uint16_t *const music_pieces;
extern const uint8_t *const music_bars;
extern const uint8_t *const music_instruments;

typedef struct voice {
    const uint8_t *next_stage;
    uint8_t frames_left; /* of this stage of the instrument; 0 once it has ended */
    uint8_t note;
    uint8_t sound; /* its volume, 0 to 15, plus the flags of tools/music.c */
    uint8_t bend;  /* semitones to add */
} voice;

enum { VOICE_LEAD, VOICE_CHORDS, VOICE_BASS, VOICE_DRUMS, VOICE_EFFECT, VOICES };
extern voice music_voices[VOICES];
extern const voice
    *music_accompaniment; /* whichever of the chords and the bass last began a note */

/* The TUNE_ to play, or 0; and an EFFECT_ to start, which is cleared when it has. */
extern volatile uint8_t music_tune, music_effect;
extern uint8_t music_tempo; /* frames to a step */

/* Each takes its voices one frame on. */
void music_tune_frame(void);
void music_effect_frame(void);

/* ay.s */

extern const uint16_t *const ay_periods;

/* True if the sound chip gives back the `value` written to it. Without a chip, the port reads 255
 * or a byte of the screen. */
bool ay_echoes(uint8_t value) FASTCALL;
void ay_start(void);

/* Gives the chip the voices, and every other frame the equalizer too. */
void ay_play(void);

/* beeper.s */

/* Two voices: a step of phase, and the pulse's width in 256ths. */
extern uint16_t beeper_pitch[2];
extern uint8_t beeper_width[2];
extern uint8_t beeper_blocks;

/* Plays beeper_blocks blocks, counting them down to 0. A block has `samples` of 112 T-states.
 * Returns early when a key goes down or up. */
void beeper_play(uint8_t samples) FASTCALL;

#endif
