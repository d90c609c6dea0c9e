/* The solver's move ordering. It decides the size of a proof, but never its answer.
 *
 * Nearly always several moves would reach the target. So the best to try is not the strongest, but
 * the one with the smallest proof for its chance of success. The larger that proof, the more it
 * pays to know both, so there are three stages:
 *
 *   1. Networks predict each move's score and the size of its proof.
 *   2. For the largest proofs, a shallow heuristic search improves the scores.
 *   3. For large proofs, an expectimax search improves the sizes. */
#ifndef KALAH_ENGINE_SOLVE_ORDER_H
#define KALAH_ENGINE_SOLVE_ORDER_H

#include "../search/player.h"
#include "prover.h"

/* A move that may reach the target. Its scores are for the player who makes it. */
typedef struct candidate {
    const node *child;
    eighths over_target; /* see eval/proof_size.h */
    eighths error;       /* the predicted error of `over_target` */
    log_steps log_size;  /* its proof's predicted size; or 0 */
    int priority;        /* the highest is tried first */
} candidate;

typedef struct move_orderer {
    engine_tables *tables;
    int table_stones;                  /* the most that the proof's endgame table covers */
    node_counter *counter;             /* pays for the later stages */
    shallow_search_fn *shallow_search; /* null to skip stage 2 */
} move_orderer;

/* Stage 1. Only `child` need be set in each move. */
void kalah_order_by_networks(const move_orderer *self, const proof_question *here, candidate *moves,
                             int count);

/* Whether stages 2 and 3 would save more nodes than they cost, for moves in stage 1's order. */
bool kalah_is_worth_refining(const proof_question *here, const candidate *moves, int count);

/* Stages 2 and 3. They do nothing where they are not worth it. */
void kalah_refine_order(const move_orderer *self, const proof_question *here, candidate *moves,
                        int count);

#endif
