/* kalah_best(): which search answers, and how the heuristic search (search/player.h) and the solver
 * share the budget. */
#include "engine.h"
#include "search/book.h"
#include "search/player.h"
#include "solve/growth.h"
#include "solve/mtdf.h"
#include "solve/own_turn.h"

#define DEFAULT_MS 1000
#define DEFAULT_PORTABLE_NODES 100000

/* The estimate of a proof's nodes is rough, so a proof is tried even if its estimate is this many
 * times the budget. */
#define PROOF_OPTIMISM 4

/* The heuristic search's first guess gets at most that estimate divided by this. It gets more than
 * in a solve, since its move is played if the proof does not end. */
#define FIRST_GUESS_DIVISOR 16

/* After a search to a fixed depth, a proof may take the nodes spent so far plus SPARE_PROOF_NODES.
 * If its estimate is over PROOF_OPTIMISM times what the call would then have spent, it gets only
 * TOKEN_PROOF_NODES, in case it is trivial. */
#define SPARE_PROOF_NODES 100000
#define TOKEN_PROOF_NODES 500

/* If a proof may fit in the budget, the heuristic search guesses for the first eighth of it. The
 * proof may then run until three quarters are gone, or half if it is unlikely to end. True if it
 * ends. */
static bool try_proof_first(search_context *search, budget allowed, const deepening *plan,
                            uint64_t estimated_nodes)
{
    const double affordable = (double)affordable_nodes(allowed, NS_PER_SOLVER_NODE, plan->threads);
    if (affordable * PROOF_OPTIMISM < (double)estimated_nodes)
        return false;
    const budget for_proof = share_of(allowed, affordable >= (double)estimated_nodes ? 6 : 4, 8);
    kalah_deepen(search,
                 at_most_nodes(share_of(allowed, 1, 8), estimated_nodes / FIRST_GUESS_DIVISOR),
                 plan);
    return kalah_solve_root(search, for_proof);
}

/* The budget for a proof that follows a search to a fixed depth, which may have no other limit. */
static budget after_fixed_depth(budget allowed, uint64_t estimated_nodes)
{
    const uint64_t spent = allowed.call->nodes, more = spent + SPARE_PROOF_NODES;
    return at_most_nodes(
        allowed, (spent + more) * PROOF_OPTIMISM < estimated_nodes ? TOKEN_PROOF_NODES : more);
}

static void play_at_full_strength(search_context *search, budget allowed)
{
    const bool has_depth = search->limits.depth != 0;
    /* The last move's search has done much of this one's work. Only a timed search reuses its
     * scores, since that search's answer varies from run to run anyway. */
    const deepening plan = {.depth = depth_within(search, KALAH_MAX_DEPTH),
                            .threads = search->call->threads,
                            .reuses_scores = search->limits.time_ms && !has_depth};
    kalah_search_own_turn(search, allowed);
    if (!has_depth)
        kalah_grow_player_endgames(search->tables, allowed, &search->root);
    const uint64_t estimated_nodes = kalah_rough_proof_nodes(search->tables, &search->root);
    if (!has_depth && try_proof_first(search, allowed, &plan, estimated_nodes))
        return;

    /* The heuristic search is not needed if the margin is known, with a turn that is proved to
     * achieve it. */
    if (is_open(root_bounds(search)) || !search->proved_turn.length || search->limits.all_moves)
        kalah_deepen(search, allowed, &plan);

    /* What the heuristic search has left of the budget may yet prove the answer. */
    kalah_solve_root(search, has_depth ? after_fixed_depth(allowed, estimated_nodes) : allowed);
}

static bool has_limit(const kalah_limits *limits)
{
    return limits->nodes || limits->time_ms || limits->depth;
}

/* The top level is the ordinary search, unless it is portable and has no limit. Then the core's
 * table of levels gives it one. */
static bool plays_by_level(const kalah_limits *limits)
{
    return limits->level &&
           (limits->level < KALAH_MAX_LEVEL || (limits->portable && !has_limit(limits)));
}

static kalah_limits with_default_limit(kalah_limits limits)
{
    if (has_limit(&limits) || plays_by_level(&limits))
        return limits;
    if (limits.portable)
        limits.nodes = DEFAULT_PORTABLE_NODES;
    else
        limits.time_ms = DEFAULT_MS;
    return limits;
}

kalah_status kalah_best(kalah_engine *engine, const kalah_position *position,
                        const kalah_limits *limits, kalah_result *result)
{
    const kalah_limits asked = with_default_limit(limits ? *limits : (kalah_limits){0});
    if (asked.level > KALAH_MAX_LEVEL || asked.depth > KALAH_MAX_DEPTH)
        return KALAH_ERROR_ARGUMENT;
    search_context search;
    kalah_status status = kalah_engine_start_search(&search, engine, position, &asked, result);
    if (status != KALAH_OK)
        return status;

    const budget allowed = whole_budget(search.call);
    if (search.result.exact) {
        /* The game is over. */
    } else if (plays_by_level(&asked)) {
        kalah_play_at_level(&search, allowed);
    } else if (asked.portable) {
        kalah_search_portably(&search, allowed, (kalah_search_limits){0});
    } else if (!kalah_answer_from_book(&search)) {
        play_at_full_strength(&search, allowed);
    }
    return kalah_context_finish(&search, result);
}
