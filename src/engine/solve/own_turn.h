/* A lower bound from the mover's own turn alone: what it banks, less every stone that it leaves.
 * Under relay sowing one turn often banks most of the board, which no estimate foresees. */
#ifndef KALAH_ENGINE_SOLVE_OWN_TURN_H
#define KALAH_ENGINE_SOLVE_OWN_TURN_H

#include "../search/context.h"

/* Finds the turn with the best such bound, within half of the budget, and keeps it as the proved
 * turn. It does nothing without relay sowing, where turns are short. Call it before any other
 * search, since it uses the table of scores for other data. */
void kalah_search_own_turn(search_context *search, budget allowed);

#endif
