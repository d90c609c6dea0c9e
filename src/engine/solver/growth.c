#include "growth.h"

/* Roughly what a board of an endgame table costs to build, on one core. */
#define NS_PER_BOARD 2.0

/* Time spent building the endgame table, for each unit spent on proofs without it. */
#define BUILD_SHARE 0.5

/* Until a proof has taken the effort expected of it, its nodes count this many times more. A hard
 * position then gets its table early, and one that only looked hard still costs little. */
#define HEAD_START 15

/* Tables this small take next to no time. */
#define FREE_BOARDS 2000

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
    uint64_t due = engine->shape.packed ? size : size / 2; /* hasty replies are not stored */
    if (engine->proof_effort < due)
        return size * 2 <= largest_cache(engine) ? due - engine->proof_effort : NO_NODE_LIMIT;

    if (size && !job_has_time_to_fill(work, wanted))
        return NO_NODE_LIMIT;
    kalah_engine_grow_cache(engine, proofs, work, smaller(wanted, largest_cache(engine)));
    return proofs->entries.size > size ? grow_cache(engine, work) : NO_NODE_LIMIT;
}

/* The effort at which a table that costs as much as `nodes` is due. */
static uint64_t due_after(double nodes, uint64_t expected)
{
    double effort = nodes / BUILD_SHARE, hastened = effort / (1 + HEAD_START);
    return (uint64_t)(hastened * HEAD_START < (double)expected ? hastened
                                                               : effort - (double)expected);
}

static uint64_t grow_endgame(kalah_engine *engine, job *work, const node *board)
{
    const int stones = stones_of(board);
    const uint64_t expected = kalah_expected_effort(engine, board);
    const geometry *shape = &engine->shape;
    int next = oracle_of(engine).max_stones + 1;
    for (next = next < 2 ? 2 : next; next < stones && next <= KALAH_ENDGAME_MAX_STONES; next++) {
        uint64_t boards = board_count(shape, next);
        double ns = (double)boards * NS_PER_BOARD;
        uint64_t due = boards > FREE_BOARDS ? due_after(ns / NS_PER_NODE, expected) : 0;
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

kalah_status kalah_grow_tables(kalah_engine *engine, job *work, const node *board, uint64_t *nodes)
{
    *nodes = grow_cache(engine, work);
    if (engine->proofs.entries.start && engine->shape.packed)
        *nodes = smaller(*nodes, grow_endgame(engine, work, board));
    return work->failure;
}

uint64_t kalah_expected_effort(const kalah_engine *engine, const node *board)
{
    /* Fitted to starting positions: each stone multiplies the work, the more so on wide boards. */
    int pace = engine->shape.rules == KALAH_NO_CAPTURE ? 9 : 6; /* captures shorten games */
    int doublings = 7 + stones_of(board) * engine->shape.pits * pace / 100;
    if (stones_of(board) <= oracle_of(engine).max_stones + 2)
        doublings = 7;
    return (uint64_t)1 << (doublings < 62 ? doublings : 62);
}
