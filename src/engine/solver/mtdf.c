/* MTD(f) for the root, then its principal variation, then each other move if that is asked for.
 * Values here are a board's; the result's margins are those plus the lead. */
#include "mtdf.h"

#include "growth.h"
#include "prove.h"
#include "window.h"

#include <string.h>

/* A long proof pauses after this many nodes, and whenever they have doubled, to prove the bounds
 * that are cheap. Each side may take one part in so many of the nodes spent. */
#define FIRST_PAUSE_NODES 30000000
#define NARROWING_SHARE 128

/* One null-window proof, run in slices so that the tables can grow between them. A slice loses
 * little by starting again at the top: the transposition table leads it back to where the last
 * stopped. */
static bool test_target(search_context *search, const node *board, int target, proof_result *found)
{
    tables *kept = search->tables;
    job *work = &search->job;
    const uint64_t limit = work->limit.nodes;
    bool decided = false;
    for (bool alone = true; !decided && kalah_job_has_room(work, NODES_PER_BOARD); alone = false) {
        uint64_t slice;
        if (kalah_grow_tables(kept, work, board, target, &slice) != KALAH_OK)
            return false;
        if (alone || slice < NODES_ALONE)
            slice = NODES_ALONE;

        uint64_t before = work->nodes;
        work->limit.nodes = slice < limit - before ? before + slice : limit;
        work->progress.task = KALAH_TASK_SOLVE;
        decided = kalah_prove(search, alone ? 1 : work->threads, board, target, found);
        work->limit.nodes = limit;
        search->proof_nodes += work->nodes - before;
        count_effort(kept, work->nodes - before, search->proof_nodes);
    }
    return decided && work->failure == KALAH_OK;
}

/* Two proofs disagree. A file with forged checksums can cause that, and nothing else should. */
static bool contradicted(search_context *search)
{
    kalah_job_fail(&search->job,
                   search->tables->file ? KALAH_ERROR_FILE_DAMAGED : KALAH_ERROR_INTERNAL);
    return false;
}

/* A lower bound on the root is of use only with the whole turn that achieves it. */
static bool keep_proved_turn(search_context *search, proof_result found)
{
    turn proved = {0};
    node board = search->root;
    for (int target = found.bound;;) {
        proved.pit[proved.length++] = (uint8_t)found.pit;
        board = kalah_child_by_pit(&search->tables->shape, &board, found.pit);
        if (!board.extra_turn || !stones_of(&board))
            break;
        target = child_value(&board, target);
        if (!test_target(search, &board, target, &found))
            return false;
        if (found.bound < target)
            return contradicted(search);
    }
    search->proved = proved;
    return true;
}

/* Moves one bound on a board's value, and tells the caller if that is the root's. */
static bool move_bound(search_context *search, const node *board, int target, bounds *value)
{
    const bool is_root = board == &search->root;
    proof_result found;
    if (!test_target(search, board, target, &found))
        return false;
    if (found.bound < value->lower || found.bound > value->upper)
        return contradicted(search);
    if (is_root && found.bound >= target && !keep_proved_turn(search, found))
        return false;

    *(found.bound >= target ? &value->lower : &value->upper) = found.bound;
    if (is_root) {
        search->job.progress.lower = search->result.lower = search->lead + value->lower;
        search->job.progress.upper = search->result.upper = search->lead + value->upper;
        kalah_context_report(search);
    }
    return true;
}

static bool move_root_bound_within(search_context *search, int target, uint64_t nodes)
{
    const uint64_t limit = search->job.limit.nodes;
    bounds value = root_bounds(search);
    job_allow_at_most(&search->job, nodes);
    const bool moved = move_bound(search, &search->root, target, &value);
    search->job.limit.nodes = limit;
    return moved;
}

/* Steps one bound towards the target that is holding the proof up, a quarter of the way at a time.
 * A proof is the cheaper the further its target is from the value. */
