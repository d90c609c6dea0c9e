/* The exact search: null-window alpha-beta to the end of the game. It answers only whether a
 * board's value is at least some target. mtdf.c turns such answers into values. */
#ifndef KALAH_ENGINE_SOLVER_PROVE_H
#define KALAH_ENGINE_SOLVER_PROVE_H

#include "../search/context.h"

/* A proof stops this far short of a node limit: the most that one board's moves count as, with
 * their hasty replies. */
#define NODES_PER_BOARD 160

/* Fail-soft: a bound may say more than was asked. */
typedef struct proof_result {
    int bound; /* the target or more, as a lower bound on the value; or less, as an upper bound */
    int pit;   /* with a lower bound: a move that achieves it */
} proof_result;

/* The target is a value that the board could have, and there is a table of proofs. False if the job
 * stops first; what was proved on the way stays in that table. */
bool kalah_prove(search_context *search, int threads, const node *board, int target,
                 proof_result *found);

#endif
