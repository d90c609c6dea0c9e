/* Pictures and text, at `here`. Columns are 8 pixels wide; lines are single pixels, and even. */
#ifndef DRAW_H
#define DRAW_H

#include "assets.h"
#include "display.h"

extern const uint8_t ink_white[], ink_gold[], ink_ice[], ink_quiet[], ink_alarm[];
extern const uint8_t ink_cursor[], ink_mark[], ink_bar[];

/* Colours that roll by as the frames pass. */
const uint8_t *ink_rainbow(void);

/* Sets `here`, which may then be adjusted. */
void draw_in(const box *room) FASTCALL;

void draw_text(uint8_t text, const uint8_t *ink);

/* Below 100. */
void draw_number(uint8_t number, const uint8_t *ink);

/* A text of many lines on a cleared screen, with a stone before each paragraph. */
void draw_page(uint8_t text) FASTCALL;

/* PICTURE_STONES has a column for each colour. Its rows have one small stone, two, three and four
 * of them, and then one whole stone. */
#define STONE_COLOURS 4
#define MOST_STONES_IN_BLOCK 4
#define WHOLE_STONE 5

/* Any number is some colour. */
void draw_stones(uint8_t stones, uint8_t colour);

/* As tools/art.c lays out each PICTURE_. */
typedef struct picture {
    uint8_t columns, rows;
    const uint8_t *row[24]; /* the tiles' numbers */
} picture;

void draw_picture(const picture *art, uint8_t column, uint8_t line);

/* Draws so many rows of PICTURE_BOARD again, from the top of `here` down. */
void draw_board_part(uint8_t rows) FASTCALL;

#define BOARD_LINE 8

/* The engine's credit in the top row, if there is an engine. */
void draw_credit(uint8_t style) FASTCALL;

#endif
