#include "lookahead.h"

#include "evaluate.h"

#include <string.h>

#define MAX_PLY 128
#define SPLIT_DEPTH 4                         /* threads part only from here up */
#define BEYOND (2 * KALAH_MAX_STONES * STONE) /* any score */

#define CACHE_SHARE 32 /* of the memory, at most one part in this many */

/* A move is first searched a turn less deeply for each of these by which it seems to fall short. */
#define SHORTFALL_PER_TURN (3 * STONE / 2)

typedef struct search {
    question *asked;
    const lookahead *plan;
    int first_depth;
    bool over; /* shared: thread 0 has finished */
} search;

typedef struct line {
    int length;
    uint8_t pit[MAX_PLY];
} line;

typedef struct searcher {
    search *search;
    kalah_engine *engine;
    oracle oracle;
    meter meter;
    int split_depth;
    int last_ply; /* bounds chains of extra turns, which cost no depth */
    bool stopped;
} searcher;

typedef struct option {
    const node *child;
    int score;  /* at a glance */
    bool final; /* no search can change that */
} option;

typedef struct window {
    int alpha, beta;
} window;

/* A note of an earlier search. Its depth runs on into the entry's weight.
 *
 *     22     17 16     6     5          4      3   0
 *     | depth  | score  | at least | at most | pit | */
enum {
    AT_MOST = 1 << 4,
    AT_LEAST = 1 << 5,
    SCORE_SHIFT = 6,
    SCORE_ZERO = 1 << 10,
    DEPTH_SHIFT = 17
};

static inline int noted_score(uint32_t note)
{
    return (int)(note >> SCORE_SHIFT & (2 * SCORE_ZERO - 1)) - SCORE_ZERO;
}

static inline bool note_settles(uint32_t note, int depth, window bounds)
{
    return (int)(note >> DEPTH_SHIFT) >= depth &&
           (note & (noted_score(note) >= bounds.beta ? AT_LEAST : AT_MOST));
}

static inline void take_note(const searcher *self, const node *board, int depth, window bounds,
                             int score, int pit)
{
    if (score < -SCORE_ZERO || score >= SCORE_ZERO)
        return;
    int kind = (score > bounds.alpha ? AT_LEAST : 0) | (score < bounds.beta ? AT_MOST : 0);
    cache_store(&self->engine->guesses, board->key, (unsigned)depth / 2,
                (uint32_t)depth % 2 << DEPTH_SHIFT | (uint32_t)(score + SCORE_ZERO) << SCORE_SHIFT |
                    (uint32_t)(kind | pit));
}

static inline option glance(searcher *self, const node *child)
{
    const int8_t *cell = oracle_cell(&self->oracle, child);
    if (!cell)
        return (option){child, score_of(child, estimate(self->engine, child)), false};
    self->stopped |= !oracle_vouches(&self->oracle, child, cell, self->meter.job);
    return (option){child, score_of(child, self->stopped ? 0 : *cell * STONE), true};
}

/* Makes every move, and lists them best first, with `favourite` before all. */
static inline int list_options(searcher *self, const node *parent, int favourite, node *children,
                               option *options)
{
    if (self->meter.credit < KALAH_MAX_PITS &&
        (SHARED_LOAD(self->search->over) || !kalah_meter_refill(&self->meter, KALAH_MAX_PITS))) {
        self->stopped = true;
        return 0;
    }
    int count = expand(&self->engine->shape, parent, children);
    self->meter.credit -= count;
    for (int i = 0; i < count; i++) {
        cache_prefetch(&self->engine->guesses, children[i].key);
        option next = glance(self, &children[i]);
        int at = i;
        for (; at > 0 && options[at - 1].child->pit != favourite &&
               (next.child->pit == favourite || options[at - 1].score < next.score);
             at--)
            options[at] = options[at - 1];
        options[at] = next;
    }
    return count;
}

static inline void start_line(line *best, int pit, const line *rest)
{
    best->pit[0] = (uint8_t)pit;
    best->length = rest->length < MAX_PLY ? rest->length + 1 : MAX_PLY;
    memcpy(best->pit + 1, rest->pit, (size_t)best->length - 1);
}

