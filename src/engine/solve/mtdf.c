/* MTD(f) for the root, then its principal variation, then each other move if that is asked for.
 * Values here are a board's; the result's margins are those plus the lead. */
#include "mtdf.h"

#include "../board/movegen.h"
#include "growth.h"
#include "prove.h"

#include <string.h>

/* A long proof pauses after this many nodes, about a second's worth, and whenever they have
 * doubled. It then proves some cheap bounds, so that a solve which is stopped has something to
 * show. */
#define FIRST_PAUSE_NODES 15000000

/* Each of the two bounds may then take the nodes spent so far, divided by this. So all the pauses
 * together add a few percent to a proof. */
#define NARROWING_DIVISOR 128

/* Each of those proofs moves its bound by the distance to the main target, divided by this.
 * Longer steps would come near the value too soon, where proofs are costly. */
#define NARROWING_STEP_DIVISOR 4

/* A slice loses little by starting again at the top: the transposition table leads it back to where
 * the last one stopped. The first slice is short and has one thread, since most proofs end within
 * it. */
bool kalah_test_target(search_context *search, budget allowed, const node *board, int target,
                       proof_result *found)
{
    engine_call *call = search->call;
    bool decided = false;
    for (bool first = true; !decided && can_afford(allowed, MOST_NODES_PER_BOARD); first = false) {
        uint64_t slice = kalah_grow_tables(search->tables, allowed, board, target);
        if (call->failure != KALAH_OK)
            return false;
        if (first || slice < SINGLE_THREAD_NODES)
            slice = SINGLE_THREAD_NODES;

        const uint64_t before = call->nodes;
        call->progress.task = KALAH_TASK_SOLVE;
        decided = kalah_prove(search, at_most_nodes(allowed, slice), first ? 1 : call->threads,
                              board, target, found);
        search->position_nodes += call->nodes - before;
        count_proof_nodes(search->tables, call->nodes - before, search->position_nodes);
    }
    return decided && call->failure == KALAH_OK;
}

/* Only a forged endgame file, a forged checkpoint or a bug can cause this. An open endgame file is
 * taken to be the cause. */
bool kalah_contradicted(const engine_tables *tables, engine_call *call)
{
    kalah_call_fail(call, tables->file ? KALAH_ERROR_FILE_DAMAGED : KALAH_ERROR_INTERNAL);
    return false;
}

/* A lower bound on the root is of use only with the whole turn that achieves it. */
static bool keep_proved_turn(search_context *search, budget allowed, proof_result found)
{
    turn proved = {0};
    node board = search->root;
    for (int target = found.bound;;) {
        proved.pit[proved.length++] = (uint8_t)found.pit;
        board = kalah_child_by_pit(&search->tables->variant, &board, found.pit);
        if (!board.extra_turn || !stones_of(&board))
            break;
        target = child_value(&board, target);
        if (!kalah_test_target(search, allowed, &board, target, &found))
            return false;
        if (found.bound < target)
            return kalah_contradicted(search->tables, search->call);
    }
    search->proved_turn = proved;
    return true;
}

/* Tests one target, which tightens one of the bounds on a board's value. If the board is the root,
 * the result gets the new bounds, and the watcher is told. */
static bool tighten_bound(search_context *search, budget allowed, const node *board, int target,
                          bounds *value)
{
    const bool is_root = board == &search->root;
    proof_result found;
    if (!kalah_test_target(search, allowed, board, target, &found))
        return false;
    if (found.bound < value->lower || found.bound > value->upper)
        return kalah_contradicted(search->tables, search->call);
    if (is_root && found.bound >= target && !keep_proved_turn(search, allowed, found))
        return false;

    *(found.bound >= target ? &value->lower : &value->upper) = found.bound;
    if (is_root) {
        search->call->progress.lower = search->result.lower = search->lead + value->lower;
        search->call->progress.upper = search->result.upper = search->lead + value->upper;
        kalah_context_report(search);
    }
    return true;
}

static bool tighten_root_bound(search_context *search, budget allowed, int target)
{
    bounds value = root_bounds(search);
    return tighten_bound(search, allowed, &search->root, target, &value);
}

/* Steps one bound towards the target whose proof is taking long. The further a target is from the
 * value, the cheaper its proof. */
