/* For working out the bounds on a margin. */
#ifndef KALAH_GAME_MARGINS_H
#define KALAH_GAME_MARGINS_H

#include <kalah/kalah.h>

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int stones_in_pits(const kalah_position *position)
{
    int stones = 0;
    for (int pit = 0; pit < position->pits; pit++)
        stones += position->pit[KALAH_SOUTH][pit] + position->pit[KALAH_NORTH][pit];
    return stones;
}

#endif
