/* The fast form of the rules, for kalah_move() and the search. A ring is the board as one array of
 * cells in sowing order, with the mover's pits first.
 *
 *     cell   0 .. pits-1   |   pits   |   pits+1 .. 2*pits
 *            mover's pits     gain        opponent's pits       cell i faces cell 2*pits - i
 *
 * The middle cell stands for the mover's kalah. It is 0 before a move, and so holds what the move
 * gained. Private to the core.
 *
 * The core's private calls take a byte and then a pointer, which SDCC passes in registers. */
#ifndef KALAH_CORE_RING_H
#define KALAH_CORE_RING_H

#include <kalah/position.h>

/* Nonzero if two bytes differ. sccz80 would call a helper for `!=`. */
#define DIFFER(a, b) ((a) ^ (b))

enum { RING_NEXT_TURN, RING_EXTRA_TURN, RING_GAME_OVER };

/* Sows the mover's cell `at` and makes any capture, but not the final sweep. `flags` are the rule
 * set's. Returns one of the RING_ outcomes. */
uint8_t kalah_ring_move(uint8_t at, kalah_count *cell, uint8_t pits, uint8_t flags);

/* Copies `count` cells, at least one, and returns the address after the copy. */
kalah_count *kalah_copy(uint8_t count, kalah_count *to, const kalah_count *from);

/* The stones in `count` cells. */
unsigned kalah_sum(uint8_t count, const kalah_count *cell);

#endif
