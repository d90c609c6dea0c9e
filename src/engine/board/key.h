/* The way back from the engine's boards and keys to the game's own terms. Each call gives a board
 * as a position with South to move and empty kalahs, which kalah_node_of() turns into that board.
 */
#ifndef KALAH_ENGINE_BOARD_KEY_H
#define KALAH_ENGINE_BOARD_KEY_H

#include "board.h"

kalah_position kalah_position_of_rows(const game_variant *variant, const board_rows *rows);

/* The inverse of compute_key(), for an exact key. */
kalah_position kalah_position_of_key(const game_variant *variant, uint64_t key);

static inline int stones_in_rows(const kalah_position *position)
{
    int stones = 0;
    for (int pit = 0; pit < position->pits; pit++)
        stones += position->pit[0][pit] + position->pit[1][pit];
    return stones;
}

#endif
