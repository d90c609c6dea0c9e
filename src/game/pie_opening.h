/* Chooses the first player's opening. If it leaves a margin of m, it is worth -|m|, unless it ends
 * the game. The position must be in play, and `pie` KALAH_PIE_TURN or KALAH_PIE_MOVE. */
#ifndef KALAH_GAME_PIE_OPENING_H
#define KALAH_GAME_PIE_OPENING_H

#include <kalah/pie.h>

kalah_status kalah_best_opening(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                                const kalah_limits *limits, kalah_result *result);

/* `list` may be null. With a list, the question must be KALAH_ASK_MARGIN. */
kalah_status kalah_solve_opening(kalah_engine *engine, const kalah_position *position,
                                 kalah_pie pie, const kalah_limits *limits,
                                 const kalah_question *question, const kalah_turn_list *list,
                                 kalah_result *result);

#endif
