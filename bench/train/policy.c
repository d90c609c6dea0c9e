/* Trains one of the reply policies, from nothing, and prints its costs.
 *
 *     policy SET CHOICES
 *
 * It is policy iteration with rollouts. At each choice of a reply, the solver itself proves every
 * move, using the weights so far. A step of AdaGrad then makes a softmax over the moves favour
 * those that took fewer nodes. It is seeded, and has one thread. */
#include "../../src/engine/engine.h"
#include "../../src/engine/solve/all_node.h"
#include "../../src/engine/solve/prove.h"
#include "proof_walk.h"

#include <math.h>

#define UNIT 4.0 /* an integer cost for each step of the softmax; more would often wrap round */
#define RATE 0.15
/* After so many choices the solver gets the new weights, and forgets its proofs. */
#define CHOICES_PER_ROUND 2000
#define PROOF_TABLE_BYTES (4 * MEGABYTE)

#define MOST_COST 400    /* as the walk expects it: larger choices take too long to roll out */
#define NODES_PER_COST 8 /* generous, since it only limits a rollout */
#define LEAST_NODES 4    /* added to each move, so that tiny proofs count as nearly equal */
#define NODES_TO_FIND_ANOTHER 32 /* after a reply has failed */
#define WORST_RATIO 6            /* no move counts as more costly than so many times the best */

/* Higher for a better move. */
typedef struct weights {
    double weight[POLICY_FEATURES][POLICY_BUCKETS];
    double squares[POLICY_FEATURES][POLICY_BUCKETS]; /* AdaGrad's sums of squared gradients */
} weights;

typedef struct trainer {
    kalah_engine *engine;
    proof_walk walk;
    weights shared, by_stage[POLICY_STAGES]; /* a stage's costs come from the sum of the two */
    policy rounded;
    double regret; /* the weights' choices so far, in doublings over the best */
} trainer;

typedef struct trial {
    double nodes, share;
    int bucket[POLICY_FEATURES]; /* which weight of each feature it has */
    bool refutes;
} trial;

/* A proof that reaches the limit counts as one that succeeds there. */
static void roll_out(trainer *self, const branch *here, const node *child, double most_nodes,
                     trial *tried)
{
    const kalah_limits limits = {.nodes = (uint64_t)most_nodes + MOST_NODES_PER_BOARD};
    prover solver =
        new_prover(&self->engine->tables, kalah_engine_start_call(self->engine, &limits), 0);
    const proof_question top = {.board = &here->board, .target = here->target};
    const int bound =
        kalah_prove_board(&solver, question_after(solver.variant, &top, child, here->over_target));
    tried->refutes = move_value(child, bound) >= here->target || is_unwinding(&solver);
    tried->nodes = (double)nodes_counted(&solver.counter) + LEAST_NODES;
}

/* Makes each trial's nodes a ratio to the best. After one that fails, a search must find another.
 */
static bool compare(trial *trials, int count)
{
    double best = HUGE_VAL;
    for (int i = 0; i < count; i++)
        best = trials[i].refutes ? fmin(best, trials[i].nodes) : best;
    for (int i = 0; i < count; i++)
        trials[i].nodes =
            fmin(WORST_RATIO, trials[i].refutes
                                  ? trials[i].nodes / best
                                  : 1.5 + (trials[i].nodes + NODES_TO_FIND_ANOTHER) / best);
    return best < HUGE_VAL;
}

static void step_down(weights *some, double gradient[][POLICY_BUCKETS], double rate, double damping)
{
    for (int row = 0; row < POLICY_FEATURES; row++) {
        for (int bucket = 0; bucket < POLICY_BUCKETS; bucket++) {
            const double pull = gradient[row][bucket];
            some->squares[row][bucket] += pull * pull;
            some->weight[row][bucket] -= rate * pull / sqrt(some->squares[row][bucket] + damping);
        }
    }
}

static void descend(trainer *self, weights *stage, trial *trials, int count)
{
    double sum = 0, mean = 0, gradient[POLICY_FEATURES][POLICY_BUCKETS] = {{0}};
    const trial *chosen = trials;
    for (trial *move = trials; move < trials + count; move++) {
        double score = 0;
        for (int row = 0; row < POLICY_FEATURES; row++)
            score +=
                self->shared.weight[row][move->bucket[row]] + stage->weight[row][move->bucket[row]];
        sum += move->share = exp(score);
        mean += move->share * move->nodes;
        chosen = move->share > chosen->share ? move : chosen;
    }
    mean /= sum;
    self->regret += log2(chosen->nodes);
    for (const trial *move = trials; move < trials + count; move++)
        for (int row = 0; row < POLICY_FEATURES; row++)
            gradient[row][move->bucket[row]] += move->share / sum * (move->nodes / mean - 1);
    step_down(&self->shared, gradient, RATE, 0.1);
    step_down(stage, gradient, RATE / 2, 1); /* slowly, since each stage has fewer choices */
}

/* Here the replying player is to move, and must bank enough to reach the target. */
static proof_distance distance_at(const trainer *self, const branch *here)
{
    return (proof_distance){task_of(&self->walk, here).stones_above_table,
                            (stones_of(&here->board) + here->target + 1) / 2};
}

/* Whether the solver would choose here by these weights. */
static bool is_policy_choice(const trainer *self, const branch *here, const weighed_moves *moves)
{
    return here->over_target >= 0 && moves->count > 1 && moves->cost <= MOST_COST &&
           is_expected_all_node(&self->walk.eval->variant->rule, distance_at(self, here),
                                -here->over_target) &&
           !extra_turn_pits(self->walk.eval->variant, here->board.board.row[0]);
}

