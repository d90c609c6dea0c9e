/* The search's inner loop: a depth-first walk of the tree below one move of the root. Private to
 * the core. */
#ifndef KALAH_CORE_WALK_H
#define KALAH_CORE_WALK_H

#include <kalah/search.h>

/* Makes up to `nodes` moves, starting with the one that the frame at `walk.ply` holds. Returns how
 * many of the `nodes` it did not use. It stops early when it is back at the root, and has then
 * finished searching the root's current move. */
uint8_t kalah_walk(uint8_t nodes, kalah_search *search);

#endif
