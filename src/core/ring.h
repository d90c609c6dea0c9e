/* The board as moves are made on it: one run of cells in sowing order, the mover's first.
 *
 *     cell   0 .. pits-1   |   pits   |   pits+1 .. 2*pits
 *            mover's pits     gain        opponent's pits       cell i faces cell 2*pits - i
 *
 * The middle cell stands for the mover's kalah. It is 0 before a move, and so holds what the move
 * gained. Private to the core. Calls take a byte and then a pointer, because SDCC passes those in
 * registers. */
#ifndef KALAH_CORE_RING_H
#define KALAH_CORE_RING_H

#include <kalah/position.h>

enum { RING_NEXT_TURN, RING_EXTRA_TURN, RING_GAME_OVER };

/* Makes the move of the mover's cell `at`, all but the final sweep, and tells what follows. */
uint8_t kalah_ring_move(uint8_t at, uint8_t *cell, uint8_t pits, uint8_t rules);

/* Copies `count` cells, at least one, and gives the place after the copy. */
uint8_t *kalah_copy(uint8_t count, uint8_t *to, const uint8_t *from);

/* The stones in `count` cells. */
unsigned kalah_sum(uint8_t count, const uint8_t *cell);

#endif
