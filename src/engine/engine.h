/* The engine's inside: its tables, and what its calls share. */
#ifndef KALAH_ENGINE_ENGINE_H
#define KALAH_ENGINE_ENGINE_H

#include "busy.h"
#include "cache.h"
#include "endgame/build.h"
#include "endgame/file.h"

struct kalah_engine {
    kalah_engine_options options; /* with the defaults filled in */
    const kernels *kernels;
    account memory;
    volatile sig_atomic_t cancelled;
    endgame_file *file; /* or null */

    /* All of these belong to one rule set and board. */
    geometry shape;
    endgame_builder builder;
    cache proofs;          /* bounds on true values, kept from call to call */
    cache guesses;         /* a lookahead's scores, for one call */
    uint64_t proof_effort; /* nodes spent on proofs, which decides how large the tables grow */

    busy_marks busy;
};

/* Fields kept for later versions must be zero now, or their first use would break callers. */
static inline bool is_blank(const uint64_t reserved[4])
{
    return !(reserved[0] | reserved[1] | reserved[2] | reserved[3]);
}

static inline uint64_t helper_stack_bytes(const kalah_engine *engine)
{
    return (uint64_t)(engine->options.threads - 1) * THREAD_STACK_BYTES;
}

/* A file that must be copied into memory may take the place of the engine's tables. */
kalah_status kalah_engine_open_file(kalah_engine *engine, const char *path, endgame_file **file);

/* Forgets all that was cached, if these differ from the last call's. */
void kalah_engine_use_board(kalah_engine *engine, kalah_rules rules, int pits);

void kalah_engine_drop_caches(kalah_engine *engine);

/* As kalah_cache_grow(), but rather than be left with no cache it gives up the endgame table. If
 * even that is not enough, the job fails. */
void kalah_engine_grow_cache(kalah_engine *engine, cache *table, job *work, uint64_t bytes);

/* `limits` may be null. */
job kalah_engine_job(const kalah_engine *engine, const kalah_limits *limits);

/* The larger of the engine's endgame tables. */
typedef struct oracle {
    const endgame_table *table;
    const endgame_file *file; /* null unless the table is a file's, and must be checked */
    int max_stones;
} oracle;

static inline oracle oracle_of(const kalah_engine *engine)
{
    const endgame_table *built = &engine->builder.table;
    if (engine->file && engine->file->table.max_stones > built->max_stones)
        return (oracle){&engine->file->table, engine->file, engine->file->table.max_stones};
    return (oracle){built, NULL, built->max_stones};
}

/* Where the value of a board stands; null if it has too many stones. */
static inline const int8_t *oracle_cell(const oracle *source, const node *board)
{
    static const int8_t game_over = 0;
    int stones = stones_of(board);
    if (stones > source->max_stones)
        return NULL;
    return stones ? table_cell(source->table, board) : &game_over;
}

/* False, with the job failed, if the board's cell cannot be trusted. A value that no board could
 * have would derail a search, so a file is not believed on its checksums alone. */
static inline bool oracle_vouches(const oracle *source, const node *board, const int8_t *cell,
                                  job *work)
{
    int stones = stones_of(board);
    if (!source->file || !stones ||
        (cell_is_whole(source->file, cell) && *cell >= -stones && *cell <= stones &&
         (*cell + stones) % 2 == 0))
        return true;
    kalah_job_fail(work, KALAH_ERROR_FILE_DAMAGED);
    return false;
}

#endif
