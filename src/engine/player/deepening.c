/* Runs the iterations on each thread, and sizes their transposition table. Only thread 0's results
 * count: the others help by filling that table. */
#include "deepening.h"

#include "pvs.h"

#include <string.h>

/* The table gets at most one part in this many of the memory. */
#define TABLE_SHARE 32

typedef struct team {
    search_context *search;
    const deepening *plan;
    int first_depth;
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
                     .eval = kept->eval,
                     .known = known_endgames(kept, &search->job),
                     .scores = &kept->scores,
                     .busy = plan->threads > 1 ? &kept->busy : NULL,
                     .meter = {.job = &search->job, .thread = thread},
                     .called_off = &shared->called_off};
    if (plan->unaided)
        self.known.endgame_stones = 0;
    root_search top = {
        .root = &search->root, .noise = plan->noise, .all_moves = search->limits.all_moves};
    if (thread == 0 && search->result.line_length)
        top.best_pit = search->result.line[0];

    for (int depth = shared->first_depth; depth <= plan->depth && !self.stopped; depth++) {
        kalah_search_root(&self, &top, depth);
        if (thread == 0)
            publish(search, &top, depth, !self.stopped);
    }
    if (thread == 0)
        SHARED_STORE(shared->called_off, true);
    kalah_meter_close(&self.meter);
}

/* Each call starts with a small, empty table, so that no estimate is carried over. */
static void start_table(tables *kept, job *work, uint64_t most)
{
    allotment *entries = &kept->scores.entries;
    uint64_t bytes = most < TT_FIRST_BYTES ? TT_MIN_BYTES : TT_FIRST_BYTES;
    if (entries->size == bytes)
        memset(entries->start, 0, entries->size);
    else
        memory_return(&kept->memory, entries);
    kalah_tables_grow_tt(kept, &kept->scores, work, bytes);
}

/* Pauses to enlarge the table whenever it has seen a node for each of its bytes. */
void kalah_deepen(search_context *search, const deepening *plan)
{
    tables *kept = search->tables;
    job *work = &search->job;
    const uint64_t limit = work->limit.nodes, before = work->nodes,
                   most = kept->budget / TABLE_SHARE;
    if (search->result.depth == 0 && kalah_job_has_room(work, KALAH_MAX_PITS))
        start_table(kept, work, most);

    work->progress.task = KALAH_TASK_SEARCH;
    while (search->result.depth < plan->depth && kalah_job_has_room(work, KALAH_MAX_PITS)) {
        uint64_t bytes = kept->scores.entries.size, next = bytes * TT_GROWTH;
        if (work->nodes - before + KALAH_MAX_PITS > bytes && next <= most &&
            job_has_time_to_fill(work, next))
            kalah_tables_grow_tt(kept, &kept->scores, work, next);
        uint64_t pause = before + kept->scores.entries.size;
        if (work->nodes + KALAH_MAX_PITS <= pause && pause < limit)
            work->limit.nodes = pause;
        team shared = {search, plan, search->result.depth + 1, false};
        kalah_run_threads(plan->threads, iterate, &shared);
        work->limit.nodes = limit;
    }
}
