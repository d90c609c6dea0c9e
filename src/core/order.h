/* The order in which the search tries moves. One is picked to go first, and the rest follow from
 * the kalah backwards: a second pick saves too few nodes to pay for itself. Private to the core.
 * A move is named by its cell of the ring. */
#ifndef KALAH_CORE_ORDER_H
#define KALAH_CORE_ORDER_H

#include <kalah/search.h>

#define NO_MOVE 0xFF

/* An extra turn, or else a capture, or else the move that was last best in this frame. */
uint8_t kalah_order_first(uint8_t pits, const kalah_search_frame *frame);

/* The nearest move below `from`, or NO_MOVE. */
uint8_t kalah_order_below(uint8_t from, const uint8_t *cell);

#endif
