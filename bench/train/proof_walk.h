/* Walks down one line of a proof that is never run, as the networks predict it. The solver's
 * trainers draw their boards from such walks. */
#ifndef BENCH_TRAIN_PROOF_WALK_H
#define BENCH_TRAIN_PROOF_WALK_H

#include "../../src/engine/eval/proof_size.h"
#include "../common.h"

typedef struct proof_walk {
    const evaluator *eval;
    const network *proof_sizes;
    int table_stones; /* of the endgame table */
    uint64_t seed;
} proof_walk;

/* A move, and the question that it leaves. */
typedef struct branch {
    node board;
    int target, over_target;
    double cost;   /* 0 if it is settled at once */
    double chance; /* that it cuts off */
    double reach;  /* the chance that it is tried */
} branch;

/* A board's moves in the best order: the least cost for a chance. */
typedef struct weighed_moves {
    int count;
    double cost; /* expected of the board, if they are tried so */
    branch move[KALAH_MAX_PITS];
} weighed_moves;

proof_task task_of(const proof_walk *walk, const branch *here);

/* A random start of so many stones a pit, and a target near its value. */
branch first_branch(proof_walk *walk, int stones);

void weigh_moves(const proof_walk *walk, const branch *here, weighed_moves *moves);

/* Its cost is 0 at the walk's end. */
branch next_branch(proof_walk *walk, const weighed_moves *moves);

#endif
