/* The screen after a game: who won, by how much, and how the match stands. */
#ifndef RESULT_H
#define RESULT_H

#include <kalah/position.h>

#include "machine.h"

/* The text which says that `side` has won, or for KALAH_NOBODY that the game is drawn. */
unsigned result_text(unsigned side) FASTCALL;

void result_start_match(void);

/* Counts a finished game into the match. True if the player wants another. */
bool result_screen(const kalah_position *position) FASTCALL;

#endif
