/* The inside of a kalah_engine. Only the public calls see it: they check their arguments, and hand
 * its parts to the folders below. */
#ifndef KALAH_ENGINE_CALLS_ENGINE_H
#define KALAH_ENGINE_CALLS_ENGINE_H

#include "../search/context.h"

#include <kalah/proof.h>

struct kalah_engine {
    kalah_engine_options options; /* with the defaults filled in */
    volatile signal_flag cancelled;
    watcher watcher;
    tables tables;
};

/* What each thread after the first takes of the ceiling. */
#define HELPER_BYTES (THREAD_STACK_BYTES + sizeof(frame_memory))

static inline uint64_t helper_bytes(const kalah_engine *engine)
{
    return (uint64_t)(engine->options.threads - 1) * HELPER_BYTES;
}

/* `limits` may be null. */
job kalah_engine_job(const kalah_engine *engine, const kalah_limits *limits);

/* Checks the arguments of kalah_best() or kalah_solve(), and starts its context. */
kalah_status kalah_engine_start_search(search_context *search, kalah_engine *engine,
                                       const kalah_position *position, const kalah_limits *limits,
                                       const kalah_result *result);

#endif
