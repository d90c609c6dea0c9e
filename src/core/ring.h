/* The board as the search keeps it: one run of cells in sowing order, the mover's first.
 *
 *     cell   0 .. pits-1   |   pits   |   pits+1 .. 2*pits
 *            mover's pits     gain        opponent's pits       cell i faces cell 2*pits - i
 *
 * The middle cell stands for the mover's kalah, and holds only what the latest move gained.
 * Private to the core. `pits` comes first in each call, where a Z80 passes it in a register. */
#ifndef KALAH_CORE_RING_H
#define KALAH_CORE_RING_H

#include <kalah/search.h>

enum { RING_NEXT_TURN, RING_EXTRA_TURN, RING_GAME_OVER };

/* Makes the move of the filled cell `from`, but for the final sweep. Gives a ring_outcome. */
uint8_t kalah_ring_move(uint8_t pits, uint8_t *cell, uint8_t from, uint8_t rules);

/* Hands the move to the opponent. */
void kalah_ring_turn(uint8_t pits, uint8_t *cell);

/* The stones in the mover's pits minus those in the opponent's. */
int kalah_ring_balance(uint8_t pits, const uint8_t *cell);

/* What the side that has just moved may expect to gain from here on, as a score. */
int kalah_ring_evaluate(uint8_t pits, const uint8_t *cell);

#endif
