/* The board as it is drawn: pits, stones, counts, the cursor, and the groove across the middle,
 * which carries the stones being sown and the announcements.
 *
 *     North's kalah   6  5  4  3  2  1
 *                     ==== groove ====
 *                     1  2  3  4  5  6   South's kalah
 *
 * A place is a side and a pit in one byte. As in the library's events, pit 0 is a side's kalah. */
#ifndef BOARD_H
#define BOARD_H

#include <kalah/position.h>

#include "draw.h"

#define PITS 6

#define PLACE(side, pit) ((uint8_t)((side) << 3 | (pit)))
#define SIDE_OF(place) ((place) >> 3)
#define PIT_OF(place) ((place)&7)
#define FACING(place) ((place) ^ 15)
#define NOWHERE 7

extern const box groove_box;

/* As drawn, by place. */
extern uint8_t board_stones[PLACE(KALAH_NORTH, PITS) + 1];

/* Draws a game's start on a cleared screen, with no cursor and no mark. */
void board_draw(const kalah_position *position) FASTCALL;

/* Draws again whatever differs. */
void board_update(const kalah_position *position) FASTCALL;

void board_add_stone(uint8_t place) FASTCALL;
void board_empty(uint8_t place) FASTCALL;

/* Lights the floor of a pit, or turns its light off. Emptying the pit also turns it off. */
void board_toggle_light(uint8_t place) FASTCALL;

/* Marks the count of the pit that the computer has sown, or of NOWHERE. */
void board_mark(uint8_t place) FASTCALL;

/* CURSOR_SHOWN highlights the pit's count, and CURSOR_LIT its floor too. Moving the cursor takes
 * one frame. */
enum { CURSOR_HIDDEN, CURSOR_SHOWN, CURSOR_LIT };
extern uint8_t cursor, cursor_style;
void board_place_cursor(uint8_t place, uint8_t style);

/* The column at which a pit or kalah starts. */
extern const uint8_t board_column[];

#endif
