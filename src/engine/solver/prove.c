#include "prove.h"

#include "notes.h"
#include "order.h"

/* A board's height is how many more stones it has than the endgame table covers. */
#define SPLIT_HEIGHT 7     /* threads part only from here up */
#define TRUSTING_HEIGHT 10 /* below, a board that seemed lost is not estimated again */
#define HASTY_HEIGHT 12    /* below, a hopeless board's moves get hasty replies */

#define NOT_UNWINDING INT_MAX
#define UNWIND_ALL (-1)
#define NO_MOVE_YET (-KALAH_MAX_STONES - 1)

typedef struct proof {
    kalah_engine *engine;
    job *job;
    const node *root;
    int target, threads;

    /* Shared. */
    int claims; /* the first thread with an answer writes it */
    verdict found;
} proof;

/* A board being proved, and the way back to the root. */
typedef struct trail {
    const struct trail *parent;
    const node *board;
    int target, ply;
    int surplus; /* the score by which the board is expected to pass the target; negative if not */
} trail;

/* A move that may reach the target. */
typedef struct candidate {
    const node *child;
    int surplus, promise;
    bool hasty; /* `child` lies beyond a hasty reply, so it bounds the move only from above */
} candidate;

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

static inline void prefetch(const prover *self, const node *board)
{
    const int8_t *cell = oracle_cell(&self->oracle, board);
    PREFETCH(cell ? (const void *)cell
                  : cache_bucket(&self->engine->proofs, cache_hash(board->key)));
}

/* What the tables say that a move is worth. */
static inline bounds look_up(prover *self, const node *child)
{
    const int8_t *cell = oracle_cell(&self->oracle, child);
    if (cell && !oracle_vouches(&self->oracle, child, cell, self->meter.job))
        self->unwind_to = UNWIND_ALL;
    bounds value =
        cell ? (bounds){*cell, *cell} : recall(&self->engine->proofs, child->key, stones_of(child));
    return child->again ? (bounds){child->gain + value.lower, child->gain + value.upper}
                        : (bounds){child->gain - value.upper, child->gain - value.lower};
}

/* Between batches of nodes: stop, or give up work that another thread has made needless. */
static void look_around(prover *self, const trail *here)
{
    if (SHARED_LOAD(self->proof->claims) || !kalah_meter_refill(&self->meter, NODES_PER_BOARD)) {
        self->unwind_to = UNWIND_ALL;
        return;
    }
    for (; self->proof->threads > 1 && here->parent; here = here->parent) {
        bounds known = recall(&self->engine->proofs, here->board->key, stones_of(here->board));
        if (known.lower >= here->target || known.upper < here->target) {
            self->unwind_to = here->ply;
            self->settled = known.lower >= here->target ? known.lower : known.upper;
        }
    }
}

static int prove(prover *self, const trail *here);

static inline int try_child(prover *self, const trail *here, const node *child, int surplus)
{
    bounds known = look_up(self, child);
    if (known.lower >= here->target)
        return known.lower;
    if (known.upper < here->target)
        return known.upper;
    /* After a change of turn, the move reaches the target unless the opponent does better than
     * the value that would just allow it. */
    int target = value_behind(child, here->target) + (child->again ? 0 : 2);
    trail next = {here, child, target, here->ply + 1, child->again ? surplus : -surplus};
    return worth_of(child, prove(self, &next));
}

/* The hasty reply was not good enough, so the move gets a proper proof. */
static int try_again(prover *self, const trail *here, int pit)
{
    const geometry *shape = &self->engine->shape;
    const uint64_t *row = here->board->board.row;
    node child;
    place_child(shape, &child, sow_packed(shape, row[0], row[1], pit - 1), pit - 1);
    return try_child(self, here, &child, 0);
}

/* `open` has room for every move to be put off once. */
static inline int try_moves(prover *self, const trail *here, candidate *open, int count, int best)
{
    busy_marks *busy = &self->engine->busy;
    const int shared = stones_of(here->board) >= self->split_stones ? count : 0;
    for (int i = 0; i < count; i++) {
        const candidate *move = &open[i];
        if (i > 0 && i < shared && is_busy(busy, move->child)) {
            open[count++] = *move;
            continue;
        }
        if (i < shared)
            set_busy(busy, move->child, true);
        int worth = try_child(self, here, move->child, move->surplus);
        if (move->hasty && worth >= here->target && self->unwind_to == NOT_UNWINDING)
            worth = try_again(self, here, move->child->pit);
        if (i < shared)
            set_busy(busy, move->child, false);
        if (worth >= here->target || self->unwind_to != NOT_UNWINDING) {
            self->pit = move->child->pit;
            return worth;
        }
        best = worth > best ? worth : best;
    }
    return best;
}

