/* MTD(f) for the root, then its principal variation, then each other move if that is asked for.
 * Values here are a board's; the result's margins are those plus the lead. */
#include "mtdf.h"

#include "growth.h"
#include "prove.h"

#include <string.h>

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
    kalah_job_fail(&search->job, file_is_larger(search->tables) ? KALAH_ERROR_FILE_DAMAGED
                                                                : KALAH_ERROR_INTERNAL);
    return false;
}

/* The possible value nearest the guess whose proof would move a bound: above the lower, and not
 * above the upper. */
static int next_target(double guess, bounds value, int step)
{
    int target = value.lower + step;
    while (target < value.upper && target + step / 2.0 < guess)
        target += step;
    return target;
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

/* Tells the caller of the root's new bounds. */
static void publish(search_context *search, bounds value)
{
    search->job.progress.lower = search->result.lower = search->lead + value.lower;
    search->job.progress.upper = search->result.upper = search->lead + value.upper;
    kalah_context_report(search);
}

/* Closes the bounds on a board's value. */
static bool mtdf(search_context *search, const node *board, double guess, bounds *value)
{
    const bool is_root = board == &search->root;
    while (value->lower < value->upper) {
        int target = next_target(guess, *value, search->tables->shape.rule.value_step);
        proof_result found;
        if (!test_target(search, board, target, &found))
            return false;
        if (found.bound < value->lower || found.bound > value->upper)
            return contradicted(search);
        if (is_root && found.bound >= target && !keep_proved_turn(search, found))
            return false;

        if (found.bound >= target)
            value->lower = found.bound;
        else
            value->upper = found.bound;
        if (is_root)
            publish(search, *value);
    }
    return true;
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
    bounds value = {-stones_of(child), stones_of(child)};
    int at_best = child_value(child, root_value);
    if (child->extra_turn && at_best < value.upper)
        value.upper = at_best;
    if (!child->extra_turn && at_best > value.lower)
        value.lower = at_best;

    double guess = (*margin - search->lead - child->gain) * (child->extra_turn ? 1 : -1);
    if (!mtdf(search, child, guess, &value))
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
    bounds value = {result->lower - search->lead, result->upper - search->lead};
    search->job.expected_nodes = kalah_expected_effort(search->tables, &search->root);
    if (!mtdf(search, &search->root, result->score - search->lead, &value) ||
        !find_principal_variation(search, value.lower))
        return false;
    result->score = result->lower;
    result->exact = !search->limits.all_moves || solve_all_moves(search, value.lower);
    return result->exact;
}
