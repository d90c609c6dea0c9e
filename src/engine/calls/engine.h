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

static inline uint64_t helper_stack_bytes(const kalah_engine *engine)
{
    return (uint64_t)(engine->options.threads - 1) * THREAD_STACK_BYTES;
}

/* Fields kept for later versions must be zero now, or their first use would break callers. */
static inline bool is_blank(const uint64_t reserved[4])
{
    return !(reserved[0] | reserved[1] | reserved[2] | reserved[3]);
}

static inline bool is_valid_question(const kalah_question *question)
{
    return question->ask <= KALAH_ASK_OUTCOME && is_blank(question->reserved);
}

/* `limits` may be null. */
job kalah_engine_job(const kalah_engine *engine, const kalah_limits *limits);

/* Checks the arguments of kalah_best() or kalah_solve(), and starts its context. */
kalah_status kalah_engine_start_search(search_context *search, kalah_engine *engine,
                                       const kalah_position *position, const kalah_limits *limits,
                                       const kalah_result *result);

#endif