static int search_board(searcher *self, const node *board, int depth, int ply, window bounds,
                        line *best_line);

/* `depth` counts turns, this one included: an extra turn keeps the depth, sign and window. */
static inline int search_move(searcher *self, const option *move, int depth, int ply, window bounds,
                              line *rest)
{
    const node *child = move->child;
    if (rest)
        rest->length = 0;
    depth -= !child->again;
    if (move->final || depth <= 0 || ply == self->last_ply)
        return move->score;
    int alpha = score_behind(child, bounds.alpha), beta = score_behind(child, bounds.beta);
    window next = child->again ? (window){alpha, beta} : (window){beta, alpha};
    return score_of(child, search_board(self, child, depth, ply + 1, next, rest));
}

/* A move with a later `place` in the list is expected to be worse, which a shallow, narrow
 * search shows cheaply. */
static inline int search_later_move(searcher *self, const option *move, int place, int depth,
                                    int ply, window bounds, line *rest)
{
    window narrow = {bounds.alpha, bounds.alpha + 1};
    int shortfall = bounds.alpha > move->score ? bounds.alpha - move->score : 0;
    int reduction = shortfall / SHORTFALL_PER_TURN + place * 3 / 4;
    int score = search_move(self, move, depth - reduction, ply, narrow, NULL);
    if (score > bounds.alpha && reduction)
        score = search_move(self, move, depth, ply, narrow, NULL);
    if (score > bounds.alpha && rest)
        score = search_move(self, move, depth, ply, bounds, rest);
    return score;
}

/* Fail-soft. `best_line` is null where the window is narrow, and only a bound is wanted. */
static int search_board(searcher *self, const node *board, int depth, int ply, window bounds,
                        line *best_line)
{
    uint32_t note = cache_find(&self->engine->guesses, board->key);
    if (!best_line && note_settles(note, depth, bounds))
        return noted_score(note);

    node children[KALAH_MAX_PITS];
    option options[KALAH_MAX_PITS];
    int best_pit = note & (AT_MOST - 1), best = -BEYOND;
    const int count = list_options(self, board, best_pit, children, options);
    const int shared = depth >= self->split_depth ? count : 0;
    int put_off[KALAH_MAX_PITS], tries = count;
    window open = bounds;
    line rest, *onward = best_line ? &rest : NULL;
    rest.length = 0;
    for (int tried = 0; tried < tries && best < bounds.beta && !self->stopped; tried++) {
        int i = tried < count ? tried : put_off[tried - count];
        if (tried > 0 && tried < shared && is_busy(&self->engine->busy, options[i].child)) {
            put_off[tries++ - count] = i;
            continue;
        }
        if (tried < shared)
            set_busy(&self->engine->busy, options[i].child, true);
        int score = i == 0 && best_line
                        ? search_move(self, &options[i], depth, ply, open, onward)
                        : search_later_move(self, &options[i], i, depth, ply, open, onward);
        if (tried < shared)
            set_busy(&self->engine->busy, options[i].child, false);
        best = score > best ? score : best;
        if (score > open.alpha) {
            open.alpha = score;
            best_pit = options[i].child->pit;
            if (best_line)
                start_line(best_line, best_pit, &rest);
        }
    }
    if (!self->stopped)
        take_note(self, board, depth, bounds, best, best_pit);
    return best;
}

static void publish(const searcher *self, const line *best, int score)
{
    question *asked = self->search->asked;
    asked->answer.score = asked->lead + (double)score / STONE;
    asked->answer.line_length = (size_t)best->length;
    memcpy(asked->answer.line, best->pit, (size_t)best->length);
}

