/* What games, records and reviews need of the pie rule, beyond <kalah/pie.h>. */
#ifndef KALAH_GAME_PIE_MOVES_H
#define KALAH_GAME_PIE_MOVES_H

#include <kalah/pie.h>

#define SWAP_WORD "swap"

/* kalah_check(), for a position and its state of the rule. */
kalah_status kalah_pie_check(const kalah_position *position, kalah_pie pie);

/* Whether the first player is still making the opening. */
static inline bool is_opening(kalah_pie pie)
{
    return pie == KALAH_PIE_TURN || pie == KALAH_PIE_MOVE;
}

/* `mover` is the side that made the move. */
static inline bool earned_extra_turn(int mover, int move, const kalah_position *after)
{
    return after->to_move == mover && move != KALAH_SWAP;
}

typedef struct move_text {
    char text[sizeof SWAP_WORD];
} move_text;

/* A pit's number, or SWAP_WORD. */
move_text kalah_move_text(uint8_t move);

#endif
