/* kalah_solve(): the player makes a guess, and the solver starts from it. */
#include "../player/deepening.h"
#include "../solver/growth.h"
#include "../solver/mtdf.h"
#include "../solver/own_turn.h"
#include "engine.h"

/* The part of a proof's expected effort that is spent on guessing its result. */
#define GUESS_SHARE 256
#define LEAST_GUESS_NODES 2000
#define MOST_GUESS_NODES 20000000

static void guess_first(search_context *search)
{
    job *work = &search->job;
    const deadline limit = work->limit;
    uint64_t nodes = kalah_expected_effort(search->tables, &search->root) / GUESS_SHARE;
    work->limit = part_way((deadline){work->nodes, kalah_job_ms(work)}, limit, 2);
    job_allow_at_most(work, nodes < MOST_GUESS_NODES ? nodes : MOST_GUESS_NODES);
    deepening plan = {.depth = KALAH_MAX_DEPTH, .threads = 1};
    if (work->limit.nodes - work->nodes >= LEAST_GUESS_NODES)
        kalah_deepen(search, &plan);
    work->limit = limit;
}

kalah_status kalah_solve(kalah_engine *engine, const kalah_position *position,
                         const kalah_limits *limits, kalah_result *result)
{
    search_context search;
    kalah_status status = kalah_engine_start_search(&search, engine, position, limits, result);
    if (status != KALAH_OK)
        return status;
    if (!search.result.exact) {
        kalah_search_own_turn(&search);
        guess_first(&search);
        if (!kalah_solve_root(&search))
            kalah_job_fail(&search.job, KALAH_STOPPED);
    }
    return kalah_context_finish(&search, result);
}
