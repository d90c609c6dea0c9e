/* The stones being sown, drawn as one stone and a count in the groove. Each call takes one frame,
 * and draws both ends of a transfer in it, so that no frame shows a stone twice or not at all. */
#ifndef HAND_H
#define HAND_H

#include "board.h"

extern unsigned hand_stones;

/* Takes all of a pit's stones. */
void hand_lift(unsigned place) FASTCALL;

/* Moves at most `columns` toward a place. False, without a frame, if it is there already. */
bool hand_move(unsigned place, unsigned columns);

/* Drops one stone in a place, or off the board if the place is NOWHERE. */
void hand_drop(unsigned place) FASTCALL;

#endif
