/* kalah_best(): which search answers, and how the limits are shared between the player and the
 * solver. */
#include "../book/book.h"
#include "../player/deepening.h"
#include "../player/levels.h"
#include "../player/portable.h"
#include "../solver/growth.h"
#include "../solver/mtdf.h"
#include "../solver/own_turn.h"
#include "engine.h"

#define DEFAULT_MS 1000
#define DEFAULT_PORTABLE_NODES 100000

/* A proof is tried if the limits cover one part in this many of its expected effort. */
#define PROOF_HOPE 4

/* After a search to a fixed depth, a proof may take as many nodes again, and these; or, where that
 * is not likely to be enough, just a token. */
#define SPARE_PROOF_NODES 100000
#define TOKEN_PROOF_NODES 500

/* Where a proof may fit: a first guess, then the proof, and the rest for the player if it fails. */
static void play_at_full_strength(search_context *search)
{
    job *work = &search->job;
    const deadline whole = work->limit, begun = {work->nodes, kalah_job_ms(work)};
    deepening plan = {.depth = depth_within(search, KALAH_MAX_DEPTH), .threads = work->threads};
    uint64_t effort = kalah_expected_effort(search->tables, &search->root);
    double affordable = whole.ms * 1e6 / NS_PER_NODE * work->threads;
    affordable = affordable < (double)whole.nodes ? affordable : (double)whole.nodes;

    if (!search->limits.depth && affordable * PROOF_HOPE >= (double)effort) {
        work->limit = part_way(begun, whole, 1);
        job_allow_at_most(work, effort / 16);
        kalah_deepen(search, &plan);
        work->limit = part_way(begun, whole, affordable >= (double)effort ? 6 : 4);
        bool solved = kalah_solve_root(search);
        work->limit = whole;
        if (solved)
            return;
    }

    /* A move that is proved to keep the known margin cannot be bettered. */
    kalah_result *result = &search->result;
    if (result->lower < result->upper || !search->proved.length || search->limits.all_moves)
        kalah_deepen(search, &plan);

    /* What the player has left of the limits may yet prove the answer. */
    uint64_t nodes = 2 * work->nodes + SPARE_PROOF_NODES;
    if (nodes * PROOF_HOPE < effort)
        nodes = work->nodes + TOKEN_PROOF_NODES;
    if (search->limits.depth && nodes < whole.nodes)
        work->limit.nodes = nodes;
    kalah_solve_root(search);
}

kalah_status kalah_best(kalah_engine *engine, const kalah_position *position,
                        const kalah_limits *limits, kalah_result *result)
{
    if (limits && (limits->level > KALAH_MAX_LEVEL || limits->depth > KALAH_MAX_DEPTH))
        return KALAH_ERROR_ARGUMENT;
    search_context search;
    kalah_status status = kalah_engine_start_search(&search, engine, position, limits, result);
    if (status != KALAH_OK)
        return status;

    limits = &search.limits;
    bool unlimited = !limits->nodes && !limits->time_ms && !limits->depth;
    if (search.result.exact) {
        /* The game is over. */
    } else if (limits->level && limits->level < KALAH_MAX_LEVEL) {
        kalah_play_at_level(&search);
    } else if (limits->portable) {
        if (unlimited)
            search.job.whole.nodes = search.job.limit.nodes = DEFAULT_PORTABLE_NODES;
        kalah_search_portably(&search, depth_within(&search, KALAH_MAX_DEPTH), 0, 0);
    } else if (!kalah_answer_from_book(&search)) {
        if (unlimited)
            search.job.whole.ms = search.job.limit.ms = DEFAULT_MS;
        kalah_search_own_turn(&search);
        play_at_full_strength(&search);
    }
    return kalah_context_finish(&search, result);
}
