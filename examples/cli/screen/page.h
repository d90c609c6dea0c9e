/* What every scene is made of: a board between its two players, rows of text, and panels. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include "board.h"

#define PAGE_COLUMNS 78
#define LEAST_TEXT_ROWS 2

/* Around the board: the title, two players, the least text, and one row of buttons. */
#define OTHER_ROWS (4 + LEAST_TEXT_ROWS)
#define LEAST_ROWS (SHORT_BOARD + OTHER_ROWS)

typedef struct page {
    int x, width;
    int title_row, board_row, board_rows, text_row, text_rows;
} page;

int at_most(int value, int most);

/* Begins a frame, and sets the page's columns. False, having said so, if the terminal is too small.
 */
bool open_page(page *at, int pits);

/* Sets its rows. The board is the short one if the text needs the room. */
void lay_out_page(page *at, int text_rows, int button_rows);

/* Returns the column after it. */
int draw_heading(const page *at, const char *title, kalah_rules rules);

/* Each player's line lies beside their own kalah. */
void draw_player(const page *at, int side, bool moving, const char *player, const char *doing);

/* Draws on at most `rows`, and returns how many the whole text needs. */
int put_wrapped(int x, int y, int columns, int rows, ink with, const char *text);

/* Draws an empty panel in the middle of the screen, and gives the corner of its inside. */
void draw_panel(int *x, int *y, int columns, int rows, const char *title, const char *footer);

#endif