static void narrow_towards(search_context *search, budget allowed, int hard_target, bool from_below)
{
    const int step = search->tables->variant.rule.value_step;
    const budget share = at_most_nodes(allowed, search->position_nodes / NARROWING_DIVISOR);
    for (bool moved = true; moved;) {
        const bounds value = root_bounds(search);
        const int nearest = from_below ? value.lower + step : value.upper;
        if (settles(value, hard_target) || nearest == hard_target)
            return;
        moved = tighten_root_bound(search, share,
                                   nearest + (hard_target - nearest) /
                                                 (NARROWING_STEP_DIVISOR * step) * step);
    }
}

static uint64_t nodes_before_pause(const search_context *search)
{
    uint64_t pause = FIRST_PAUSE_NODES;
    while (pause <= search->position_nodes + MOST_NODES_PER_BOARD)
        pause *= 2;
    return pause - search->position_nodes;
}

bool kalah_bound_root(search_context *search, budget allowed, bounds window)
{
    const int step = search->tables->variant.rule.value_step;
    const double guess = search->result.score - search->lead;
    search->call->expected_nodes = kalah_rough_proof_nodes(search->tables, &search->root);
    for (bounds open; is_open(open = overlap(root_bounds(search), window));) {
        const int target = next_target(guess, open, step);
        search->call->progress.target = search->lead + target;
        if (tighten_root_bound(search, at_most_nodes(allowed, nodes_before_pause(search)), target))
            continue;
        if (!can_afford(allowed, MOST_NODES_PER_BOARD))
            return false;
        narrow_towards(search, allowed, target, true);
        narrow_towards(search, allowed, target, false);
    }
    return search->call->failure == KALAH_OK;
}

/* Any move that achieves a board's known value is perfect. The proofs of that value have mostly
 * found those moves already. */
static bool find_principal_variation(search_context *search, budget allowed, int value)
{
    uint8_t line[KALAH_MAX_LINE];
    size_t length = 0;
    for (node board = search->root; stones_of(&board); length++) {
        proof_result found;
        if (length == KALAH_MAX_LINE)
            kalah_call_fail(search->call, KALAH_ERROR_TOO_LONG);
        if (!kalah_test_target(search, allowed, &board, value, &found))
            return false;
        if (found.bound != value)
            return kalah_contradicted(search->tables, search->call);
        line[length] = (uint8_t)found.pit;
        board = kalah_child_by_pit(&search->tables->variant, &board, found.pit);
        value = child_value(&board, value);
    }
    memcpy(search->result.line, line, length);
    search->result.line_length = length;
    return true;
}

/* Replaces the estimate in `margin` with the move's true margin. */
static bool solve_move(search_context *search, budget allowed, const node *child, int root_value,
                       double *margin)
{
    /* No move is better than the best, which gives each a first bound without a search. */
    const int at_best = child_value(child, root_value);
    probe_sources sources = proof_sources(search->tables, search->call);
    bounds value =
        overlap(probe(&sources, child), child->extra_turn ? (bounds){-KALAH_MAX_STONES, at_best}
                                                          : (bounds){at_best, KALAH_MAX_STONES});
    if (value.lower > value.upper)
        return kalah_contradicted(search->tables, search->call);

    double guess = (*margin - search->lead - child->gain) * (child->extra_turn ? 1 : -1);
    while (is_open(value))
        if (!tighten_bound(search, allowed, child, next_target(guess, value, sources.value_step),
                           &value))
            return false;
    *margin = search->lead + move_value(child, value.lower);
    return true;
}

static void publish_pit(search_context *search, int pit, double margin)
{
    search->result.pit_score[pit - 1] = margin;
    search->result.exact_pits |= 1U << (pit - 1);
    kalah_context_report(search);
}

static bool solve_all_moves(search_context *search, budget allowed, int root_value)
{
    const kalah_result *result = &search->result;
    node children[KALAH_MAX_PITS];
    int count = expand(&search->tables->variant, &search->root, children);
    publish_pit(search, result->line[0], result->score);
    for (const node *child = children; child < children + count; child++) {
        double margin = result->pit_score[child->pit - 1];
        if (is_exact_pit(result, child->pit))
            continue;
        if (!solve_move(search, allowed, child, root_value, &margin))
            return false;
        publish_pit(search, child->pit, margin);
    }
    return true;
}

bool kalah_solve_root(search_context *search, budget allowed)
{
    kalah_result *result = &search->result;
    if (!kalah_bound_root(search, allowed, WHOLE_WINDOW))
        return false;
    const int value = root_bounds(search).lower;
    if (!find_principal_variation(search, allowed, value))
        return false;
    result->score = result->lower;
    result->exact = !search->limits.all_moves || solve_all_moves(search, allowed, value);
    return result->exact;
}
