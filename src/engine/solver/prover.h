/* What the parts of the proof search share:
 *
 *     prove.c     the search itself. Start there
 *     order.h     lists a board's moves, the one with the smallest proof first
 *     hasty.h     lists them a cheaper way, at an expected all-node
 *     parallel.h  shares a proof between threads, and stops it */
#ifndef KALAH_ENGINE_SOLVER_PROVER_H
#define KALAH_ENGINE_SOLVER_PROVER_H

#include "../tables/probe.h"
#include "prove.h"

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
    int priority;
    bool hasty; /* `child` lies beyond a hasty reply, so it bounds the move only from above */
} candidate;

/* A board's moves, less those that were settled while they were listed. */
typedef struct move_list {
    int count;
    int best;     /* the best bound from settled moves. If it reaches the target, `count` is 0 */
    int best_pit; /* the move behind a bound that reaches the target */
    candidate open[KALAH_MAX_PITS];
    node children[KALAH_MAX_PITS];
} move_list;

#define BELOW_ANY_VALUE (-KALAH_MAX_STONES - 1)

/* One proof, as its threads share it. */
typedef struct proof {
    tables *tables;
    job *job;
    const node *root;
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
    int root_pit;  /* the move behind the root's lower bound */
    int unwind_to; /* see parallel.h */
    int unwound_bound;
} prover;

/* How many more stones a board has than the endgame table covers: a measure of its proof's size. */
static inline int height_above_table(const prover *self, const node *board)
{
    return stones_of(board) - self->known.endgame_stones;
}

/* How far a score is above the midpoint between the target and the next value down. */
static inline int surplus_over(const prover *self, int target, int score)
{
    return score - target * STONE + self->known.value_step * (STONE / 2);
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