static void narrow_towards(search_context *search, int hard_target, bool from_below)
{
    const int step = search->tables->shape.rule.value_step;
    const uint64_t end = search->job.nodes + search->proof_nodes / NARROWING_SHARE;
    for (bool moved = true; moved && search->job.nodes < end;) {
        const bounds value = root_bounds(search);
        const int nearest = from_below ? value.lower + step : value.upper;
        if (value.lower >= hard_target || value.upper < hard_target || nearest == hard_target)
            return;
        const int target = nearest + (hard_target - nearest) / (4 * step) * step;
        moved = move_root_bound_within(search, target, end - search->job.nodes);
    }
}

static uint64_t nodes_before_pause(const search_context *search)
{
    uint64_t pause = FIRST_PAUSE_NODES;
    while (pause <= search->proof_nodes + NODES_PER_BOARD)
        pause *= 2;
    return pause - search->proof_nodes;
}

bool kalah_bound_root(search_context *search, bounds window)
{
    const int step = search->tables->shape.rule.value_step;
    const double guess = search->result.score - search->lead;
    search->job.expected_nodes = kalah_expected_effort(search->tables, &search->root);
    for (bounds open; is_open(open = overlap(root_bounds(search), window));) {
        const int target = next_target(guess, open, step);
        search->job.progress.target = search->lead + target;
        if (move_root_bound_within(search, target, nodes_before_pause(search)))
            continue;
        if (!kalah_job_has_room(&search->job, NODES_PER_BOARD))
            return false;
        narrow_towards(search, target, true);
        narrow_towards(search, target, false);
    }
    return search->job.failure == KALAH_OK;
}

/* Any move that achieves a board's known value is perfect. The proofs of that value have mostly
 * found those moves already. */
static bool find_principal_variation(search_context *search, int value)
{
    uint8_t line[KALAH_MAX_LINE];
    size_t length = 0;
    for (node board = search->root; stones_of(&board); length++) {
        proof_result found;
        if (length == KALAH_MAX_LINE)
            kalah_job_fail(&search->job, KALAH_ERROR_TOO_LONG);
        if (!test_target(search, &board, value, &found))
            return false;
        if (found.bound != value)
            return contradicted(search);
        line[length] = (uint8_t)found.pit;
        board = kalah_child_by_pit(&search->tables->shape, &board, found.pit);
        value = child_value(&board, value);
    }
    memcpy(search->result.line, line, length);
    search->result.line_length = length;
    return true;
}

/* Replaces the estimate in `margin` with the move's true margin. */
static bool solve_move(search_context *search, const node *child, int root_value, double *margin)
{
    /* No move is better than the best, which gives each one bound for nothing. */
    const int at_best = child_value(child, root_value);
    knowledge known = known_with_proofs(search->tables, &search->job);
    bounds value =
        overlap(probe(&known, child), child->extra_turn ? (bounds){-KALAH_MAX_STONES, at_best}
                                                        : (bounds){at_best, KALAH_MAX_STONES});
    if (value.lower > value.upper)
        return contradicted(search);

    double guess = (*margin - search->lead - child->gain) * (child->extra_turn ? 1 : -1);
    while (is_open(value))
        if (!move_bound(search, child, next_target(guess, value, known.value_step), &value))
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

static bool solve_all_moves(search_context *search, int root_value)
{
    const kalah_result *result = &search->result;
    node children[KALAH_MAX_PITS];
    int count = expand(&search->tables->shape, &search->root, children);
    publish_pit(search, result->line[0], result->score);
    for (const node *child = children; child < children + count; child++) {
        double margin = result->pit_score[child->pit - 1];
        if (is_exact_pit(result, child->pit))
            continue;
        if (!solve_move(search, child, root_value, &margin))
            return false;
        publish_pit(search, child->pit, margin);
    }
    return true;
}

bool kalah_solve_root(search_context *search)
{
    kalah_result *result = &search->result;
    if (!kalah_bound_root(search, WHOLE_WINDOW))
        return false;
    const int value = root_bounds(search).lower;
    if (!find_principal_variation(search, value))
        return false;
    result->score = result->lower;
    result->exact = !search->limits.all_moves || solve_all_moves(search, value);
    return result->exact;
}
