/* kalah_solve() and kalah_solve_with(): the player makes a guess, and the solver starts from it. */
#include "../player/deepening.h"
#include "../player/scout.h"
#include "../solver/growth.h"
#include "../solver/mtdf.h"
#include "../solver/own_turn.h"
#include "../solver/window.h"
#include "checkpoint.h"
#include "engine.h"

/* The part of a proof's expected effort that is spent on guessing its result. */
#define GUESS_SHARE 256
#define LEAST_GUESS_NODES 2000
#define MOST_GUESS_NODES 20000000

static void guess_afresh(search_context *search, uint64_t nodes)
{
    job *work = &search->job;
    const deadline limit = work->limit;
    work->limit = part_way((deadline){work->nodes, kalah_job_ms(work)}, limit, 2);
    job_allow_at_most(work, nodes);
    deepening plan = {.depth = KALAH_MAX_DEPTH, .threads = work->threads};
    if (work->limit.nodes - work->nodes >= LEAST_GUESS_NODES)
        kalah_deepen(search, &plan);
    work->limit = limit;
}

/* Readies the player for the solver's questions, as a guess of so many nodes would have. */
static void skip_guessing(search_context *search, uint64_t nodes)
{
    tables *kept = search->tables;
    const uint64_t most = kalah_tables_most_score_bytes(kept);
    kalah_tables_start_scores(kept, &search->job, nodes);
    kalah_tables_grow_scores(kept, &search->job, nodes < most ? nodes : most);
    search->scout = kept->scores.entries.start ? kalah_scout : NULL;
}

/* A solve that is well under way keeps its guess. Another might lead to another target, and leave
 * the work under the first unused. A bound needs none, except to keep for a later question. */
static void guess_first(search_context *search, const kalah_question *question,
                        const checkpoint *before)
{
    uint64_t nodes = kalah_expected_effort(search->tables, &search->root) / GUESS_SHARE;
    nodes = nodes < MOST_GUESS_NODES ? nodes : MOST_GUESS_NODES;
    const bool under_way = before->info.nodes > 2 * nodes;
    if (!under_way || !search->proved.length)
        kalah_search_own_turn(search);
    if ((under_way && !search->limits.all_moves) ||
        (question->ask == KALAH_ASK_AT_LEAST && !question->checkpoint))
        skip_guessing(search, nodes);
    else
        guess_afresh(search, nodes);
    if (under_way)
        search->result.score = before->guess;
}

static void count_settled_moves(search_context *search)
{
    kalah_progress *progress = &search->job.progress;
    const knowledge known = known_with_proofs(search->tables, &search->job);
    node children[KALAH_MAX_PITS];
    progress->moves = expand(&search->tables->shape, &search->root, children);
    progress->settled_moves = 0;
    for (const node *child = children; child < children + progress->moves; child++)
        progress->settled_moves +=
            is_open(root_bounds(search))
                ? search->lead + move_bounds(child, probe(&known, child)).upper < progress->target
                : is_exact_pit(&search->result, child->pit);
}

static void attend(void *context)
{
    keeper *saves = context;
    if (saves->search->job.progress.task != KALAH_TASK_SOLVE)
        return;
    count_settled_moves(saves->search);
    kalah_keeper_save_if_due(saves);
}

static bool answer(search_context *search, const kalah_question *question, keeper *saves)
{
    const bounds window = window_of(search, question);
    if (question->ask != KALAH_ASK_MARGIN && !is_open(overlap(root_bounds(search), window)))
        return true;
    guess_first(search, question, &saves->before);
    search->job.attend = attend;
    search->job.attended = saves;
    return question->ask == KALAH_ASK_MARGIN ? kalah_solve_root(search)
                                             : kalah_bound_root(search, window);
}

kalah_status kalah_solve_with(kalah_engine *engine, const kalah_position *position,
                              const kalah_limits *limits, const kalah_question *question,
                              kalah_result *result)
{
    const kalah_question asked = question ? *question : (kalah_question){0};
    if (asked.ask > KALAH_ASK_OUTCOME ||
        (asked.ask != KALAH_ASK_MARGIN && limits && limits->all_moves))
        return KALAH_ERROR_ARGUMENT;
    search_context search;
    keeper saves;
    kalah_status status = kalah_engine_start_search(&search, engine, position, limits, result);
    if (status == KALAH_OK)
        status = kalah_keeper_start(&saves, &search, &asked);
    if (status != KALAH_OK)
        return status;
    if (search.result.exact)
        return kalah_keeper_finish(&saves, kalah_context_finish(&search, result));

    if (!answer(&search, &asked, &saves))
        kalah_job_fail(&search.job, KALAH_STOPPED);
    kalah_keeper_save_at_end(&saves);
    /* The turn that was proved: the question needs it, or the player has offered none. */
    if ((asked.ask != KALAH_ASK_MARGIN || !search.result.line_length) && search.proved.length)
        search.result.score = search.result.lower;
    return kalah_keeper_finish(&saves, kalah_context_finish(&search, result));
}

kalah_status kalah_solve(kalah_engine *engine, const kalah_position *position,
                         const kalah_limits *limits, kalah_result *result)
{
    return kalah_solve_with(engine, position, limits, NULL, result);
}
