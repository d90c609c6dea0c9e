/* The order in which the search tries moves. One promising move goes first, and the rest follow
 * from the kalah backwards. Choosing a second would cost a Z80 more time than it saves.
 *
 * The order is a heuristic, the same for every rule set, so a new rule set needs no change here.
 * A move is named by its cell of the ring. Private to the core. */
#ifndef KALAH_CORE_ORDER_H
#define KALAH_CORE_ORDER_H

#include <kalah/search.h>

/* An extra turn, or else a likely capture, or else the move that was last best in this frame. */
uint8_t kalah_order_first(uint8_t pits, const kalah_search_frame *frame);

#endif
