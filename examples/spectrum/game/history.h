/* The moves of the game in play, for taking them back. */
#ifndef HISTORY_H
#define HISTORY_H

#include <kalah/position.h>

#include "machine.h"

void history_start(const kalah_position *position) FASTCALL;

/* Only the last 128 are kept. */
void history_add(unsigned place) FASTCALL;

/* Goes back to before a person's last move. False if there is none. */
bool history_undo(kalah_position *position) FASTCALL;

/* The place last sown, or NOWHERE. */
unsigned history_last_move(void);

#endif