/* One iteration. The last best move comes first, so even a part of one can improve on it. */
static void search_root(searcher *self, int depth, int *favourite)
{
    question *asked = self->search->asked;
    bool leads = self->meter.thread == 0, all_moves = asked->limits.all_moves;
    node children[KALAH_MAX_PITS];
    option options[KALAH_MAX_PITS];
    double pit_score[KALAH_MAX_PITS] = {0};
    self->last_ply = 4 + 3 * depth < MAX_PLY ? 4 + 3 * depth : MAX_PLY;
    int count = list_options(self, &asked->root, *favourite, children, options);
    int best = -BEYOND, best_score = 0;
    line rest, best_line = {0};
    for (int i = 0; i < count; i++) {
        int pit = options[i].child->pit, whim = self->search->plan->whim[pit - 1];
        int score = i == 0 || all_moves
                        ? search_move(self, &options[i], depth, 0, (window){-BEYOND, BEYOND}, &rest)
                        : search_later_move(self, &options[i], i, depth, 0,
                                            (window){best - whim, BEYOND}, &rest);
        if (self->stopped)
            break;
        pit_score[pit - 1] = asked->lead + (double)score / STONE;
        if (score + whim > best) {
            best = score + whim;
            best_score = score;
            *favourite = pit;
            start_line(&best_line, pit, &rest);
        }
    }

    /* Every pit's score must come from the same iteration as the move. */
    if (!leads || !best_line.length || (all_moves && self->stopped))
        return;
    publish(self, &best_line, best_score);
    if (all_moves)
        memcpy(asked->answer.pit_score, pit_score, sizeof pit_score);
    if (!self->stopped)
        asked->job.progress.depth = asked->answer.depth = depth;
}

/* Other threads help only through the cache. */
static void run_searcher(void *context, int thread)
{
    search *shared = context;
    question *asked = shared->asked;
    searcher self = {.search = shared,
                     .engine = asked->engine,
                     .oracle = oracle_of(asked->engine),
                     .meter = {.job = &asked->job, .thread = thread}};
    self.split_depth = shared->plan->threads > 1 ? SPLIT_DEPTH : KALAH_MAX_DEPTH + 1;
    if (shared->plan->unaided)
        self.oracle.max_stones = 0;
    int favourite = thread == 0 && asked->answer.line_length ? asked->answer.line[0] : 0;
    for (int depth = shared->first_depth; depth <= shared->plan->depth && !self.stopped; depth++)
        search_root(&self, depth, &favourite);
    if (thread == 0)
        SHARED_STORE(shared->over, true);
    kalah_meter_close(&self.meter);
}

/* Starts each question with a small, empty cache, so that no answer depends on the one before. */
static void start_cache(kalah_engine *engine, job *work, uint64_t most)
{
    allotment *entries = &engine->guesses.entries;
    uint64_t bytes = most < FIRST_CACHE_BYTES ? CACHE_MIN_BYTES : FIRST_CACHE_BYTES;
    if (entries->size == bytes)
        memset(entries->start, 0, entries->size);
    else
        memory_return(&engine->memory, entries);
    kalah_engine_grow_cache(engine, &engine->guesses, work, bytes);
}

/* Pauses to enlarge the cache whenever it has seen a node for each of its bytes. */
void kalah_look_ahead(question *asked, const lookahead *plan)
{
    kalah_engine *engine = asked->engine;
    job *work = &asked->job;
    const uint64_t limit = work->limit.nodes, before = work->nodes;
    const uint64_t most = engine->options.memory_mb * MEGABYTE / CACHE_SHARE;
    if (asked->answer.depth == 0 && kalah_job_has_room(work, KALAH_MAX_PITS))
        start_cache(engine, work, most);

    work->progress.task = KALAH_TASK_SEARCH;
    while (asked->answer.depth < plan->depth && kalah_job_has_room(work, KALAH_MAX_PITS)) {
        uint64_t bytes = engine->guesses.entries.size, next = bytes * CACHE_GROWTH;
        if (work->nodes - before + KALAH_MAX_PITS > bytes && next <= most &&
            job_has_time_to_fill(work, next))
            kalah_engine_grow_cache(engine, &engine->guesses, work, next);
        uint64_t pause = before + engine->guesses.entries.size;
        if (work->nodes + KALAH_MAX_PITS <= pause && pause < limit)
            work->limit.nodes = pause;
        search shared = {asked, plan, asked->answer.depth + 1, false};
        kalah_run_threads(plan->threads, run_searcher, &shared);
        work->limit.nodes = limit;
    }
}
