/* The moves of the game in play, for taking them back. */
#ifndef HISTORY_H
#define HISTORY_H

#include <kalah/position.h>

#include "machine.h"

void history_start(const kalah_position *position) FASTCALL;

/* Only the last 128 are kept. */
void history_add(uint8_t place) FASTCALL;

/* Goes back to before a person's last move. False if there is none. */
bool history_undo(kalah_position *position) FASTCALL;

/* The place last sown, if the computer sowed it; or else NOWHERE. */
uint8_t history_computers_move(void);

#endif
