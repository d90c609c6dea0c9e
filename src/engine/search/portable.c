/* The core's search, as the engine's calls offer it. */
#include "player.h"

#include <kalah/search.h>

/* The search is polled after every slice. */
#define SLICE_NODES 2000

static void copy_result(kalah_result *result, const kalah_search *found)
{
    result->score = (double)found->score / KALAH_SEARCH_STONE;
    result->depth = found->depth;
    for (result->line_length = 0;
         result->line_length < KALAH_SEARCH_MAX_LINE && found->line[result->line_length];
         result->line_length++)
        result->line[result->line_length] = found->line[result->line_length];
}

static void run(search_context *search, budget allowed, const kalah_position *position,
                kalah_search_limits limits, kalah_search *found)
{
    engine_call *call = search->call;
    const uint64_t before = call->nodes, nodes = nodes_left(allowed);
    limits.nodes = nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX;
    const kalah_weights *weights = kalah_weights_for(position);
    (void)kalah_search_start(found, position, &limits);
    for (bool more = nodes > 0; more && kalah_poll(allowed, 0);) {
        more = kalah_search_run_with(found, SLICE_NODES, weights);
        call->nodes = before + found->nodes;
        call->progress.depth = found->depth;
        if (position == search->position && found->depth > search->result.depth) {
            copy_result(&search->result, found);
            kalah_context_report(search);
        }
    }
}

/* The core values only its best move, so each pit gets a search of its own. The budget is shared
 * evenly between those and the main search. True if all were exact. */
static bool score_each_pit(search_context *search, budget allowed, kalah_search_limits limits)
{
    const unsigned searches = search->position->pits + 1U;
    const uint64_t nodes = nodes_left(allowed) / searches;
    const double ms = ms_left(allowed) / searches;
    int mover = search->position->to_move;
    bool exact = true;
    limits.noise = 0;
    for (int pit = 1; pit <= search->position->pits; pit++) {
        kalah_position next = *search->position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        double score = next.kalah[mover] - next.kalah[!mover];
        if (next.to_move != KALAH_NOBODY) {
            kalah_search found;
            const budget share = {search->call, search->call->nodes + nodes,
                                  kalah_call_ms(search->call) + ms};
            run(search, share, &next, limits, &found);
            score = (next.to_move == mover ? 1.0 : -1.0) * found.score / KALAH_SEARCH_STONE;
            exact &= found.exact;
        }
        search->result.pit_score[pit - 1] = score;
    }
    return exact;
}

void kalah_search_portably(search_context *search, budget allowed, kalah_search_limits limits)
{
    const int depth = depth_within(search, limits.depth ? limits.depth : KALAH_MAX_DEPTH);
    limits.depth = (uint8_t)(depth < KALAH_MAX_DEPTH ? depth : 0); /* 0 lets it prune */
    if (limits.nodes)
        allowed = at_most_nodes(allowed, limits.nodes);
    kalah_result *result = &search->result;
    bool exact = !search->limits.all_moves || score_each_pit(search, allowed, limits);

    kalah_search found;
    run(search, allowed, search->position, limits, &found);
    copy_result(result, &found);
    result->exact = exact && found.exact;
    if (result->exact)
        result->lower = result->upper = found.score / KALAH_SEARCH_STONE;
}
