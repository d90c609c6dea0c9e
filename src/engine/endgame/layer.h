/* What build.c shares with the files that fill a layer. build.h explains the method. */
#ifndef KALAH_ENGINE_ENDGAME_LAYER_H
#define KALAH_ENGINE_ENDGAME_LAYER_H

#include "../call.h"
#include "plan.h"

/* The passes work on codes (table.h). A move that passes the turn has the code gain - reply, where
 * `reply` is the code of the board that it leaves. Whatever the move banks, `gain` is the layer's
 * highest code: the mover gets every stone that the opponent does not. */
static inline int8_t highest_code(const game_variant *variant, int stones)
{
    return (int8_t)code_of(stones, stones, variant->rule.value_step);
}

/* A gain that rules a move out: no code is lower. */
#define RULED_OUT 0

typedef struct endgame_builder {
    endgame_table table;
    allocation layer[KALAH_ENDGAME_MAX_STONES + 1]; /* by stones */
    row_plan plan[KALAH_ENDGAME_MAX_STONES];        /* by stones in the row */
} endgame_builder;

/* What the threads that build one layer share. */
typedef struct layer_work {
    const game_variant *variant;
    const kernels *kernels;
    const endgame_builder *builder;
    budget allowed;
} layer_work;

/* Starts the codes of one strip of block [own][other]. `scratch` holds a vector for each own row.
 */
void kalah_try_banking_moves(const layer_work *layer, int own, int other, size_t strip,
                             int8_t *scratch);

/* Finishes blocks [more][fewer] and [fewer][more], unless the call stops first. */
bool kalah_try_quiet_moves(const layer_work *layer, int more, int fewer, int8_t *scratch,
                           int thread);
uint64_t kalah_quiet_scratch_bytes(const game_variant *variant, int more, int fewer);

/* Fills blocks [more][fewer] and [fewer][more] a board at a time, unless the call stops first. It
 * needs no plan, so it serves for relay sowing, and for the block of +stuck where `fewer` is 0. */
bool kalah_fill_board_by_board(const layer_work *layer, int more, int fewer, int thread);

static inline void point_along(int8_t **vectors, int8_t *first, size_t stride)
{
    for (size_t lane = 0; lane < LANES; lane++)
        vectors[lane] = first + lane * stride;
}

/* Lists LANES runs of a block that has `row_count`, repeating the last if there are too few.
 * Returns how many differ. */
static inline size_t list_runs(packed_run *runs, const block *home, size_t first, size_t row_count)
{
    const size_t count = row_count - first < LANES ? row_count - first : LANES;
    for (size_t lane = 0; lane < LANES; lane++)
        runs[lane] = run_of(home, first + (lane < count ? lane : count - 1));
    return count;
}

#endif
