/* An engine's life: making, cancelling and destroying it, and what it forgets when. */
#include "engine.h"

#include <stdlib.h>

/* A 32-bit process cannot count on finding more room than this. */
#define SMALL_ADDRESS_SPACE_MB 1024

/* The stacks of helper threads get at most one part in this many of the memory. */
#define STACK_SHARE 8

/* The least with which a search can run: a table of proofs, and one of guesses. */
#define LEAST_SEARCH_BYTES (2 * CACHE_MIN_BYTES)

static kalah_engine_options with_defaults(kalah_engine_options options)
{
    if (!options.memory_mb) {
        uint64_t half = kalah_machine_memory() / 2 / MEGABYTE;
        uint64_t most = sizeof(size_t) < 8 ? SMALL_ADDRESS_SPACE_MB : UINT32_MAX;
        half = half < most ? half : most;
        options.memory_mb = half > KALAH_MIN_MEMORY_MB ? (uint32_t)half : KALAH_MIN_MEMORY_MB;
    }
    if (!options.threads)
        options.threads = (uint32_t)kalah_core_count();
    if (options.threads > KALAH_MAX_THREADS)
        options.threads = KALAH_MAX_THREADS;
    uint64_t most_helpers = options.memory_mb * MEGABYTE / STACK_SHARE / THREAD_STACK_BYTES;
    if (options.threads > most_helpers + 1)
        options.threads = (uint32_t)most_helpers + 1;
    return options;
}

kalah_status kalah_engine_create(kalah_engine **engine, const kalah_engine_options *options)
{
    kalah_engine_options asked = options ? *options : (kalah_engine_options){0};
    if (!engine || asked.threads > KALAH_MAX_THREADS || !is_blank(asked.reserved))
        return KALAH_ERROR_ARGUMENT;
    if (asked.memory_mb && asked.memory_mb < KALAH_MIN_MEMORY_MB)
        return KALAH_ERROR_MEMORY;
    kalah_engine *made = calloc(1, sizeof *made);
    if (!made)
        return KALAH_ERROR_MEMORY;
    made->options = with_defaults(asked);
    made->kernels = asked.no_vectors ? &kalah_plain_kernels : fastest_kernels();
    made->memory.ceiling =
        made->options.memory_mb * MEGABYTE - MEMORY_RESERVE - helper_stack_bytes(made);
    *engine = made;
    return KALAH_OK;
}

void kalah_engine_drop_caches(kalah_engine *engine)
{
    memory_return(&engine->memory, &engine->proofs.entries);
    memory_return(&engine->memory, &engine->guesses.entries);
}

void kalah_engine_grow_cache(kalah_engine *engine, cache *table, job *work, uint64_t bytes)
{
    if (kalah_cache_grow(table, &engine->memory, work, bytes))
        return;
    /* A table built for a file may have taken all the memory. */
    kalah_builder_clear(&engine->builder, &engine->memory);
    if (!kalah_cache_grow(table, &engine->memory, work, bytes))
        kalah_job_fail(work, KALAH_ERROR_MEMORY);
}

static void forget_everything(kalah_engine *engine)
{
    kalah_engine_drop_caches(engine);
    kalah_builder_clear(&engine->builder, &engine->memory);
    engine->proof_effort = 0;
}

kalah_status kalah_engine_open_file(kalah_engine *engine, const char *path, endgame_file **file)
{
    account *memory = &engine->memory;
    kalah_status status = kalah_endgame_file_open(file, path, memory, LEAST_SEARCH_BYTES);
    if (status != KALAH_ERROR_MEMORY)
        return status;
    forget_everything(engine);
    return kalah_endgame_file_open(file, path, memory, LEAST_SEARCH_BYTES);
}

void kalah_engine_destroy(kalah_engine *engine)
{
    if (!engine)
        return;
    forget_everything(engine);
    kalah_endgame_file_close(engine->file, &engine->memory);
    free(engine);
}

void kalah_engine_cancel(kalah_engine *engine)
{
    if (engine)
        SHARED_STORE(engine->cancelled, 1);
}

void kalah_engine_resume(kalah_engine *engine)
{
    if (engine)
        SHARED_STORE(engine->cancelled, 0);
}

void kalah_engine_use_board(kalah_engine *engine, kalah_rules rules, int pits)
{
    if (engine->shape.rules == rules && engine->shape.pits == pits)
        return;
    forget_everything(engine);
    kalah_geometry_init(&engine->shape, rules, pits);
}

job kalah_engine_job(const kalah_engine *engine, const kalah_limits *limits)
{
    deadline whole = {limits && limits->nodes ? limits->nodes : NO_NODE_LIMIT,
                      limits && limits->time_ms ? (double)limits->time_ms : NO_TIME_LIMIT};
    return (job){
        .options = &engine->options,
        .cancelled = &engine->cancelled,
        .start_ms = kalah_clock_ms(),
        .limit = whole,
        .whole = whole,
        .threads = (int)engine->options.threads,
    };
}
