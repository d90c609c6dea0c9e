/* A plan: every move from every row of some number of stones, made once and sorted for the
 * builder's two passes. build.h shows a small one. */
#ifndef KALAH_ENGINE_ENDGAME_PLAN_H
#define KALAH_ENGINE_ENDGAME_PLAN_H

#include "../../platform/memory.h"
#include "table.h"

/* All that a banking move does outside its own row. Moves with one effect read the same runs. */
typedef struct effect {
    sowing_delta sown;  /* `last` names a pit only if the move captures there; `own` is unused */
    int left;           /* stones that stay in the mover's row */
    size_t first_batch; /* it has one for every LANES rows of `left` stones */
} effect;

#define MAX_EFFECTS (KALAH_ENDGAME_MAX_STONES * LAST_KINDS)
#define NO_ROW UINT32_MAX

/* Here a row's rank counts only among the rows with as many stones. */
typedef struct row_plan {
    allocation memory; /* holds all the arrays */
    size_t row_count;
    uint64_t *rows; /* by rank */

    /* Banking moves, in batches. A batch is the moves of one effect whose resulting rows lie in one
     * transposed tile of LANES by LANES values, so a move's `result` is its lane there; but see
     * is_extra_turn(). */
    effect *effects;
    size_t effect_count;
    row_move *moves;
    uint32_t *batch_start; /* into `moves`, with one more for the end */

    /* Quiet moves, in order of `row`. One that ends in an empty pit is quiet only against the rows
     * where it does not capture: its `gain_kind` is that last pit. For the others it is LAST_PLAIN.
     */
    row_move *quiet;
    uint32_t *quiet_start; /* by row, with one more for the end */

    /* The rows in groups of LANES, filled up with NO_ROW. Quiet moves lead to earlier groups, so
     * the rows of one group can be settled together. */
    uint32_t *groups;
    size_t group_count;
} row_plan;

/* Such an effect's moves need no transposing, so they keep their whole rank as `result`. */
static inline bool is_extra_turn(const effect *move_effect)
{
    return move_effect->sown.last == LAST_IN_KALAH && move_effect->left > 0;
}

uint64_t kalah_plan_bytes(const game_variant *variant, int stones);

/* Fills in a plan whose `memory` has that size, and is zeroed. */
void kalah_plan_fill(row_plan *plan, const game_variant *variant, int stones);

#endif
