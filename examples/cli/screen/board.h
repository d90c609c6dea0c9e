/* Draws the board: wood, hollows, stones, their counts, and the pits' numbers. */
#ifndef CLI_SCREEN_BOARD_H
#define CLI_SCREEN_BOARD_H

#include "terminal.h"

/* The rows that a board takes, with its pits' numbers. */
#define TALL_BOARD 17
#define SHORT_BOARD 13

/* A pit, or with `pit` 0 a kalah; no place if `side` is KALAH_NOBODY. */
typedef struct place {
    int side, pit;
} place;

#define NOWHERE ((place){KALAH_NOBODY, 0})

typedef struct board_view {
    kalah_position position;
    place cursor;
    place highlighted; /* the pit or kalah that is being animated */
    colour highlight_colour;
    int hand;                 /* stones being carried over `highlighted` */
    const kalah_result *hint; /* may be null */
} board_view;

int min_board_columns(int pits);

/* Draws it in the middle of the screen's width, from row `top`. */
void draw_board(const board_view *view, int top, int rows);

colour side_colour(int side);

#endif
