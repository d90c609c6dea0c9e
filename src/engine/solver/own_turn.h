/* A lower bound from the mover's own turn alone: what it banks, less every stone that it leaves.
 * Under relay sowing one turn often banks most of the board, which no estimate foresees. */
#ifndef KALAH_ENGINE_SOLVER_OWN_TURN_H
#define KALAH_ENGINE_SOLVER_OWN_TURN_H

#include "../search/context.h"

/* Finds the turn that makes sure of most, within half of the job's limits, and keeps it as the
 * proved one. It does nothing under single sowing, where turns are short. Call it before any other
 * search. */
void kalah_search_own_turn(search_context *search);

#endif
