/* The board as it is drawn: pits, stones, counts, the cursor, and the groove across the middle,
 * which carries the stones being sown and the announcements.
 *
 *     North's kalah   6  5  4  3  2  1
 *                     ==== groove ====
 *                     1  2  3  4  5  6   South's kalah
 *
 * As in the library's events, pit 0 is a side's kalah. */
#ifndef BOARD_H
#define BOARD_H

#include <kalah/position.h>

#include "draw.h"

#define PITS 6

extern const box groove_box;

/* The cursor visits no kalah: pit 0 means that there is none. */
extern uint8_t cursor_side, cursor_pit;

/* Draws the whole board on a cleared screen. */
void board_draw(const kalah_position *position);

/* Brings the stones and the count of one pit up to date. */
void board_update(const kalah_position *position, uint8_t side, uint8_t pit);

/* Lights the floor of a pit, or puts it out again. Emptying the pit also puts it out. */
void board_toggle_light(uint8_t side, uint8_t pit);

/* The cursor always marks its pit's count, and lights the floor too if `lit`. */
void board_place_cursor(uint8_t side, uint8_t pit, bool lit);

/* The hand: a stone and a count in the groove. It takes stones beside a pit, and each step brings
 * it nearer to another; true until it is there. */
void hand_take(uint8_t side, uint8_t pit, uint8_t stones);
bool hand_step(uint8_t side, uint8_t pit);
void hand_hold(uint8_t stones);

#endif
