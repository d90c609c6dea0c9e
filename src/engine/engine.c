/* An engine's life: making, cancelling and destroying it, and how each call on it begins. */
#include "engine.h"

#include <stdlib.h>

#define DEFAULT_MEMORY_MB 256

/* A 32-bit process cannot count on finding more room than this. */
#define SMALL_ADDRESS_SPACE_MB 1024

/* Helper threads get at most the memory divided by this. */
#define HELPERS_DIVISOR 8

static kalah_engine_options with_defaults(kalah_engine_options options)
{
    if (!options.memory_mb) {
        uint64_t half = kalah_machine_memory() / 2 / MEGABYTE;
        uint64_t most = !options.whole_machine ? DEFAULT_MEMORY_MB
                        : sizeof(size_t) < 8   ? SMALL_ADDRESS_SPACE_MB
                                               : UINT32_MAX;
        half = half < most ? half : most;
        options.memory_mb = half > KALAH_MIN_MEMORY_MB ? (uint32_t)half : KALAH_MIN_MEMORY_MB;
    }
    if (!options.threads && options.whole_machine)
        options.threads = (uint32_t)kalah_core_count();
    if (options.threads > KALAH_MAX_THREADS)
        options.threads = KALAH_MAX_THREADS;
    uint64_t most_helpers = options.memory_mb * MEGABYTE / HELPERS_DIVISOR / HELPER_BYTES;
    if (options.threads > most_helpers + 1)
        options.threads = (uint32_t)most_helpers + 1;
    if (!options.threads)
        options.threads = 1;
    return options;
}

kalah_status kalah_engine_create(kalah_engine **engine, const kalah_engine_options *options)
{
    kalah_engine_options asked = options ? *options : (kalah_engine_options){0};
    if (!engine || asked.threads > KALAH_MAX_THREADS)
        return KALAH_ERROR_ARGUMENT;
    if (asked.memory_mb && asked.memory_mb < KALAH_MIN_MEMORY_MB)
        return KALAH_ERROR_MEMORY;
    kalah_engine *made = calloc(1, sizeof *made);
    if (!made)
        return KALAH_ERROR_MEMORY;
    made->options = with_defaults(asked);
    engine_tables *tables = &made->tables;
    tables->frames = malloc(made->options.threads * sizeof *tables->frames);
    if (!tables->frames) {
        free(made);
        return KALAH_ERROR_MEMORY;
    }
    const kernel_list usable = kalah_usable_kernels();
    tables->kernels = usable.set[asked.no_vectors ? usable.count - 1 : 0];
    tables->engine_bytes = made->options.memory_mb * MEGABYTE;
    tables->memory.ceiling = tables->engine_bytes - MEMORY_RESERVE - helper_bytes(made);
    *engine = made;
    return KALAH_OK;
}

void kalah_engine_clear(kalah_engine *engine)
{
    if (engine)
        kalah_tables_clear(&engine->tables);
}

void kalah_engine_destroy(kalah_engine *engine)
{
    if (!engine)
        return;
    kalah_tables_clear(&engine->tables);
    kalah_endgame_file_close(engine->tables.file, &engine->tables.memory);
    INVARIANT(engine->tables.memory.used == 0);
    free(engine->tables.frames);
    free(engine);
}

void kalah_engine_watch(kalah_engine *engine, kalah_watch_fn report, void *context)
{
    if (engine)
        engine->watcher = (watcher){report, context};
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

budget kalah_engine_start_call(kalah_engine *engine, const kalah_limits *limits)
{
    engine->call = (engine_call){
        .options = &engine->options,
        .cancelled = &engine->cancelled,
        .node_limit = limits && limits->nodes ? limits->nodes : NO_NODE_LIMIT,
        .time_limit_ms = limits && limits->time_ms ? (double)limits->time_ms : NO_TIME_LIMIT,
        .threads = (int)engine->options.threads,
        .start_ms = kalah_clock_ms(),
    };
    return whole_budget(&engine->call);
}

kalah_status kalah_engine_start_search(search_context *search, kalah_engine *engine,
                                       const kalah_position *position, const kalah_limits *limits,
                                       const kalah_result *result)
{
    kalah_status status = engine && result ? kalah_check(position) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    const endgame_file *file = engine->tables.file;
    if (file && (file->rules != position->rules || file->pits != position->pits))
        return KALAH_ERROR_FILE_RULES;
    if (file && kalah_file_changed(&file->map))
        return KALAH_ERROR_FILE_CHANGED;

    engine_call *call = kalah_engine_start_call(engine, limits).call;
    call->endgame_file = file ? &file->map : NULL;
    kalah_context_start(search, &engine->tables, position, limits ? *limits : (kalah_limits){0},
                        call);
    search->watcher = engine->watcher;
    search->call->progress.lower = search->result.lower;
    search->call->progress.upper = search->result.upper;
    return KALAH_OK;
}
