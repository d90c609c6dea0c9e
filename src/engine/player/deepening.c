/* Runs the iterations on each thread, and sizes their transposition table. Only thread 0's results
 * count: the others help by filling that table. */
#include "deepening.h"

#include "pvs.h"
#include "scout.h"

#include <string.h>

typedef struct team {
    search_context *search;
    const deepening *plan;
    eval_cache cache;
    int threads, finished_depth;
    bool called_off; /* shared */
} team;

static double margin_of(const search_context *search, int score)
{
    return search->lead + (double)score / STONE;
}

static void publish(search_context *search, const root_search *top, int depth, bool finished)
{
    /* Every pit's score must come from the same iteration as the move. */
    if (!top->pv.length || (top->all_moves && !finished))
        return;
    kalah_result *result = &search->result;
    result->score = margin_of(search, top->score);
    result->line_length = (size_t)top->pv.length;
    memcpy(result->line, top->pv.pit, result->line_length);
    for (int pit = 0; top->all_moves && pit < search->position->pits; pit++)
        if (search->position->pit[search->position->to_move][pit] && !is_exact_pit(result, pit + 1))
            result->pit_score[pit] = margin_of(search, top->pit_score[pit]);
    if (finished) {
        search->job.progress.depth = result->depth = depth;
        kalah_context_report(search);
    }
}

static void iterate(void *context, int thread)
{
    team *shared = context;
    search_context *search = shared->search;
    tables *kept = search->tables;
    const deepening *plan = shared->plan;
    searcher self = {.shape = &kept->shape,
                     .eval = &kept->eval,
                     .cache = shared->cache,
                     .known = known_endgames(kept, &search->job),
                     .scores = &kept->scores,
                     .busy = shared->threads > 1 ? &kept->busy : NULL,
                     .frames = (void *)kept->frames[thread].player,
                     .meter = {.job = &search->job, .thread = thread},
                     .called_off = &shared->called_off};
    self.long_turns = !plan->unaided && has_long_turns(&kept->shape, &search->root);
    if (plan->unaided)
        self.known.endgame_stones = 0;
    root_search top = {
        .root = &search->root, .noise = plan->noise, .all_moves = search->limits.all_moves};
    if (thread == 0 && search->result.line_length)
        top.best_pit = search->result.line[0];

    for (int depth = shared->finished_depth; depth < plan->depth && !self.stopped;) {
        depth = next_depth(depth, plan->depth);
        kalah_search_root(&self, &top, depth);
        if (thread == 0)
            publish(search, &top, depth, !self.stopped);
    }
    if (thread == 0)
        SHARED_STORE(shared->called_off, true);
    kalah_meter_close(&self.meter);
}

/* A guess at the most that the plan will take. */
static uint64_t likely_nodes(const job *work, const deepening *plan)
{
    uint64_t allowed = work->limit.nodes - work->nodes;
    double in_time = work->limit.ms * 1e6 / NS_PER_SCORED_NODE * plan->threads;
    allowed = in_time < (double)allowed ? (uint64_t)in_time : allowed;
    uint64_t needed = plan->depth < 16 ? (uint64_t)64 << 2 * plan->depth : NO_NODE_LIMIT;
    return allowed < needed ? allowed : needed;
}

/* Each call starts with an empty table, so that no estimate is carried over. It pauses to enlarge
 * the table whenever that has seen a node for each of its bytes. */
void kalah_deepen(search_context *search, const deepening *plan)
{
    tables *kept = search->tables;
    job *work = &search->job;
    if (!kalah_job_has_room(work, KALAH_MAX_PITS))
        return;
    const uint64_t limit = work->limit.nodes, before = work->nodes,
                   likely = likely_nodes(work, plan);
    if (search->result.depth == 0 || kept->scores.entries.size < TT_MIN_BYTES)
        kalah_tables_start_scores(kept, work, likely);
    search->scout = kept->scores.entries.start ? kalah_scout : NULL;
    eval_cache cache = take_eval_cache(&kept->memory, likely);

    work->progress.task = KALAH_TASK_SEARCH;
    while (search->result.depth < plan->depth && kalah_job_has_room(work, KALAH_MAX_PITS)) {
        uint64_t bytes = kept->scores.entries.size, next = bytes * TT_GROWTH;
        if (work->nodes - before + KALAH_MAX_PITS > bytes &&
            next <= kalah_tables_most_score_bytes(kept) && job_has_time_to_fill(work, next))
            kalah_tables_grow_scores(kept, work, next);
        uint64_t pause = before + kept->scores.entries.size;
        if (work->nodes + KALAH_MAX_PITS <= pause && pause < limit)
            work->limit.nodes = pause;
        bool alone = likely < NODES_ALONE && work->nodes - before < NODES_ALONE;
        team shared = {search, plan, cache, alone ? 1 : plan->threads, search->result.depth, false};
        kalah_run_threads(shared.threads, iterate, &shared);
        work->limit.nodes = limit;
    }
    memory_return(&kept->memory, &cache.words);
}
