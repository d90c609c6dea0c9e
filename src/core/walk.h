/* The search's inner loop. Private to the core. */
#ifndef KALAH_CORE_WALK_H
#define KALAH_CORE_WALK_H

#include <kalah/search.h>

/* Makes up to `nodes` moves, starting with the one that the frame at `walk.ply` holds, and gives
 * the number left. It stops early when it is back at the root, whose move then has its value. */
uint8_t kalah_walk(uint8_t nodes, kalah_search *search);

#endif
