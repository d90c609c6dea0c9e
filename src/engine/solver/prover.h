/* What the parts of the proof search share:
 *
 *     prove.c     the search itself. Start there
 *     stack.h     keeps the boards that it is inside
 *     order.h     lists a board's moves, the one with the smallest proof first
 *     forecast.h  tells it how large their proofs will be
 *     hasty.h     searches a cheaper way, at an expected all-node
 *     parallel.h  shares a proof between threads, and stops it */
#ifndef KALAH_ENGINE_SOLVER_PROVER_H
#define KALAH_ENGINE_SOLVER_PROVER_H

#include "../eval/effort.h"
#include "../tables/probe.h"
#include "prove.h"

/* With only single sowing to take stones off the board, games are long and scores unsure. */
static inline bool is_slow_to_bank(const geometry *shape)
{
    return shape->rule.capture == CAPTURE_NEVER && shape->rule.sowing == SOWING_SINGLE;
}

/* A board being proved, and the way back to the root. */
typedef struct frame {
    const struct frame *parent; /* null at the root */
    const node *board;
    int target, ply;
    int surplus; /* the score by which the board is expected to pass the target; negative if not */
} frame;

/* A move that may reach the target. */
typedef struct candidate {
    const node *child;
    int surplus; /* as in a frame, for the player who makes the move */
    int doubt;   /* of that surplus */
    int effort;  /* expected of its proof; 0 where that is not estimated */
    int priority;
} candidate;

/* A board's moves, less those that were settled while they were listed. */
typedef struct move_list {
    int count, made; /* open, and in all */
    int effort;      /* expected, if that is large enough for the order to be refined; or 0 */
    int best;        /* the best bound from settled moves. If it reaches the target, `count` is 0 */
    int best_pit;    /* the move behind a bound that reaches the target */
    candidate open[KALAH_MAX_PITS];
    node children[KALAH_MAX_PITS];
} move_list;

#define BELOW_ANY_VALUE (-KALAH_MAX_STONES - 1)

/* One proof, as its threads share it. */
typedef struct proof {
    tables *tables;
    job *job;
    const node *root;
    scout_fn *scout; /* or null */
    int target, threads;
    int claims; /* shared: threads that have an answer. The first writes it to `found` */
    proof_result found;
} proof;

/* One thread's part in it. */
typedef struct prover {
    proof *proof;
    const geometry *shape;
    const evaluator *eval;
    knowledge known;
    meter meter;
    int unwind_to; /* see parallel.h */
    int unwound_bound;
} prover;

/* How many more stones a board has than the endgame table covers: a measure of its proof's size. */
static inline int height_above_table(const prover *self, const node *board)
{
    return stones_of(board) - self->known.endgame_stones;
}

static inline bool settles(bounds known, int target)
{
    return known.lower >= target || known.upper < target;
}

/* Of bounds that settle a target: the one that does. */
static inline int settling_bound(bounds known, int target)
{
    return known.lower >= target ? known.lower : known.upper;
}

#endif
