/* A board's numbers as they were typed, before it is known which of them are kalahs. */
#ifndef KALAH_GAME_TYPED_BOARD_H
#define KALAH_GAME_TYPED_BOARD_H

#include <kalah/record.h>

/* One more than any valid board has, so that a text with too many can be detected. */
#define MAX_TYPED_NUMBERS (2 * KALAH_MAX_PITS + 4)

typedef struct typed_board {
    enum { ROWS_FORM, ARRAY_FORM, PROTOCOL_FORM } form; /* 1,0/1,0/s or [1,0,1,0] or <1,0,0,1,1> */
    long number[MAX_TYPED_NUMBERS];
    int count;
    char side;        /* 's', 'n' or '-' */
    const char *text; /* from the first number on */
} typed_board;

/* Fails unless a board has the width that the options ask for. */
kalah_status kalah_check_width(int pits, const kalah_text_options *options, kalah_fault *fault);

/* Makes a position from the numbers. Fails if, under these options, they could mean more than one.
 */
kalah_status kalah_interpret_board(kalah_position *position, const typed_board *board,
                                   const kalah_text_options *options, kalah_fault *fault);

#endif
