/* The search's inner loop: a depth-first walk of the tree below one move of the root. Private to
 * the core. */
#ifndef KALAH_CORE_WALK_H
#define KALAH_CORE_WALK_H

#include <kalah/search.h>

#define NO_MOVE 0xFF

/* Makes up to `nodes` moves, starting with the one that the frame at `walk.ply` holds. Returns how
 * many of the `nodes` it did not use. It stops early when it is back at the root. It has then
 * finished one move of the root, whose frame holds the next move, or NO_MOVE. */
uint8_t kalah_walk(uint8_t nodes, kalah_search *search, const kalah_weights *weights);

#endif
