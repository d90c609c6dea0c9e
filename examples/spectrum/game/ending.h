/* The screen after a game: who won, by how much, and how the match stands. */
#ifndef ENDING_H
#define ENDING_H

#include <kalah/position.h>

#include "machine.h"

/* Says that this side, or KALAH_NOBODY, has won. */
uint8_t ending_text(uint8_t side) FASTCALL;

void ending_start_match(void);

/* Counts a finished game into the match. True if the player wants another. */
bool ending_screen(const kalah_position *position) FASTCALL;

#endif
