/* The inside of a kalah_engine. Apart from call.c, the files in this folder are the public calls:
 * they check their arguments, and share a call's budget among the searches in the folders below. */
#ifndef KALAH_ENGINE_ENGINE_H
#define KALAH_ENGINE_ENGINE_H

#include "search/context.h"

#include <kalah/proof.h>

struct kalah_engine {
    kalah_engine_options options; /* with the defaults filled in */
    volatile signal_flag cancelled;
    watcher watcher;
    engine_call call; /* the one that is running, or the last */
    engine_tables tables;
};

/* Kept back from the ceiling for what is not in the memory account: code, the first thread's frames
 * and the engine itself. */
#define MEMORY_RESERVE (4 * MEGABYTE)

/* What each thread after the first takes of the ceiling. */
#define HELPER_BYTES (THREAD_STACK_BYTES + sizeof(frame_memory))

static inline uint64_t helper_bytes(const kalah_engine *engine)
{
    return (uint64_t)(engine->options.threads - 1) * HELPER_BYTES;
}

/* Starts a call, and gives its whole budget. `limits` may be null. */
budget kalah_engine_start_call(kalah_engine *engine, const kalah_limits *limits);

/* Checks the arguments of kalah_best() or kalah_solve(), and starts the call and its context. */
kalah_status kalah_engine_start_search(search_context *search, kalah_engine *engine,
                                       const kalah_position *position, const kalah_limits *limits,
                                       const kalah_result *result);

#endif
