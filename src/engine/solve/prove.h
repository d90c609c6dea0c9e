/* The proof search. It answers one question exactly: is this board's value at least the target?
 * mtdf.c turns such answers into values.
 *
 * The contract, for the root and for every board below it. The target is a value that the board
 * could have. Unless the search is stopped, it returns a bound such that
 *
 *     bound >= target  means  value >= bound
 *     bound <  target  means  value <= bound
 *
 * Only three things give a bound: the stones left on the board, the tables (search/probe.h), and
 * the bounds of the board's moves. Networks, policies and shallow searches only choose what to try
 * first. If they are wrong the proof takes longer, but its answer is the same. */
#ifndef KALAH_ENGINE_SOLVE_PROVE_H
#define KALAH_ENGINE_SOLVE_PROVE_H

#include "../search/context.h"
#include "prover.h"

typedef struct proof_result {
    int bound;
    int pit; /* if the bound reaches the target: a move that achieves it */
} proof_result;

/* The engine must have its table of proofs. False if the budget ends or the call fails first. What
 * was proved on the way stays in that table, so another call goes on from there. (Boards that are
 * too large for an exact key are not stored, and are searched again.) */
bool kalah_prove(search_context *search, budget allowed, int threads, const node *board, int target,
                 proof_result *found);

/* One thread's search. If it returns with is_unwinding() true, the bound means nothing. */
int kalah_prove_board(prover *self, proof_question top);

/* The same, for a board whose move is wanted too. */
proof_result kalah_prove_from_root(prover *self, const node *board, int target);

#endif
