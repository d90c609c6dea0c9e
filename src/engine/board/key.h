/* Turns the engine's boards and keys back into public positions, which depend on no table's layout.
 * South is to move in each, and the kalahs are empty. kalah_node_of() is the inverse. */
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

static inline int stones_in_game(const kalah_position *position)
{
    return stones_in_rows(position) + position->kalah[0] + position->kalah[1];
}

/* Checkpoints and certificates keep each count in a byte, and add 256 to a margin to keep it
 * positive. */
#define MOST_STONES_IN_FILE 255

static inline bool fits_in_file(const kalah_position *position)
{
    return stones_in_game(position) <= MOST_STONES_IN_FILE;
}

#endif
