#include "prove.h"

#include "order.h"

#include <limits.h>

/* Threads split up only boards with this many more stones than the endgame table covers. */
#define SPLIT_STONES 4

#define NOT_UNWINDING INT_MAX
#define UNWIND_ALL (-1)

typedef struct proof {
    kalah_engine *engine;
    job *job;
    const node *root;
    int target, threads;

    /* Shared. */
    int claims; /* the first thread with an answer writes it */
    verdict found;
} proof;

/* The boards being proved, from the deepest back to the root. */
typedef struct trail {
    const struct trail *parent;
    const node *board;
    int target, ply;
} trail;

typedef struct prover {
    proof *proof;
    kalah_engine *engine;
    oracle oracle;
    meter meter;
    int split_stones;
    int unwind_to; /* the ply to return to at once, because its question is settled */
    int settled;   /* its answer */
    int pit;       /* the move behind the latest lower bound */
} prover;

typedef struct bounds {
    int lower, upper;
} bounds;

/* A note holds how far each bound lies inside the widest possible, in steps of two stones:
 *
 *     15    8 7     0
 *     | lower | upper | */
static inline bounds bounds_in(uint32_t note, int stones)
{
    return (bounds){2 * (int)(note >> 8 & 0xff) - stones, stones - 2 * (int)(note & 0xff)};
}

static inline bounds recall(const prover *self, const node *board)
{
    return bounds_in(cache_find(&self->engine->proofs, board->key), stones_of(board));
}

static inline void remember(const prover *self, const trail *here, int bound, uint64_t nodes)
{
    int stones = stones_of(here->board);
    bounds known = recall(self, here->board);
    if (bound >= here->target)
        known.lower = bound;
    else
        known.upper = bound;
    unsigned weight = 0;
    while (nodes >>= 1)
        weight++;
    cache_store(&self->engine->proofs, here->board->key, weight,
                (uint32_t)((known.lower + stones) / 2 << 8 | (stones - known.upper) / 2));
}

/* Between batches of nodes: stop, or give up work that another thread has made needless. */
static void look_around(prover *self, const trail *here)
{
    if (SHARED_LOAD(self->proof->claims) || !kalah_meter_refill(&self->meter)) {
        self->unwind_to = UNWIND_ALL;
        return;
    }
    for (; self->proof->threads > 1 && here->parent; here = here->parent) {
        bounds known = recall(self, here->board);
        if (known.lower >= here->target || known.upper < here->target) {
            self->unwind_to = here->ply;
            self->settled = known.lower >= here->target ? known.lower : known.upper;
        }
    }
}

/* Looks up every move before any is searched, so that the cache misses overlap. Returns a bound
 * that reaches the target, or else the best of the moves that fall short, and keeps the undecided
 * in `open`. */
static inline int sift(prover *self, const node *children, int count, int target, const node **open,
                       int *open_count)
{
    const int8_t *cell[KALAH_MAX_PITS];
    for (int i = 0; i < count; i++) {
        cell[i] = oracle_cell(&self->oracle, &children[i]);
        if (cell[i])
            PREFETCH(cell[i]);
        else
            cache_prefetch(&self->engine->proofs, children[i].key);
    }

    int best = -KALAH_MAX_STONES - 1;
    for (int i = 0; i < count; i++) {
        const node *child = &children[i];
        bounds known;
        if (!cell[i]) {
            known = recall(self, child);
        } else if (oracle_vouches(&self->oracle, child, cell[i], self->meter.job)) {
            known = (bounds){*cell[i], *cell[i]};
        } else {
            self->unwind_to = UNWIND_ALL;
            return 0;
        }
        int least = worth_of(child, child->again ? known.lower : known.upper);
        int most = worth_of(child, child->again ? known.upper : known.lower);
        if (least >= target) {
            self->pit = child->pit;
            return least;
        }
        open[*open_count] = child;
        *open_count += most >= target;
        best = most < target && most > best ? most : best;
    }
    return best;
}

static int prove(prover *self, const trail *here);

