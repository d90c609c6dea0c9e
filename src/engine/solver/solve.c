/* Exact values, from a series of proofs that each move one bound, starting at a guess. */
#include "../player/lookahead.h"
#include "growth.h"
#include "prove.h"

#include <string.h>

/* Most proofs end within this many nodes, sooner than a thread could start to help. */
#define NODES_ALONE 20000

/* The part of a proof's expected effort that is spent on guessing its result. */
#define GUESS_SHARE 256
#define MOST_GUESS_NODES 20000000

/* Proves one bound, pausing whenever the tables are due to grow. */
static bool decide(question *asked, const node *board, int target, verdict *found)
{
    kalah_engine *engine = asked->engine;
    job *work = &asked->job;
    const uint64_t limit = work->limit.nodes;
    bool decided = false;
    for (bool alone = true; !decided && kalah_job_has_room(work, NODES_PER_BOARD); alone = false) {
        uint64_t slice;
        if (kalah_grow_tables(engine, work, board, &slice) != KALAH_OK)
            return false;
        if (alone || slice < NODES_ALONE)
            slice = NODES_ALONE;

        uint64_t before = work->nodes;
        work->limit.nodes = slice < limit - before ? before + slice : limit;
        work->progress.task = KALAH_TASK_SOLVE;
        decided = kalah_prove(engine, work, alone ? 1 : work->threads, board, target, found);
        work->limit.nodes = limit;
        asked->proof_nodes += work->nodes - before;
        count_effort(engine, work->nodes - before, asked->proof_nodes);
    }
    return decided && work->failure == KALAH_OK;
}

/* The nearest target that lies above `lower` and not above `upper`, and shares their parity. */
static int target_near(double guess, int lower, int upper)
{
    int target = lower + 2;
    while (target < upper && target + 1 < guess)
        target += 2;
    return target;
}

static void publish_bounds(question *asked)
{
    kalah_progress *progress = &asked->job.progress;
    progress->lower = asked->answer.lower;
    progress->upper = asked->answer.upper;
}

static node child_by_pit(const geometry *shape, const node *parent, int pit)
{
    node children[KALAH_MAX_PITS];
    int count = expand(shape, parent, children);
    while (count > 1 && children[count - 1].pit != pit)
        count--;
    return children[count - 1];
}

/* A lower bound is of use only with the whole turn that achieves it. */
static bool keep_proved_turn(question *asked, verdict found)
{
    turn proved = {0};
    node board = asked->root;
    for (int target = found.bound;;) {
        proved.pit[proved.length++] = (uint8_t)found.pit;
        board = child_by_pit(&asked->engine->shape, &board, found.pit);
        if (!board.again || !stones_of(&board))
            break;
        target = value_behind(&board, target);
        if (!decide(asked, &board, target, &found))
            return false;
    }
    asked->proved = proved;
    return true;
}

static bool settle_margin(question *asked)
{
    kalah_result *answer = &asked->answer;
    while (answer->lower < answer->upper) {
        int target = target_near(answer->score, answer->lower, answer->upper) - asked->lead;
        verdict found;
        if (!decide(asked, &asked->root, target, &found))
            return false;
        if (found.bound < target)
            answer->upper = asked->lead + found.bound;
        else if (keep_proved_turn(asked, found))
            answer->lower = asked->lead + found.bound;
        else
            return false;
        publish_bounds(asked);
    }
    return true;
}

/* Any move that achieves a board's known value is perfect. The proofs of the margin have mostly
 * found those moves already. */
static bool find_line(question *asked, uint8_t *line, size_t *length)
{
    node board = asked->root;
    int value = asked->answer.lower - asked->lead;
    for (*length = 0; stones_of(&board); ++*length) {
        verdict found;
        if (*length == KALAH_MAX_LINE)
            kalah_job_fail(&asked->job, KALAH_ERROR_TOO_LONG);
        if (!decide(asked, &board, value, &found))
            return false;
        if (found.bound != value) {
            kalah_job_fail(&asked->job, oracle_of(asked->engine).file ? KALAH_ERROR_FILE_DAMAGED
                                                                      : KALAH_ERROR_INTERNAL);
            return false;
        }
        line[*length] = (uint8_t)found.pit;
        board = child_by_pit(&asked->engine->shape, &board, found.pit);
        value = value_behind(&board, value);
    }
    return true;
}

/* No move is worth more than the root, which gives each one bound for nothing. */
static bool settle_move(question *asked, const node *child, double *score)
{
    int lower = -stones_of(child), upper = stones_of(child);
    int at_best = value_behind(child, asked->answer.lower - asked->lead);
    if (child->again && at_best < upper)
        upper = at_best;
    if (!child->again && at_best > lower)
        lower = at_best;

    double guess = (*score - asked->lead - child->gain) * (child->again ? 1 : -1);
    while (lower < upper) {
        int target = target_near(guess, lower, upper);
        verdict found;
        if (!decide(asked, child, target, &found))
            return false;
        *(found.bound < target ? &upper : &lower) = found.bound;
    }
    *score = asked->lead + worth_of(child, lower);
    return true;
}

static bool settle_all_moves(question *asked)
{
    kalah_result *answer = &asked->answer;
    node children[KALAH_MAX_PITS];
    int count = expand(&asked->engine->shape, &asked->root, children);
    for (const node *child = children; child < children + count; child++) {
        double *score = &answer->pit_score[child->pit - 1];
        if (child->pit == answer->line[0])
            *score = answer->score;
        else if (!settle_move(asked, child, score))
            return false;
    }
    return true;
}

bool kalah_solve_question(question *asked)
{
    kalah_result *answer = &asked->answer;
    uint8_t line[KALAH_MAX_LINE];
    size_t length;
    asked->job.expected_nodes = kalah_expected_effort(asked->engine, &asked->root);
    if (!settle_margin(asked) || !find_line(asked, line, &length))
        return false;
    memcpy(answer->line, line, length);
    answer->line_length = length;
    answer->score = answer->lower;
    answer->exact = !asked->limits.all_moves || settle_all_moves(asked);
    return answer->exact;
}

static void guess_first(question *asked)
{
    job *work = &asked->job;
    const deadline limit = work->limit;
    uint64_t nodes = kalah_expected_effort(asked->engine, &asked->root) / GUESS_SHARE;
    nodes = nodes < MOST_GUESS_NODES ? nodes : MOST_GUESS_NODES;
    work->limit = (deadline){nodes < limit.nodes / 4 ? nodes : limit.nodes / 4, limit.ms / 4};
    lookahead plan = {.depth = KALAH_MAX_DEPTH, .threads = 1};
    if (work->limit.nodes >= NODES_ALONE / 10)
        kalah_look_ahead(asked, &plan);
    work->limit = limit;
}

kalah_status kalah_solve(kalah_engine *engine, const kalah_position *position,
                         const kalah_limits *limits, kalah_result *result)
{
    question asked;
    kalah_status status = kalah_question_open(&asked, engine, position, limits, result);
    if (status != KALAH_OK)
        return status;
    if (!asked.answer.exact) {
        guess_first(&asked);
        if (!kalah_solve_question(&asked))
            kalah_job_fail(&asked.job, KALAH_STOPPED);
    }
    return kalah_question_close(&asked, result);
}
