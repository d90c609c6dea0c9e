/* Searches where a swap is on offer. If the position's margin is m for the side to move, the player
 * who may swap gets |m|. */
#ifndef KALAH_GAME_PIE_OFFER_H
#define KALAH_GAME_PIE_OFFER_H

#include <kalah/pie.h>

/* Inserts `turn` at the start of the result's line, and sets the result's move to match. */
void kalah_put_turn_first(kalah_result *result, const kalah_turn *turn);

/* Turns the result for a position into that for a player who may swap there. */
void kalah_offer_swap(kalah_result *result, bool all_moves);

/* kalah_solve_with() for that player. The game must not be over. */
kalah_status kalah_solve_offer(kalah_engine *engine, const kalah_position *position,
                               const kalah_limits *limits, const kalah_question *question,
                               kalah_result *result);

#endif
