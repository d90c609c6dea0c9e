/* order.h gives the three stages. Unless its comment gives another reason, each constant here was
 * tuned for the fewest nodes in proofs of random starts with 40 to 55 stones. A priority is in
 * log_steps, like a size: LOG_STEPS_PER_DOUBLING more is worth a proof twice as large. */
#include "order.h"

#include "../board/movegen.h"

static int percent(int share, int of)
{
    return of * share / 100;
}

/* The log odds that a move reaches the target, in log_steps, are
 * LOG_ODDS_PER_ERROR * over_target / error. */
#define LOG_ODDS_PER_ERROR 92

/* The logarithm of 1 / (the chance of reaching the target): 0 for a sure move. */
static inline log_steps log_risk(eighths over_target, eighths error)
{
    const log_steps odds = (over_target < 0 ? -over_target : over_target) * LOG_ODDS_PER_ERROR /
                           (error + ERROR_PADDING);
    const log_steps capped = odds < MOST_LOG_STEPS ? odds : MOST_LOG_STEPS;
    return to_log(LINEAR_ONE + from_log(capped)) - (over_target < 0 ? 0 : capped);
}

static inline void evaluate_move(const move_orderer *self, candidate *move, int target)
{
    const estimate guess = kalah_evaluate_board(&self->tables->eval, move->child);
    move->over_target =
        score_over_target(&self->tables->variant, target, move_score(move->child, guess.score));
    move->error = guess.error;
}

/* The proof that is left after a move. */
static inline proof_task task_after(const move_orderer *self, const candidate *move, int target)
{
    const node *child = move->child;
    return (proof_task){child, child_target(&self->tables->variant, child, target),
                        child->extra_turn ? move->over_target : -move->over_target,
                        stones_of(child) - self->table_stones};
}

static inline log_steps log_size_of(const move_orderer *self, proof_task task)
{
    return predict_log_size(&self->tables->eval, &self->tables->proof_sizes, task);
}

/* Insertion sort, by falling priority: puts `move` among the first `count` of `moves`. */
static inline void insert_move(candidate *moves, int count, candidate move)
{
    for (; count > 0 && moves[count - 1].priority < move.priority; count--)
        moves[count] = moves[count - 1];
    moves[count] = move;
}

/* ---- Stage 1: the networks ---- */

/* In eighths. Below this every move will be tried anyway, so their sizes are not predicted. */
#define HOPELESS_OVER_TARGET (-35)

/* A move that fails costs more than its predicted size, so risk counts for over 100%. */
#define RISK_PERCENT 190
#define SLOW_RISK_PERCENT 400 /* where the rules bank slowly, and proofs differ less in size */

/* The priority gains over_target * SCORE_PERCENT / 100. It gains less where the rules bank slowly,
 * since scores are then less reliable. */
#define SCORE_PERCENT 45
#define SLOW_SCORE_PERCENT 20

/* Moves that bank stones reach the endgame table sooner than those that do not. */
#define EXTRA_TURN_PRIORITY 20
#define NO_GAIN_PRIORITY (-20)

static void set_priority(const move_orderer *self, candidate *move)
{
    const node *child = move->child;
    const bool is_slow = banks_slowly(&self->tables->variant.rule);
    move->priority = -move->log_size -
                     percent(is_slow ? SLOW_RISK_PERCENT : RISK_PERCENT,
                             log_risk(move->over_target, move->error)) +
                     percent(is_slow ? SLOW_SCORE_PERCENT : SCORE_PERCENT, move->over_target) +
                     (child->extra_turn ? EXTRA_TURN_PRIORITY
                      : child->gain     ? 0
                                        : NO_GAIN_PRIORITY);
}

/* Wide boards have no network for sizes. Their priority is a plain sum, which favours good scores,
 * and then the moves that empty the board soonest. */
#define WIDE_PRIORITY_PER_EIGHTH 4
#define WIDE_PRIORITY_PER_STONE_GAINED 50
#define WIDE_EXTRA_TURN_PRIORITY 100
#define WIDE_PRIORITY_PER_PIT 5

static int priority_on_wide_board(const candidate *move)
{
    const node *child = move->child;
    return WIDE_PRIORITY_PER_EIGHTH * move->over_target +
           WIDE_PRIORITY_PER_STONE_GAINED * child->gain +
           WIDE_EXTRA_TURN_PRIORITY * child->extra_turn + WIDE_PRIORITY_PER_PIT * child->pit;
}

static void predict_size_and_priority(const move_orderer *self, int target, candidate *move)
{
    move->log_size = log_size_of(self, task_after(self, move, target));
    set_priority(self, move);
}

