/* A board's numbers as they were typed, before it is known which of them are kalahs. */
#ifndef KALAH_GAME_TYPED_BOARD_H
#define KALAH_GAME_TYPED_BOARD_H

#include "text.h"

#include <kalah/notation.h>

/* One more than the longest form has, so that a longer text shows. */
#define MOST_NUMBERS (2 * KALAH_MAX_PITS + 4)

typedef struct typed_board {
    enum { ROWS_FORM, ARRAY_FORM, PROTOCOL_FORM } form; /* 1,0/1,0/s or [1,0,1,0] or <1,0,0,1,1> */
    long number[MOST_NUMBERS];
    int count;
    char side;        /* 's', 'n' or '-' */
    const char *text; /* from the first number on */
} typed_board;

/* Fails unless the options leave the numbers just one meaning. */
kalah_status kalah_interpret_board(kalah_position *position, const typed_board *board,
                                   const kalah_text_options *options, kalah_fault *fault);

#endif
