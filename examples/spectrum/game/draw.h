/* Pictures and text. Columns are 8 pixels wide; lines are single pixels, and even. */
#ifndef DRAW_H
#define DRAW_H

#include "assets.h"
#include "display.h"

/* Colours, in the form that display_paint() takes. */
extern const uint8_t ink_white[], ink_gold[], ink_ice[], ink_quiet[], ink_alarm[], ink_cursor[];

/* Colours that roll by as the frames pass. */
const uint8_t *ink_rainbow(void);

enum { ALIGN_LEFT = 0, ALIGN_CENTRE = 1, ALIGN_RIGHT = 2, BOLD = 4 };

/* The room for one line of text. */
typedef struct box {
    uint8_t column, line, columns, style;
} box;

/* Chooses where the next text goes; `here` may then be adjusted. */
extern box here;
void draw_in(const box *room) FASTCALL;

void draw_text(uint8_t text, const uint8_t *ink);
void draw_number(uint8_t number, const uint8_t *ink);

/* Colours all of `here` again, whatever it holds. */
void draw_ink(const uint8_t *ink) FASTCALL;

/* A text of many lines on a cleared screen, with a stone before each paragraph. */
void draw_page(uint8_t text, uint8_t line);

/* PICTURE_STONES has a column for each colour, and a row for 1, 2, 3 and 4 stones in a block. */
#define STONE_COLOURS 4
#define MOST_STONES_IN_BLOCK 4

/* Under the pen. Any number is some colour. */
void draw_stones(uint8_t stones, uint8_t colour);

/* Takes a PICTURE_. */
void draw_picture(const uint8_t *picture, uint8_t column, uint8_t line);

/* Draws so many rows of PICTURE_BOARD again, from the top of `here` down. */
void draw_board_part(uint8_t rows) FASTCALL;

#define BOARD_LINE 8

#endif