void kalah_order_by_networks(const move_orderer *self, const proof_question *here, candidate *moves,
                             int count)
{
    for (int i = 0; i < count; i++) {
        candidate move = moves[i];
        evaluate_move(self, &move, here->target);
        if (self->tables->variant.pits > PROOF_SIZE_PITS)
            move.priority = priority_on_wide_board(&move);
        else if (here->parent && here->over_target < HOPELESS_OVER_TARGET)
            move.priority = move.over_target;
        else
            predict_size_and_priority(self, here->target, &move);
        insert_move(moves, i, move);
    }
}

/* ---- Stage 2: shallow searches ---- */

/* It pays for proofs of 2^13.5 boards or more. */
#define SHALLOW_LEAST_SIZE (27 * LOG_STEPS_PER_DOUBLING / 2)

/* A search gets size^0.75 / 2^4.25 nodes, so it is an ever smaller part of larger proofs. */
#define SHALLOW_POWER_PERCENT 75
#define SHALLOW_LOG_DIVISOR (17 * LOG_STEPS_PER_DOUBLING / 4)

/* A move is searched only if it could become the best: if, with this much of its risk removed, its
 * priority would be within SHALLOW_PRIORITY_GAP of the best. */
#define SHALLOW_RISK_PERCENT 86
#define SHALLOW_PRIORITY_GAP 45

/* A search's score has this much of the error of the network's. */
#define SHALLOW_ERROR_PERCENT 80

static void order_by_shallow_search(const move_orderer *self, const proof_question *here,
                                    candidate *moves, int count, log_steps log_size)
{
    const uint64_t nodes =
        from_log(percent(SHALLOW_POWER_PERCENT, log_size) - SHALLOW_LOG_DIVISOR) / LINEAR_ONE;
    int best = 0;
    for (int i = 0; i < count; i++) {
        candidate move = moves[i];
        const int at_best =
            move.priority + percent(SHALLOW_RISK_PERCENT, log_risk(move.over_target, move.error));
        if (i == 0 || at_best + SHALLOW_PRIORITY_GAP > best) {
            const eighths score =
                self->shallow_search(self->tables, self->counter, move.child, nodes);
            move.over_target = score_over_target(&self->tables->variant, here->target,
                                                 move_score(move.child, score));
            move.error = percent(SHALLOW_ERROR_PERCENT, move.error);
            predict_size_and_priority(self, here->target, &move);
            best = i == 0 || move.priority > best ? move.priority : best;
        }
        insert_move(moves, i, move);
    }
}

/* ---- Stage 3: expectimax over proof sizes ----
 *
 * A board's expected size is the sum, over its moves in order, of each one's size times the chance
 * that all those before it fail. The network was trained on that sum (bench/train/proof_walk.c).
 * This search works it out over the top of the proof's tree, with the network at the leaves. */

/* It pays for proofs of 2^11.5 boards or more, where a cutoff is likely: from this many eighths. */
#define EXPECTIMAX_LEAST_SIZE (23 * LOG_STEPS_PER_DOUBLING / 2)
#define HOPEFUL_OVER_TARGET (-4)

/* Only the moves within this of the best priority are searched. */
#define EXPECTIMAX_PRIORITY_GAP 96

/* The size of a leaf is sqrt(the proof's size * 2^11.5) / 4. So the search grows as the square root
 * of the proof. */
#define LEAF_LOG_DIVISOR (2 * LOG_STEPS_PER_DOUBLING)

/* The costs used in training. A board costs 1, and 10/64 for each move. A move's proof counts 10%
 * more if it passes the turn, and 5% less if not, which leads to more transpositions. */
#define LINEAR_COST_PER_MOVE 10
#define PASSING_MOVE_LOG_FACTOR 9
#define EXTRA_TURN_LOG_FACTOR (-5)

/* Moves that bank nothing can go on for long without lowering a size. These two limits end that. */
#define MOST_BOARDS_PER_LEAF 8
#define EXPECTIMAX_MOST_PLIES 24

/* Leaves get 4% larger with each ply, which also keeps the search from going deep. */
#define LEAF_GROWTH_PER_PLY 4

/* For a move that the stones left settle: further from its target than any score can be. */
#define CERTAIN_OVER_TARGET (4 * KALAH_MAX_STONES * EIGHTHS_PER_STONE)

typedef struct expectimax {
    const move_orderer *orderer;
    uint64_t boards_left;
} expectimax;

static void set_size(candidate *move, log_steps log_size)
{
    move->log_size =
        log_size + (move->child->extra_turn ? EXTRA_TURN_LOG_FACTOR : PASSING_MOVE_LOG_FACTOR);
    move->priority = -move->log_size - log_risk(move->over_target, move->error);
}

