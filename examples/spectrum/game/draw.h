/* Pictures and text, in `draw_box`. A column is 8 pixels. A line is one pixel, and is even. */
#ifndef DRAW_H
#define DRAW_H

#include "assets.h"
#include "display.h"

extern const uint8_t ink_white[], ink_gold[], ink_ice[], ink_quiet[], ink_alarm[];
extern const uint8_t ink_cursor[], ink_mark[], ink_bar[];

/* An ink whose colours cycle with the clock. */
const uint8_t *ink_rainbow(void);

/* Sets `draw_box`, which may then be adjusted. */
void draw_in(const box *room) FASTCALL;

void draw_text(uint8_t text, const uint8_t *ink);

/* `number` must be below 100. */
void draw_number(uint8_t number, const uint8_t *ink);

/* A text of many lines on a cleared screen, with a stone before each paragraph. */
void draw_page(uint8_t text) FASTCALL;

/* PICTURE_STONES has a column for each colour. Its rows have one small stone, two, three and four
 * of them, and then one whole stone. */
#define STONE_COLOURS 4
#define MOST_STONES_IN_BLOCK 4
#define WHOLE_STONE 5

/* `colour` is taken modulo STONE_COLOURS. */
void draw_stones(uint8_t stones, uint8_t colour);

/* As tools/art.c lays out each PICTURE_. */
typedef struct picture {
    uint8_t columns, rows;
    const uint8_t *row[24]; /* the tiles' numbers */
} picture;

void draw_picture(const picture *art, uint8_t column, uint8_t line);

/* Draws `rows` rows of PICTURE_BOARD again, from the top of `draw_box` down. */
void draw_board_part(uint8_t rows) FASTCALL;

#define BOARD_LINE 8

/* Credits NIRVANA+ in the top row, if it is in use. */
void draw_credit(uint8_t style) FASTCALL;

#endif
