/* The Spectrum's hardware: the few routines that must be exact or quick, in assembler. Both
 * toolchains assemble the same files, and pass a FASTCALL argument and result in HL.
 *
 * A FASTCALL function must not end in `return f()` unless f is FASTCALL too: SDCC 4.2 then leaves
 * the result in the wrong register.
 *
 * Small numbers are `unsigned` throughout the game: sccz80 spends more code on a byte. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__SDCC) || defined(__SCCZ80)
#define FASTCALL __z88dk_fastcall
#define ON_Z80 1
#else
#define FASTCALL /* a desktop compiler, which only checks this code */
#define ON_Z80 0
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

/* A row of 8x8 blocks: from any column, 0 to 31, on any even line, 0 to 184. The style and the ink
 * are for text. An ink is five colour pairs: one for each two lines of a block, and then one for
 * the whole block, which serves wherever there is no multicolour. */
typedef struct box {
    uint8_t column, line, columns, style;
    const uint8_t *ink;
} box;

/* Where the next drawing goes. */
extern box draw_box;

/* The number of lines, from line 8 on, at which a block can start in multicolour. */
extern uint8_t screen_multicolour_lines;

/* Blackens all above the equalizer. */
void screen_clear(void);

/* A cell is a block's eight rows of pixels, and then its ink. */
#define CELL_BYTES 13
void screen_cell(const uint8_t *cell) FASTCALL;

/* Changes the colours alone. */
void screen_ink(const uint8_t *ink) FASTCALL;

/* Fills one line of pixels, odd or even, with a pattern. It is never held back. */
void screen_rule(unsigned pattern) FASTCALL;

/* Gives black paper a colour and a brightness, over 3 by 4 blocks. LIGHT_OFF undoes the last such
 * light. */
enum { LIGHT_OFF = 0, LIGHT_BLUE = 0x08, LIGHT_RED = 0x50 };
void screen_light(unsigned colour) FASTCALL;

/* Up to 20 blocks that are drawn between these two calls appear in the same frame. screen_show()
 * waits for that frame. The calls may not nest. */
void screen_hold(void);
void screen_show(void);

/* For the interrupt: draws what is to be shown, and says how many blocks that was. A light takes as
 * long as six. */
unsigned screen_flush(void) FASTCALL;

/* picture.s */

/* Unpacking a picture overwrites this memory. At other times the search has it. */
#define SHARED_MEMORY ((void *)0xF800u)
#define SHARED_BYTES 1024

/* These take a PICTURE_ and a PACKED_, and draw it from the corner of `draw_box`. A packed picture
 * cannot be held back. */
#define PICTURE_HEAD_BYTES 2
void picture_draw(const uint8_t *picture) FASTCALL;
void picture_unpack(const uint8_t *packed) FASTCALL;

/* strip.s */

/* The game supplies these, and every other table that is declared `const` here. */
extern const uint8_t *const strip_glyphs;
extern const uint8_t strip_first_pair;

/* One of the TEXTS_. */
extern const uint8_t *strip_language;

/* The codes that a text shows for its {0} to {8}. */
extern uint8_t strip_keys[9];

/* The codes of a TEXT_. */
const uint8_t *strip_find(unsigned text) FASTCALL;

/* Draws one line of text. Returns the address of the code that ended it. */
const uint8_t *strip_write(const uint8_t *codes) FASTCALL;

/* equalizer.s */

void equalizer_start(void);

/* Raises the bars of the tones played since last time, and lets the rest fall: over 16 bars, from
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

/* Call it once, with interrupts on and the engine off. The mask is 0 if there is no interface. */
void kempston_find(void);
extern uint8_t kempston_mask;

/* Keys are numbered in the order of the Spectrum's eight half-rows, from Caps Shift's:
 * Caps Z X C V, A S D F G, Q W E R T, 1 2 3 4 5, 0 9 8 7 6, P O I U Y, Enter L K J H, and
 * Space Symbol M N B. These are each key's KEY_, without Caps Shift and with it. */
#define KEYBOARD_KEYS 40
extern uint8_t keyboard_actions[2 * KEYBOARD_KEYS];

/* Reads the keyboard and the Kempston into these: the KEY_ values that are down, the number of a
 * key that is down or 0, and whether Caps Shift came with it. */
void keys_read(void);
extern volatile uint8_t keys_down, keyboard_key, keyboard_shifted;

/* bank.s */

/* Copies the bank's contents from where the tape left them. False if the machine has no banks. Call
 * it with interrupts off. */
unsigned bank_fill(const uint8_t *contents) FASTCALL;

/* music.s */

extern const uint16_t *const music_pieces;
extern const uint8_t *const music_instruments;
extern const uint8_t *music_bars;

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
unsigned ay_echoes(unsigned value) FASTCALL;
void ay_start(void);

/* Gives the chip the voices, and every other frame the equalizer too. */
void ay_play(void);

/* beeper.s */

extern const uint16_t *const beeper_pitches;

/* The width of each channel's pulse, which is 0 if it is silent. */
extern uint8_t beeper_width[2];

/* The voice takes the first of the two channels, and the voice that had it moves to the second. */
void beeper_take(const voice *player) FASTCALL;

/* Plays for a fifth of a frame. Its notes are in tune if each frame calls it at the same point. */
void beeper_burst(void);

/* Plays beeper_blocks blocks, counting them down to 0. A block has `samples` of 112 T-states.
 * Returns early when a key goes down or up. */
extern uint8_t beeper_blocks;
void beeper_play(unsigned samples) FASTCALL;

#endif