/* Lists the moves that the tables leave open, the most promising first. `best` gets the bound from
 * the others. All are looked up together, so that the waits for memory overlap. */
static inline int list_carefully(prover *self, const trail *here, node *children, candidate *open,
                                 int *best)
{
    const kalah_engine *engine = self->engine;
    int count = expand(&engine->shape, here->board, children), open_count = 0;
    self->meter.credit -= count;
    for (int i = 0; i < count; i++)
        prefetch(self, &children[i]);
    for (const node *child = children; child < children + count; child++) {
        bounds known = look_up(self, child);
        if (known.lower >= here->target) {
            self->pit = child->pit;
            *best = known.lower;
            return 0;
        }
        open[open_count] = (candidate){child, here->surplus, 0, false};
        open_count += known.upper >= here->target;
        *best = known.upper < here->target && known.upper > *best ? known.upper : *best;
    }

    for (int i = 0; open_count > 1 && i < open_count; i++) {
        candidate move = open[i];
        move.surplus =
            score_of(move.child, estimate(engine, move.child)) - (here->target - 1) * STONE;
        move.promise = promise_of(&engine->shape, move.child, move.surplus);
        int at = i;
        for (; at > 0 && open[at - 1].promise < move.promise; at--)
            open[at] = open[at - 1];
        open[at] = move;
    }
    return open_count;
}

/* Most of a proof is showing that every move of a hopeless board fails, and there almost any reply
 * will do. So each move is answered at once, without a look at any table. */
static inline int list_hastily(prover *self, const trail *here, int surplus, node *children,
                               candidate *open, int *best)
{
    const geometry *shape = &self->engine->shape;
    const uint64_t own = here->board->board.row[0], other = here->board->board.row[1];
    const int stones = stones_of(here->board);
    int count = 0, nodes = 0;
    for (uint64_t pits = filled_pits(own); pits; nodes++) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        int left = stones - after.gain;
        bool hasty = !after.again && after.own && left > self->oracle.max_stones;
        if (hasty) {
            /* Even if the mover took all the rest, this much would keep it below the target. */
            int enough = (stones - here->target) / 2 + 1;
            sown_rows reply = hasty_turn(shape, after.other, after.own, enough, &nodes);
            if (reply.own && reply.gain >= enough) {
                int most = stones - 2 * reply.gain;
                *best = most > *best ? most : *best;
                continue;
            }
            after = (sown_rows){reply.other, reply.own, after.gain - reply.gain, true};
        }
        place_child(shape, &children[count], after, pit);
        prefetch(self, &children[count]);
        open[count] = (candidate){&children[count], surplus, 0, hasty};
        count++;
    }
    self->meter.credit -= nodes;
    return count;
}

static inline int prove_by_moves(prover *self, const trail *here)
{
    /* Near the endgame table, the last estimate on the way down is good enough. */
    int surplus = here->surplus, height = stones_of(here->board) - self->oracle.max_stones;
    if (height >= TRUSTING_HEIGHT && height < HASTY_HEIGHT && surplus < -2 * STONE)
        surplus = estimate(self->engine, here->board) - (here->target - 1) * STONE;
    bool hopeless = self->engine->shape.packed && height < HASTY_HEIGHT && here->parent &&
                    surplus < 4 * STONE - height * STONE * 3 / 4;

    node children[KALAH_MAX_PITS];
    candidate open[2 * KALAH_MAX_PITS];
    int best = NO_MOVE_YET;
    int count = hopeless ? list_hastily(self, here, surplus, children, open, &best)
                         : list_carefully(self, here, children, open, &best);
    return try_moves(self, here, open, count, best);
}

/* Returns a bound as in `verdict`; or nonsense, while unwinding. */
static int prove(prover *self, const trail *here)
{
    if (here->ply == KALAH_MAX_LINE) {
        kalah_job_fail(self->meter.job, KALAH_ERROR_TOO_LONG);
        self->unwind_to = UNWIND_ALL;
    } else if (self->meter.credit < NODES_PER_BOARD) {
        look_around(self, here);
    }

    uint64_t nodes_before = meter_used(&self->meter);
    int bound = self->unwind_to == NOT_UNWINDING ? prove_by_moves(self, here) : 0;
    if (self->unwind_to == NOT_UNWINDING) {
        remember(&self->engine->proofs, here->board->key, stones_of(here->board), bound,
                 bound >= here->target, meter_used(&self->meter) - nodes_before);
    } else if (self->unwind_to == here->ply) {
        self->unwind_to = NOT_UNWINDING;
        bound = self->settled;
    }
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
    self.split_stones = shared->threads > 1 ? self.oracle.max_stones + SPLIT_HEIGHT : INT_MAX;
    trail root = {NULL, shared->root, shared->target, 0, 0};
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