/* The moves are tried from a random one on, since each leaves proofs that help the next. */
static bool learn_from(trainer *self, const branch *here, const weighed_moves *moves)
{
    const proof_distance to_go = distance_at(self, here);
    const int first = random_below(&self->walk.seed, moves->count);
    const game_variant *variant = self->walk.eval->variant;
    const uint64_t *row = here->board.board.row;
    trial trials[PACKED_PITS] = {{0}};
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        const node *child = &moves->move[(first + i) % moves->count].board;
        if (!stones_of(child))
            continue;
        read_move_features(variant, to_go, sow_pit(variant, row[0], row[1], child->pit - 1),
                           child->pit - 1, trials[count].bucket);
        roll_out(self, here, child, moves->cost * NODES_PER_COST * WORST_RATIO, &trials[count++]);
    }
    if (count < 2 || !compare(trials, count))
        return false;
    descend(self, &self->by_stage[stage_of(to_go)], trials, count);
    return true;
}

/* Just one choice, since its proofs would give the answers to those further on. */
static bool learn_from_a_walk(trainer *self)
{
    const int stones =
        random_between(&self->walk.seed, 48, 62) / (2 * self->walk.eval->variant->pits);
    branch chosen = {.cost = 0};
    weighed_moves moves;
    int choices = 0;
    for (branch here = first_branch(&self->walk, stones); here.cost > 0;) {
        weigh_moves(&self->walk, &here, &moves);
        if (is_policy_choice(self, &here, &moves) && random_below(&self->walk.seed, ++choices) == 0)
            chosen = here;
        here = next_branch(&self->walk, &moves);
    }
    if (choices)
        weigh_moves(&self->walk, &chosen, &moves);
    return choices && learn_from(self, &chosen, &moves);
}

static stage_costs costs_of(const weights *shared, const weights *stage)
{
    stage_costs costs;
    for (int row = 0; row < POLICY_FEATURES; row++) {
        for (int bucket = 0; bucket < POLICY_BUCKETS; bucket++) {
            const double cost = -(shared->weight[row][bucket] + stage->weight[row][bucket]) * UNIT;
            costs.of[row][bucket] = (int8_t)fmax(INT8_MIN, fmin(round(cost), INT8_MAX));
        }
    }
    return costs;
}

static void round_weights(trainer *self)
{
    for (int stage = 0; stage < POLICY_STAGES; stage++)
        self->rounded.stage[stage] = costs_of(&self->shared, &self->by_stage[stage]);
}

static void play_a_round(trainer *self)
{
    engine_tables *tables = &self->engine->tables;
    const budget allowed = kalah_engine_start_call(self->engine, NULL);
    round_weights(self);
    tables->replies.policy = &self->rounded;
    kalah_tables_drop_transpositions(tables);
    kalah_tables_grow_proofs(tables, allowed, PROOF_TABLE_BYTES);

    for (int choices = 0; choices < CHOICES_PER_ROUND;)
        choices += learn_from_a_walk(self);
}

/* The rules and width that stand for a set, with a table such as their solves reach. */
static void set_up(trainer *self, long set)
{
    static const kalah_rules rules[POLICY_KINDS] = {KALAH_STANDARD, KALAH_EMPTY_CAPTURE,
                                                    KALAH_NO_CAPTURE, KALAH_STANDARD_FINISHER};
    const int pits = set < POLICY_KINDS ? 6 : 8;
    self->engine = new_engine((kalah_engine_options){.threads = 1, .memory_mb = 2048});
    engine_tables *tables = &self->engine->tables;
    const budget allowed = kalah_engine_start_call(self->engine, NULL);
    kalah_tables_use_variant(tables, rules[set % POLICY_KINDS], pits);
    self->walk = (proof_walk){.eval = &tables->eval,
                              .proof_sizes = &tables->proof_sizes,
                              .table_stones = pits == 6 ? 18 : 15,
                              .seed = 1};
    require(kalah_tables_build_endgames(tables, allowed, self->walk.table_stones),
            "building a table");
}

int main(int count, char **argument)
{
    static trainer self;
    if (count != 3 || number_argument(argument[1]) >= POLICIES) {
        (void)fputs("usage: policy SET CHOICES\n", stderr);
        return 2;
    }
    set_up(&self, number_argument(argument[1]));
    for (long round = 1; round <= number_argument(argument[2]) / CHOICES_PER_ROUND; round++) {
        play_a_round(&self);
        if (round % 50 == 0) {
            (void)fprintf(stderr, "set %s, round %ld: %.3f doublings over the best\n", argument[1],
                          round, self.regret / 50 / CHOICES_PER_ROUND);
            self.regret = 0;
        }
    }

    round_weights(&self);
    printf("/* Set %s. Made by bench/train/run, in the order of policy.h. Do not edit. */\n{{\n",
           argument[1]);
    for (int stage = 0; stage < POLICY_STAGES; stage++) {
        puts("{{");
        for (int row = 0; row < POLICY_FEATURES; row++)
            for (int bucket = 0; bucket < POLICY_BUCKETS; bucket++)
                printf("%c%d%s", bucket ? ',' : '{', self.rounded.stage[stage].of[row][bucket],
                       bucket == POLICY_BUCKETS - 1 ? "},\n" : "");
        puts("}},");
    }
    puts("}},");
    kalah_engine_destroy(self.engine);
    return fflush(stdout) != 0;
}
