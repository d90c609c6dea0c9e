/* The library's search, run in slices so that the keys and the music keep working. */
#ifndef THINK_H
#define THINK_H

#include <kalah/position.h>

/* The settings' levels are 0 to 3, and a hint has its own. */
#define HINT_LEVEL 4

/* Returns the pit to sow, or 0 as soon as the player makes a hud_request. */
unsigned think(const kalah_position *position, unsigned level);

#endif