static inline int try_move(prover *self, const trail *here, const node *child)
{
    /* After a change of turn, the move reaches the target unless the opponent does better than
     * the value that would just allow it. */
    int target = value_behind(child, here->target) + (child->again ? 0 : 2);
    trail next = {here, child, target, here->ply + 1};
    return worth_of(child, prove(self, &next));
}

/* Threads walk the same tree, and each puts off a move that another is busy with. The first move
 * is never put off: if it is good enough, the others are wasted work. */
static int try_moves_together(prover *self, const trail *here, const node **open, int count,
                              int best)
{
    int fresh = count;
    for (int i = 0; i < count; i++) {
        const node *child = open[i];
        uint64_t hash = cache_hash(child->key);
        uint32_t *busy = &self->engine->busy[hash >> (KEY_BITS - BUSY_BITS)];
        uint32_t mark = (uint32_t)(hash >> 12) | 1;
        if (i > 0 && i < fresh && SHARED_LOAD(*busy) == mark) {
            open[count++] = child;
            continue;
        }
        SHARED_STORE(*busy, mark);
        int worth = try_move(self, here, child);
        SHARED_STORE(*busy, 0);
        self->pit = child->pit;
        if (self->unwind_to != NOT_UNWINDING || worth >= here->target)
            return worth;
        best = worth > best ? worth : best;
    }
    return best;
}

static inline int try_moves(prover *self, const trail *here, const node **open, int count, int best)
{
    for (int i = 0; i < count; i++) {
        int worth = try_move(self, here, open[i]);
        self->pit = open[i]->pit;
        if (self->unwind_to != NOT_UNWINDING || worth >= here->target)
            return worth;
        best = worth > best ? worth : best;
    }
    return best;
}

/* Returns a bound as in `verdict`; or nonsense, while unwinding. */
static int prove(prover *self, const trail *here)
{
    if (here->ply == KALAH_MAX_LINE) {
        kalah_job_fail(self->meter.job, KALAH_ERROR_TOO_LONG);
        self->unwind_to = UNWIND_ALL;
    } else if (meter_is_low(&self->meter)) {
        look_around(self, here);
    }

    uint64_t nodes_before = meter_used(&self->meter);
    int bound = 0;
    if (self->unwind_to == NOT_UNWINDING) {
        node children[KALAH_MAX_PITS];
        const node *open[2 * KALAH_MAX_PITS];
        int count = expand(&self->engine->shape, here->board, children), open_count = 0;
        self->meter.credit -= count;
        bound = sift(self, children, count, here->target, open, &open_count);
        if (bound < here->target && self->unwind_to == NOT_UNWINDING) {
            order_moves(self->engine, here->board, here->target, open, open_count);
            bound = stones_of(here->board) >= self->split_stones
                        ? try_moves_together(self, here, open, open_count, bound)
                        : try_moves(self, here, open, open_count, bound);
        }
    }

    if (self->unwind_to == here->ply) {
        self->unwind_to = NOT_UNWINDING;
        return self->settled;
    }
    if (self->unwind_to == NOT_UNWINDING)
        remember(self, here, bound, meter_used(&self->meter) - nodes_before);
    return bound;
}

static void run_prover(void *context, int thread)
{
    proof *shared = context;
    prover self = {.proof = shared,
                   .engine = shared->engine,
                   .oracle = oracle_of(shared->engine),
                   .meter = {.job = shared->job, .thread = thread},
                   .unwind_to = NOT_UNWINDING};
    self.split_stones = shared->threads > 1 ? self.oracle.max_stones + SPLIT_STONES : INT_MAX;
    trail root = {NULL, shared->root, shared->target, 0};
    int bound = prove(&self, &root);
    if (self.unwind_to == NOT_UNWINDING && SHARED_ADD(shared->claims, 1) == 1)
        shared->found = (verdict){bound, self.pit};
    kalah_meter_close(&self.meter);
}

bool kalah_prove(kalah_engine *engine, job *work, int threads, const node *board, int target,
                 verdict *found)
{
    proof shared = {engine, work, board, target, threads, 0, {0, 0}};
    kalah_run_threads(threads, run_prover, &shared);
    *found = shared.found;
    return shared.claims > 0;
}
