/* The hand: a stone and a count in the groove. Each call is one frame, in which a stone leaves one
 * place and reaches the next, so that no frame shows it twice or not at all. */
#ifndef HAND_H
#define HAND_H

#include "board.h"

extern uint8_t hand_stones;

/* Takes all of a pit's stones. */
void hand_lift(uint8_t place) FASTCALL;

/* Goes up to so many columns toward a place. False, and no frame, if it is there already. */
bool hand_move(uint8_t place, uint8_t columns);

/* Lets one stone fall; off the board if the place is NOWHERE. */
void hand_drop(uint8_t place) FASTCALL;

#endif
