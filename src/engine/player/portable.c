/* The core's search, as the engine's calls offer it. */
#include "portable.h"

#include <kalah/search.h>

#define SLICE 2000

static void copy_result(kalah_result *result, const kalah_search *found)
{
    result->score = (double)found->score / KALAH_SEARCH_STONE;
    result->depth = found->depth;
    for (result->line_length = 0;
         result->line_length < KALAH_SEARCH_MAX_LINE && found->line[result->line_length];
         result->line_length++)
        result->line[result->line_length] = found->line[result->line_length];
}

static void run(search_context *search, const kalah_position *position, kalah_search_limits style,
                uint64_t nodes, kalah_search *found)
{
    job *work = &search->job;
    uint64_t before = work->nodes;
    style.nodes = nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX;
    (void)kalah_search_start(found, position, &style);
    for (bool more = nodes > 0; more && kalah_job_poll(work, 0);) {
        more = kalah_search_run(found, SLICE);
        work->nodes = before + found->nodes;
        work->progress.depth = found->depth;
        if (position == search->position && found->depth > search->result.depth) {
            copy_result(&search->result, found);
            kalah_context_report(search);
        }
    }
}

/* The core values only its best move, so each pit gets a search, and a share of the limits. */
static bool score_each_pit(search_context *search, kalah_search_limits style, int searches)
{
    job *work = &search->job;
    const deadline limit = work->limit;
    int mover = search->position->to_move;
    bool exact = true;
    style.noise = 0;
    for (int pit = 1; pit <= search->position->pits; pit++) {
        kalah_position next = *search->position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        double score = next.kalah[mover] - next.kalah[!mover];
        if (next.to_move != KALAH_NOBODY) {
            kalah_search found;
            work->limit.ms = kalah_job_ms(work) + limit.ms / searches;
            run(search, &next, style, limit.nodes / (uint64_t)searches, &found);
            score = (next.to_move == mover ? 1.0 : -1.0) * found.score / KALAH_SEARCH_STONE;
            exact &= found.exact;
        }
        search->result.pit_score[pit - 1] = score;
    }
    work->limit = limit;
    return exact;
}

void kalah_search_portably(search_context *search, int depth, double noise, uint16_t seed)
{
    kalah_search_limits style = {
        .depth = (uint8_t)(depth < KALAH_MAX_DEPTH ? depth : 0), /* 0 lets it prune */
        .noise = (uint8_t)(noise * KALAH_SEARCH_STONE),
        .seed = seed};
    kalah_result *result = &search->result;
    job *work = &search->job;
    bool exact =
        !search->limits.all_moves || score_each_pit(search, style, search->position->pits + 1);

    kalah_search found;
    run(search, search->position, style, work->limit.nodes - work->nodes, &found);
    copy_result(result, &found);
    result->exact = exact && found.exact;
    if (result->exact)
        result->lower = result->upper = found.score / KALAH_SEARCH_STONE;
}
