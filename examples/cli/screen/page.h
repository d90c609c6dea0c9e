/* The layout that the screens share: a board between its two players, rows of text, and panels. */
#ifndef CLI_SCREEN_PAGE_H
#define CLI_SCREEN_PAGE_H

#include "board.h"

#define PAGE_COLUMNS 78
#define MIN_TEXT_ROWS 2

/* Rows besides the board: the title, two players, the minimum of text, and the buttons. */
#define OTHER_ROWS (4 + MIN_TEXT_ROWS)
#define MIN_ROWS (SHORT_BOARD + OTHER_ROWS)

typedef struct page {
    int x, width;
    int title_row, board_row, board_rows, text_row, text_rows;
} page;

int min_int(int value, int most);

/* Begins a frame, and sets the page's columns. If the terminal is too small, it draws a notice and
 * returns false. */
bool open_page(page *at, int pits);

/* Sets its rows. The board is the short one if the text needs the room. */
void lay_out_page(page *at, int text_rows, int button_rows);

/* Returns the column after it. */
int draw_heading(const page *at, const char *title, kalah_rules rules, kalah_pie pie);

/* Each player's line lies beside their own kalah. */
void draw_player(const page *at, int side, bool moving, const char *player, const char *doing);

/* Draws at most `rows` rows, and returns how many the whole text needs. */
int put_wrapped(int x, int y, int columns, int rows, ink with, const char *text);

/* Draws an empty panel in the middle of the screen, and gives the corner of its inside. */
void draw_panel(int *x, int *y, int columns, int rows, const char *title, const char *footer);

/* The inner width of a panel: `most`, or less on a narrow screen. */
int panel_columns(int most);

void draw_list_row(int x, int y, int columns, bool chosen, const char *text);

#endif
