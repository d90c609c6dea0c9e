/* Runs the iterations on each thread, and sizes their transposition table. Only thread 0's results
 * count: the others help by filling that table. */
#include "player.h"
#include "pvs.h"

#include <string.h>

typedef struct shared_search {
    search_context *search;
    budget allowed;
    const deepening *plan;
    eval_cache cache;
    int threads, finished_depth;
    bool main_finished; /* thread 0 sets it, and the others then stop */
} shared_search;

/* Deep searches are so selective that one more turn would mostly repeat the last iteration. So the
 * step between iterations grows by one at every multiple of this depth. */
#define DEPTH_PER_LONGER_STEP 11

static int next_depth(int depth, int last)
{
    int next = depth + 1 + (depth + 1) / DEPTH_PER_LONGER_STEP;
    return next < last ? next : last;
}

/* For a thread that works alone, with no cache. */
static searcher new_searcher(engine_tables *tables, node_counter counter, const node *root)
{
    static const bool never = false;
    return (searcher){.variant = &tables->variant,
                      .eval = &tables->eval,
                      .sources = endgame_sources(tables, counter.allowed.call),
                      .scores = &tables->scores,
                      .frames = (void *)tables->frames[counter.thread].player,
                      .counter = counter,
                      .main_finished = &never,
                      .long_turns =
                          has_relay(&tables->variant.rule) && stones_of(root) <= LONG_TURN_STONES};
}

static double margin_of(const search_context *search, eighths score)
{
    return search->lead + (double)score / EIGHTHS_PER_STONE;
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
        search->call->progress.depth = result->depth = depth;
        kalah_context_report(search);
    }
}

static void iterate(void *context, int thread)
{
    shared_search *shared = context;
    search_context *search = shared->search;
    const deepening *plan = shared->plan;
    searcher self =
        new_searcher(search->tables, (node_counter){.allowed = shared->allowed, .thread = thread},
                     &search->root);
    self.cache = shared->cache;
    self.busy = shared->threads > 1 ? &search->tables->busy : NULL;
    self.main_finished = &shared->main_finished;
    if (plan->is_weak_level) {
        self.long_turns = false;
        self.sources.endgame_stones = 0;
    }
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
        SHARED_STORE(shared->main_finished, true);
    kalah_counter_close(&self.counter);
}

/* A guess at the most nodes that the plan will take, for sizing its tables. A search to a fixed
 * depth is taken to need 64 nodes, times 4 for each turn. From 16 turns, that is more than any
 * table could hold. */
static uint64_t likely_nodes(budget allowed, const deepening *plan)
{
    const uint64_t nodes = affordable_nodes(allowed, NS_PER_PLAYER_NODE, plan->threads);
    const uint64_t needed = plan->depth < 16 ? (uint64_t)64 << 2 * plan->depth : NO_NODE_LIMIT;
    return nodes < needed ? nodes : needed;
}

/* Old entries are never aged, and the deep ones would crowd out new work. So a table is reused only
 * until it has seen so many nodes for each of its bytes. */
#define MOST_REUSED_NODES_PER_BYTE 2

/* A table below TT_MIN_BYTES loses its entries when it grows, so it is never kept. */
static bool keeps_scores(const search_context *search, const deepening *plan)
{
    const uint64_t bytes = search->tables->scores.entries.size;
    const bool has_room = search->tables->score_nodes < bytes * MOST_REUSED_NODES_PER_BYTE;
    return bytes >= TT_MIN_BYTES && (search->result.depth > 0 || (plan->reuses_scores && has_room));
}

/* The search runs in slices, and the table grows whenever there has been a node for each of its
 * bytes. */
void kalah_deepen(search_context *search, budget allowed, const deepening *plan)
{
    engine_tables *tables = search->tables;
    engine_call *call = search->call;
    if (!can_afford(allowed, KALAH_MAX_PITS))
        return;
    const uint64_t before = call->nodes, likely = likely_nodes(allowed, plan);
    if (!keeps_scores(search, plan))
        kalah_tables_start_scores(tables, allowed, likely);
    search->has_score_table = tables->scores.entries.start != NULL;
    eval_cache cache = take_eval_cache(&tables->memory, likely);

    call->progress.task = KALAH_TASK_SEARCH;
    while (search->result.depth < plan->depth && can_afford(allowed, KALAH_MAX_PITS)) {
        const uint64_t spent = call->nodes - before,
                       larger = tables->scores.entries.size * TT_GROWTH;
        if (spent + KALAH_MAX_PITS > tables->scores.entries.size &&
            larger <= kalah_tables_most_score_bytes(tables) && has_time_to_fill(allowed, larger))
            kalah_tables_grow_scores(tables, allowed, larger);

        const uint64_t bytes = tables->scores.entries.size;
        const bool is_short = likely < SINGLE_THREAD_NODES && spent < SINGLE_THREAD_NODES;
        shared_search slice = {.search = search,
                               .allowed = spent + KALAH_MAX_PITS <= bytes
                                              ? at_most_nodes(allowed, bytes - spent)
                                              : allowed,
                               .plan = plan,
                               .cache = cache,
                               .threads = is_short ? 1 : plan->threads,
                               .finished_depth = search->result.depth};
        kalah_run_threads(slice.threads, iterate, &slice);
    }
    tables->score_nodes += call->nodes - before;
    memory_return(&tables->memory, &cache.words);
}

eighths kalah_shallow_search(engine_tables *tables, node_counter *counter, const node *board,
                             uint64_t nodes)
{
    static const eighths no_noise[KALAH_MAX_PITS];
    searcher self = new_searcher(tables, *counter, board);
    root_search top = {.root = board, .noise = no_noise};
    const uint64_t end = nodes_counted(counter) + nodes;
    eighths score = 0;
    for (int depth = 0;
         depth < KALAH_MAX_DEPTH && nodes_counted(&self.counter) < end && !self.stopped;) {
        depth = next_depth(depth, KALAH_MAX_DEPTH);
        kalah_search_root(&self, &top, depth);
        score = self.stopped ? score : top.score;
    }
    *counter = self.counter;
    return score;
}

eighths kalah_repeatable_shallow_search(engine_tables *tables, node_counter *counter,
                                        const node *board, uint64_t nodes)
{
    /* The table's size must not depend on the engine's memory, so it is one that any engine has. */
    const uint64_t most_nodes = TT_MIN_BYTES / SCORE_BYTES_PER_NODE;
    kalah_tables_start_scores(tables, counter->allowed, nodes < most_nodes ? nodes : most_nodes);
    return tables->scores.entries.start ? kalah_shallow_search(tables, counter, board, nodes) : 0;
}
