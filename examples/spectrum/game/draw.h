/* Pictures and text, in `draw_box`. A column is 8 pixels. A line is one pixel, and is even. */
#ifndef DRAW_H
#define DRAW_H

#include "assets.h"
#include "display.h"

extern const uint8_t ink_white[], ink_gold[], ink_ice[], ink_quiet[], ink_alarm[];
extern const uint8_t ink_cursor[], ink_sown[], ink_captured[], ink_bar[], ink_bar_edge[];

/* An ink whose colours cycle with the clock. */
const uint8_t *ink_rainbow(void);

/* Sets `draw_box`, which may then be adjusted. */
void draw_in(const box *room) FASTCALL;

/* Moves `draw_box` to a corner, given by AT(). */
#define AT(column, line) ((line)*256u + (column))
void draw_at(unsigned corner) FASTCALL;

void draw_text(unsigned text) FASTCALL;
void draw_nothing(void);

/* `number` must be below 100. */
void draw_number(unsigned number) FASTCALL;

/* A text of many lines on a cleared screen, from the line of `draw_box` down, with a stone before
 * each paragraph. */
void draw_page(unsigned text) FASTCALL;

/* PICTURE_STONES has a column for each colour. Its rows have one small stone, two, three and four
 * of them, and then one whole stone. */
#define STONE_COLOURS 4
#define MOST_STONES_IN_BLOCK 4
#define WHOLE_STONE 5

/* `colour` is taken modulo STONE_COLOURS. */
void draw_stones(unsigned stones, unsigned colour);
void draw_stone(unsigned colour) FASTCALL;

/* Credits NIRVANA+ in the top row, if it is in use. */
void draw_credit(const box *room) FASTCALL;

#endif
