/* Builds an endgame table in memory, one level at a time: all boards with one more stone.
 *
 * A move that banks or captures leads to a finished level. banking.c takes the best of those for
 * every board, in strips that are independent. A quiet move leads to the same level, from a block
 * to its mirror image; quiet.c then settles each such pair of blocks. */
#ifndef KALAH_ENGINE_ENDGAME_BUILD_H
#define KALAH_ENGINE_ENDGAME_BUILD_H

#include "../work/job.h"
#include "plan.h"

/* As a gain, it rules a move out: with any reply it stays in a byte, and below any true value. */
#define NEVER (-2 * KALAH_ENDGAME_MAX_STONES - 1)

typedef struct endgame_builder {
    endgame_table table;
    allotment level[KALAH_ENDGAME_MAX_STONES + 1]; /* by stones */
    row_plan plan[KALAH_ENDGAME_MAX_STONES];       /* by stones in the row */
} endgame_builder;

/* What the threads that build one level share. */
typedef struct level_work {
    const geometry *shape;
    const kernels *kernels;
    const endgame_builder *builder;
    job *job;
    int8_t *zeros; /* as long as any line of a block */
} level_work;

/* The least memory with which a table can be built, from nothing. */
uint64_t kalah_builder_bytes(const geometry *shape, int max_stones);

/* Adds levels up to `max_stones`. Whatever the outcome, the levels finished are kept. */
kalah_status kalah_builder_grow(endgame_builder *builder, const geometry *shape,
                                const kernels *code, account *memory, job *work, int max_stones);

void kalah_builder_clear(endgame_builder *builder, account *memory);

/* Starts the values of block [own][other] against the other rows from `first` on, LANES of them.
 * `scratch` holds a line for each own row. */
void kalah_try_banking_moves(const level_work *level, int own, int other, size_t first,
                             int8_t *scratch);

/* Finishes blocks [more][fewer] and [fewer][more], unless the job stops first. */
bool kalah_try_quiet_moves(const level_work *level, int more, int fewer, int8_t *scratch,
                           int thread);
uint64_t kalah_quiet_scratch_bytes(const geometry *shape, int more, int fewer);

/* Lines are padded to whole vectors. */
static inline size_t stride_for(const geometry *shape, int stones)
{
    return vectors_for(row_count(shape, stones)) * LANES;
}

#endif
