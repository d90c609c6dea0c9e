/* kalah_solve() and kalah_solve_with(). A solve goes down through these files:
 *
 *     solve.c         the heuristic search guesses the value (search/player.h)
 *     solve/mtdf.c    picks targets near the guess, and grows the tables between proofs
 *     solve/prove.c   proves whether the value reaches one target */
#include "board/movegen.h"
#include "engine.h"
#include "search/player.h"
#include "solve/autosave.h"
#include "solve/growth.h"
#include "solve/mtdf.h"
#include "solve/own_turn.h"

/* The guess gets the proof's estimated nodes divided by this, up to about a second's worth. A
 * better guess saves whole proofs, for under 1% of the work. Below LEAST_GUESS_NODES, the
 * static score is the guess. */
#define GUESS_DIVISOR 128
#define LEAST_GUESS_NODES 2000
#define MOST_GUESS_NODES 20000000

/* It takes at most a quarter of the budget. */
static void search_for_guess(search_context *search, budget allowed, uint64_t nodes)
{
    const budget share = at_most_nodes(share_of(allowed, 2, 8), nodes);
    const deepening plan = {.depth = KALAH_MAX_DEPTH, .threads = search->call->threads};
    if (nodes_left(share) >= LEAST_GUESS_NODES)
        kalah_deepen(search, share, &plan);
}

/* The solver's shallow searches need the table of scores, as large as a guess would have left it:
 * about a byte for each node. */
static void make_score_table(search_context *search, budget allowed, uint64_t nodes)
{
    engine_tables *tables = search->tables;
    const uint64_t most = kalah_tables_most_score_bytes(tables);
    kalah_tables_start_scores(tables, allowed, nodes);
    kalah_tables_grow_scores(tables, allowed, nodes < most ? nodes : most);
    search->has_score_table = tables->scores.entries.start != NULL;
}

/* Sets the result's score, where MTD(f) starts. A checkpoint that is well under way keeps its own
 * guess, since another might lead to another target and waste the work done. A question with a
 * target of its own needs no guess, unless a checkpoint will keep it for a later question. */
static void guess_value(search_context *search, budget allowed, const kalah_question *question,
                        const checkpoint *before)
{
    uint64_t nodes = kalah_rough_proof_nodes(search->tables, &search->root) / GUESS_DIVISOR;
    nodes = nodes < MOST_GUESS_NODES ? nodes : MOST_GUESS_NODES;
    /* The saved nodes include those of the guess, so over twice as many are mostly proof. */
    const bool under_way = before->info.nodes > 2 * nodes;
    if (!under_way || !search->proved_turn.length)
        kalah_search_own_turn(search, allowed);
    if ((under_way && !search->limits.all_moves) ||
        (question->ask == KALAH_ASK_AT_LEAST && !question->checkpoint))
        make_score_table(search, allowed, nodes);
    else
        search_for_guess(search, allowed, nodes);
    if (under_way)
        search->result.score = before->guess;
}

static void count_settled_moves(search_context *search)
{
    kalah_progress *progress = &search->call->progress;
    const probe_sources sources = proof_sources(search->tables, search->call);
    node children[KALAH_MAX_PITS];
    progress->moves = expand(&search->tables->variant, &search->root, children);
    progress->settled_moves = 0;
    for (const node *child = children; child < children + progress->moves; child++)
        progress->settled_moves +=
            is_open(root_bounds(search))
                ? search->lead + move_bounds(child, probe(&sources, child)).upper < progress->target
                : is_exact_pit(&search->result, child->pit);
}

static void before_report(void *context)
{
    autosave *saves = context;
    if (saves->search->call->progress.task != KALAH_TASK_SOLVE)
        return;
    count_settled_moves(saves->search);
    kalah_autosave_if_due(saves);
}

static bool answer(search_context *search, const kalah_question *question, autosave *saves)
{
    const budget allowed = whole_budget(search->call);
    const bounds window = window_of(search, question);
    if (question->ask != KALAH_ASK_MARGIN && !is_open(overlap(root_bounds(search), window)))
        return true;
    guess_value(search, allowed, question, &saves->before);
    search->call->before_report = before_report;
    search->call->before_report_context = saves;
    return question->ask == KALAH_ASK_MARGIN ? kalah_solve_root(search, allowed)
                                             : kalah_bound_root(search, allowed, window);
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
    autosave saves;
    kalah_status status = kalah_engine_start_search(&search, engine, position, limits, result);
    if (status == KALAH_OK)
        status = kalah_autosave_start(&saves, &search, &asked);
    if (status != KALAH_OK)
        return status;
    if (search.result.exact)
        return kalah_autosave_finish(&saves, kalah_context_finish(&search, result));

    if (!answer(&search, &asked, &saves))
        kalah_call_fail(search.call, KALAH_STOPPED);
    kalah_autosave_at_end(&saves);
    /* With the proved bound as its score, the result plays the proved turn. Do that if the question
     * asks for a bound, or if the heuristic search has offered no line. */
    if ((asked.ask != KALAH_ASK_MARGIN || !search.result.line_length) && search.proved_turn.length)
        search.result.score = search.result.lower;
    return kalah_autosave_finish(&saves, kalah_context_finish(&search, result));
}

kalah_status kalah_solve(kalah_engine *engine, const kalah_position *position,
                         const kalah_limits *limits, kalah_result *result)
{
    return kalah_solve_with(engine, position, limits, NULL, result);
}

kalah_status kalah_checkpoint_describe(const char *path, kalah_checkpoint_info *info)
{
    if (!path || !info)
        return KALAH_ERROR_ARGUMENT;
    mapped_file file;
    checkpoint header;
    kalah_status status = kalah_checkpoint_map(&file, &header, path, NULL);
    if (status != KALAH_OK)
        return status;
    if (file.size)
        *info = header.info;
    else
        status = KALAH_ERROR_FILE_KIND;
    kalah_file_unmap(&file);
    return status;
}