/* A move that the stones left or the endgame table settle costs nothing, and comes first. */
static candidate predict_leaf(const move_orderer *self, const node *child, int target, eighths bias)
{
    candidate move = {.child = child, .log_size = -MOST_LOG_STEPS, .priority = MOST_LOG_STEPS};
    const int stones = stones_of(child);
    const bounds widest = move_bounds(child, (bounds){-stones, stones});
    if (settles(widest, target)) {
        move.over_target = widest.lower >= target ? CERTAIN_OVER_TARGET : -CERTAIN_OVER_TARGET;
        return move;
    }
    evaluate_move(self, &move, target);
    move.over_target += bias;
    if (stones > self->table_stones)
        set_size(&move, log_size_of(self, task_after(self, &move, target)));
    return move;
}

static bool may_expand(expectimax *self, int ply)
{
    return self->boards_left > 0 && ply < EXPECTIMAX_MOST_PLIES &&
           reserve_nodes(self->orderer->counter, PROOF_SIZE_PITS);
}

/* The expected size of a task. A move is expanded if its size, times its chance of being tried, is
 * over `leaf_size`. `bias` is added to the mover's static scores. */
static log_steps expected_log_size(expectimax *self, proof_task task, eighths bias,
                                   log_steps leaf_size, int ply)
{
    const move_orderer *orderer = self->orderer;
    node children[KALAH_MAX_PITS];
    candidate moves[KALAH_MAX_PITS];
    const int count = expand_without_keys(&orderer->tables->variant, task.board, children);
    orderer->counter->credit -= count;
    self->boards_left--;
    for (int i = 0; i < count; i++)
        insert_move(moves, i, predict_leaf(orderer, &children[i], task.target, bias));

    /* An expanded move may change its place, and so the chances of the others. Repeat until no more
     * are expanded. */
    unsigned expanded = 0, expanded_before;
    uint64_t size;
    do {
        expanded_before = expanded;
        size = LINEAR_ONE + (uint64_t)count * LINEAR_COST_PER_MOVE;
        /* The logarithm of 1 / (the chance that the next move is tried). */
        log_steps log_inverse_chance = 0;
        for (int i = 0; i < count; i++) {
            candidate *move = &moves[i];
            const unsigned bit = 1U << move->child->pit;
            if (move->log_size - log_inverse_chance > leaf_size && !(expanded & bit) &&
                may_expand(self, ply)) {
                expanded |= bit;
                set_size(move, expected_log_size(
                                   self, task_after(orderer, move, task.target),
                                   move->child->extra_turn ? bias : -bias,
                                   leaf_size + log_inverse_chance + LEAF_GROWTH_PER_PLY, ply + 1));
            }
            size += move->log_size >= log_inverse_chance
                        ? from_log(move->log_size - log_inverse_chance)
                        : 0;
            log_inverse_chance += log_risk(-move->over_target, move->error);
        }
        for (int i = 1; i < count; i++)
            insert_move(moves, i, moves[i]);
    } while (expanded != expanded_before);
    return to_log(size);
}

/* If a shallow search has corrected the task's score, every static score below gets the same
 * correction. */
static log_steps log_size_by_expectimax(const move_orderer *self, proof_task task,
                                        log_steps leaf_size)
{
    const log_steps predicted = log_size_of(self, task);
    const eighths static_score = kalah_evaluate_board(&self->tables->eval, task.board).score;
    const eighths bias =
        task.over_target - score_over_target(&self->tables->variant, task.target, static_score);
    expectimax search = {self, from_log(predicted - leaf_size) * MOST_BOARDS_PER_LEAF / LINEAR_ONE};
    return may_expand(&search, 0) ? expected_log_size(&search, task, bias, leaf_size, 0)
                                  : predicted;
}

static void order_by_expectimax(const move_orderer *self, const proof_question *here,
                                candidate *moves, int count, log_steps log_size)
{
    const int least = moves[0].priority - EXPECTIMAX_PRIORITY_GAP;
    const log_steps leaf_size = (log_size + EXPECTIMAX_LEAST_SIZE) / 2 - LEAF_LOG_DIVISOR;
    if (moves[1].priority < least)
        return;
    for (int i = 0; i < count && moves[i].priority >= least; i++) {
        candidate move = moves[i];
        move.log_size =
            log_size_by_expectimax(self, task_after(self, &move, here->target), leaf_size);
        set_priority(self, &move);
        insert_move(moves, i, move);
    }
}

bool kalah_is_worth_refining(const proof_question *here, const candidate *moves, int count)
{
    return count > 1 && moves[0].log_size >= EXPECTIMAX_LEAST_SIZE &&
           (!here->parent || here->over_target >= HOPEFUL_OVER_TARGET);
}

void kalah_refine_order(const move_orderer *self, const proof_question *here, candidate *moves,
                        int count)
{
    if (!kalah_is_worth_refining(here, moves, count))
        return;
    const log_steps log_size = moves[0].log_size;
    if (log_size >= SHALLOW_LEAST_SIZE && self->shallow_search)
        order_by_shallow_search(self, here, moves, count, log_size);
    order_by_expectimax(self, here, moves, count, log_size);
}
