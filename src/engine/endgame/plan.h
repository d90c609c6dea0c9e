/* Every move from every row of some number of stones, sorted for the builder.
 *
 * What a move does to the mover's row hardly depends on the other row, so it is worked out once
 * here, and then applied against a whole line of other rows at a time. */
#ifndef KALAH_ENGINE_ENDGAME_PLAN_H
#define KALAH_ENGINE_ENDGAME_PLAN_H

#include "../kernels/kernels.h"
#include "../work/memory.h"
#include "table.h"

/* All that a move does outside its own row. */
typedef struct effect {
    sowing_delta sown; /* `last` names a pit only if the move captures there; `own` is unused */
    int left;          /* stones that stay in the mover's row */
    size_t batch;      /* the first of its batches */
} effect;

#define MAX_EFFECTS (KALAH_ENDGAME_MAX_STONES * LAST_KINDS)
#define NO_ROW UINT32_MAX

typedef struct row_plan {
    allotment memory;
    size_t row_count;
    uint64_t *rows; /* by rank */

    /* Moves that take stones off the board. Each effect has a batch for every LANES results, and
     * there a move's `result` counts from the batch's first; but see is_extra_turn(). */
    effect *effects;
    size_t effect_count;
    row_move *moves;
    uint32_t *batch_start; /* into `moves`, with one more for the end */

    /* Quiet moves, which only carry stones along the row, in order of `row`. Under standard rules
     * one that ends in an empty pit is quiet only if the pit opposite is empty too: its `gains` is
     * its last pit. For the others it is LAST_PLAIN. */
    row_move *quiet;
    uint32_t *quiet_start; /* by row, with one more for the end */

    /* The rows in groups of LANES, filled up with NO_ROW. Quiet moves lead to earlier groups. */
    uint32_t *groups;
    size_t group_count;
} row_plan;

/* Such an effect's moves need no transposing, so they keep their whole `result`. */
static inline bool is_extra_turn(const effect *what)
{
    return what->sown.last == LAST_IN_KALAH && what->left > 0;
}

static inline size_t vectors_for(size_t count)
{
    return (count + LANES - 1) / LANES;
}

uint64_t kalah_plan_bytes(const geometry *shape, int stones);

/* Fills in a plan whose `memory` has that size, and is zeroed. */
void kalah_plan_fill(row_plan *plan, const geometry *shape, int stones);

#endif
