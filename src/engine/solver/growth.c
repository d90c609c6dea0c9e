#include "growth.h"

/* Time spent building the endgame table, for each unit spent on proofs without it. */
#ifndef BUILD_SHARE
#define BUILD_SHARE 3.0
#endif

/* Tables this small take next to no time. */
#define FREE_BOARDS 20000

#define FIRST_CACHE_BYTES (2 * MEGABYTE)
#define CACHE_GROWTH 4
#ifndef CACHE_BYTES_PER_NODE
#define CACHE_BYTES_PER_NODE 1
#endif

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* An endgame table repays memory better, so it gets most of it where there can be one. */
static uint64_t largest_cache(const kalah_engine *engine)
{
    return engine->options.memory_mb * MEGABYTE / (engine->shape.packed ? 8 : 2);
}

static uint64_t grow_cache(kalah_engine *engine, job *work)
{
    cache *proofs = &engine->proofs;
    uint64_t size = proofs->entries.size, wanted = size ? size * CACHE_GROWTH : FIRST_CACHE_BYTES;
    uint64_t due = size / CACHE_BYTES_PER_NODE;
    if (engine->proof_effort < due)
        return size * 2 <= largest_cache(engine) ? due - engine->proof_effort : NO_NODE_LIMIT;

    /* Filling fresh memory takes up to a nanosecond a byte, and cannot be interrupted. */
    if (size && (double)wanted / 1e6 > (work->limit.ms - kalah_job_ms(work)) / 4)
        return NO_NODE_LIMIT;
    kalah_cache_grow(proofs, &engine->memory, smaller(wanted, largest_cache(engine)));
    return proofs->entries.size > size ? grow_cache(engine, work) : NO_NODE_LIMIT;
}

static uint64_t grow_endgame(kalah_engine *engine, job *work, int stones)
{
    const geometry *shape = &engine->shape;
    int next = oracle_of(engine).max_stones + 1;
    for (next = next < 2 ? 2 : next; next < stones && next <= KALAH_ENDGAME_MAX_STONES; next++) {
        uint64_t boards = board_count(shape, next);
        double ns = (double)boards * engine->kernels->ns_per_position;
        uint64_t due = boards > FREE_BOARDS ? (uint64_t)(ns / NS_PER_NODE / BUILD_SHARE) : 0;
        if (engine->proof_effort < due)
            return due - engine->proof_effort;

        uint64_t built = board_count(shape, engine->builder.table.max_stones);
        double ms = ns * (double)(boards - built) / (double)boards / 1e6 / work->threads;
        uint64_t others = largest_cache(engine) + engine->guesses.entries.size;
        if (ms > (work->limit.ms - kalah_job_ms(work)) / 2 ||
            kalah_builder_bytes(shape, next) + others > engine->memory.ceiling ||
            kalah_builder_grow(&engine->builder, shape, engine->kernels, &engine->memory, work,
                               next) != KALAH_OK)
            break;
    }
    return NO_NODE_LIMIT;
}

kalah_status kalah_grow_tables(kalah_engine *engine, job *work, int stones, uint64_t *nodes)
{
    *nodes = grow_cache(engine, work);
    if (!engine->proofs.entries.start) {
        /* A table built for a file may have taken all the memory. */
        kalah_builder_clear(&engine->builder, &engine->memory);
        *nodes = grow_cache(engine, work);
    }
    if (!engine->proofs.entries.start)
        kalah_job_fail(work, KALAH_ERROR_MEMORY);
    else if (engine->shape.packed)
        *nodes = smaller(*nodes, grow_endgame(engine, work, stones));
    return work->failure;
}

uint64_t kalah_expected_effort(const kalah_engine *engine, const node *board)
{
    /* Fitted to starting positions: each stone multiplies the work, the more so on wide boards. */
    int doublings = 3 + stones_of(board) * engine->shape.pits / 13;
    if (stones_of(board) <= oracle_of(engine).max_stones + 2)
        doublings = 3;
    return (uint64_t)1 << (doublings < 62 ? doublings : 62);
}
