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
void interrupts_off(void);
void interrupts_on(void);
void wait_frame(void);
void every_frame(void);

/* How often a 25 T-state loop reads `memory` in one frame. Call interrupts_start() afterwards. */
uint16_t loops_in_frame(const uint8_t *memory) FASTCALL;

/* screen.s */

#define SCREEN_PIXELS ((uint8_t *)0x4000)
#define SCREEN_COLOURS ((uint8_t *)0x5800)

/* The 8x8 block to draw in: any column, 0 to 31, and any even line, 0 to 184. */
extern uint8_t pen_column, pen_line;

/* Clears all above the equalizer to white on black. */
void screen_clear(void);
void screen_put(const uint8_t *eight_rows) FASTCALL;

/* Colours the one or two cells under the pen. */
void screen_paint(uint8_t colours) FASTCALL;

/* Turns black paper in the cell under the pen blue, or blue paper black. */
void screen_swap_paper(void);

/* A line of text is put together out of sight, so that it replaces the old one without flicker.
 * It lies in 8x8 blocks, from the left. */
extern uint8_t strip[33 * 8];
extern uint8_t strip_x;
extern bool strip_bold;
void strip_clear(uint8_t blocks) FASTCALL;

/* `glyph` is its advance and its eight rows. */
void strip_add(const uint8_t *glyph) FASTCALL;

/* equalizer.s */

void equalizer_start(void);

/* Notes a tone as it goes to the speaker: its volume, 0 to 15, times 256, plus its note. */
void equalizer_hear(uint16_t tone) FASTCALL;

/* Raises the bars of the tones heard since last time; the rest fall by `fall` segments. */
void equalizer_draw(uint8_t fall) FASTCALL;

/* ports.s */

enum {
    KEY_UP = 1,
    KEY_DOWN = 2,
    KEY_LEFT = 4,
    KEY_RIGHT = 8,
    KEY_ACT = 16,
    KEY_MENU = 32,
    KEY_SOUND = 64
};

/* Sets keys_down to the keys that are down now. */
void keys_read(void);
extern uint8_t keys_down;

typedef struct ay_registers {
    uint16_t period[3];
    uint8_t noise, mixer;
    uint8_t volume[3];
} ay_registers;

void ay_write(const ay_registers *registers) FASTCALL;

/* True if the sound chip gives back the `value` written to it. Without a chip, the port reads 255
 * or a byte of the screen. */
bool ay_echoes(uint8_t value) FASTCALL;

/* beeper.s */

/* Two voices: a step of phase, and the pulse's width in 256ths. */
extern uint16_t beeper_pitch[2];
extern uint8_t beeper_width[2];
extern uint8_t beeper_blocks;

/* Plays blocks of so many 112 T-state samples, counting beeper_blocks down to 0. Returns early
 * when a key goes down or up. */
void beeper_play(uint8_t samples) FASTCALL;

#endif
