/* The exact search. It only answers whether a board is worth at least some target. */
#ifndef KALAH_ENGINE_SOLVER_PROVE_H
#define KALAH_ENGINE_SOLVER_PROVE_H

#include "../engine.h"

/* A proof stops this far short of a node limit: one board's moves, with their hasty replies. */
#define NODES_PER_BOARD 160

typedef struct verdict {
    int bound; /* the target or more, as a lower bound on the value; or less, as an upper bound */
    int pit;   /* with a lower bound: a move that achieves it */
} verdict;

/* The target has the parity of the board's stones, and the engine has a table of proofs. False if
 * the job stops first; what was proved on the way stays in that table. */
bool kalah_prove(kalah_engine *engine, job *work, int threads, const node *board, int target,
                 verdict *found);

#endif
