/* What build.c shares with the two passes over a layer. build.h explains the method. */
#ifndef KALAH_ENGINE_ENDGAME_LAYER_H
#define KALAH_ENGINE_ENDGAME_LAYER_H

#include "../call.h"
#include "plan.h"

/* A gain that rules a move out. Less any reply, it still fits a byte, and is below any true value.
 */
#define RULED_OUT (-2 * KALAH_ENDGAME_MAX_STONES - 1)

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
    int8_t *zeros; /* as long as any run */
} layer_work;

/* Starts the values of block [own][other] against the other rows from `first` on, LANES of them.
 * `scratch` holds a vector for each own row. */
void kalah_try_banking_moves(const layer_work *layer, int own, int other, size_t first,
                             int8_t *scratch);

/* Finishes blocks [more][fewer] and [fewer][more], unless the call stops first. */
bool kalah_try_quiet_moves(const layer_work *layer, int more, int fewer, int8_t *scratch,
                           int thread);
uint64_t kalah_quiet_scratch_bytes(const game_variant *variant, int more, int fewer);

/* Fills block [stones][0], which only +stuck has. */
void kalah_fill_empty_opponent_block(const endgame_table *table, const game_variant *variant,
                                     int stones);

/* Runs are padded to whole vectors. */
static inline size_t stride_for(const game_variant *variant, int stones)
{
    return vectors_for(row_count(variant, stones)) * LANES;
}

#endif
