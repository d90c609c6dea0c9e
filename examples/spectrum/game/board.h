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

#define PLACE(side, pit) ((side) << 3 | (pit))
#define SIDE_OF(place) ((place) >> 3)
#define PIT_OF(place) ((place)&7)
#define FACING(place) ((place) ^ 15)
#define NOWHERE 7u /* a spare entry of the arrays below, which is never drawn */
#define PLACES 15

extern const box groove_box;

/* As drawn, by place. */
extern uint8_t board_stones[PLACES];

/* Forgets the last game's marks and cursor. */
void board_start(void);

/* Draws all on a cleared screen. The cursor must not be lit. */
void board_draw(const kalah_position *position) FASTCALL;

/* Draws again whatever differs. */
void board_update(const kalah_position *position) FASTCALL;

void board_add_stone(unsigned place) FASTCALL;
void board_empty(unsigned place) FASTCALL;

/* Lights the floor of a pit in a LIGHT_ colour, until it is emptied. */
void board_light(unsigned place, unsigned colour);

/* What the last move did to each place. A mark colours the count when that is next drawn, and
 * board_show_marks() also puts its sign in each marked pit that is empty. */
enum { MARK_NONE, MARK_SOWN, MARK_CAPTURED };
extern uint8_t board_marks[PLACES];
void board_show_marks(void);
void board_clear_marks(void);

/* CURSOR_SHOWN highlights the pit's count, and CURSOR_LIT its floor too. Moving the cursor takes
 * one frame. */
enum { CURSOR_HIDDEN, CURSOR_SHOWN, CURSOR_LIT };
extern unsigned cursor, cursor_style;
void board_place_cursor(unsigned place, unsigned style);

/* The column at which a pit or kalah starts. */
extern const uint8_t board_column[];

#endif
