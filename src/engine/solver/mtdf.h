/* Exact values by MTD(f): a series of null-window proofs, each of which moves one bound, starting
 * at a guess. A good guess needs just two: one reaches it, and one fails to pass it. */
#ifndef KALAH_ENGINE_SOLVER_MTDF_H
#define KALAH_ENGINE_SOLVER_MTDF_H

#include "../search/context.h"

/* Closes the result's bounds until they answer a window (window.h); its score is the guess. False
 * if the job stops first. */
bool kalah_bound_root(search_context *search, bounds window);

/* Makes the result exact, with a perfect line; its scores so far are the guesses. If the job stops
 * first it returns false, having narrowed the bounds. */
bool kalah_solve_root(search_context *search);

#endif
