/* Trains one set of the reply policy's weights, from nothing, and prints it.
 *
 *     policy SET CHOICES
 *
 * It is policy iteration with rollouts. At each choice of a reply, the solver itself proves every
 * move, using the weights so far. A step of AdaGrad then makes a softmax over the moves favour
 * those that took fewer nodes. It is seeded, and has one thread. */
#include "../../src/engine/engine.h"
#include "../../src/engine/solve/pick_all_node.h"
#include "../../src/engine/solve/prove.h"
#include "proof_walk.h"

#include <math.h>

#define UNIT 64.0 /* of the integer weights, in the softmax's steps */
#define RATE 0.15
/* After so many choices the solver gets the new weights, and forgets its proofs. */
#define CHOICES_PER_ROUND 2000
#define PROOF_TABLE_BYTES (4 * MEGABYTE)

#define MOST_COST 400 /* as the walk expects it: larger choices take too long to roll out */
#define NODES_PER_COST 8
#define WORST_RATIO 6 /* no move counts as more costly than so many times the best */

typedef struct trainer {
    kalah_engine *engine;
    proof_walk walk;
    double weight[POLICY_ROWS][POLICY_STEPS], squares[POLICY_ROWS][POLICY_STEPS];
    double regret; /* the weights' choices so far, in doublings over the best */
} trainer;

typedef struct trial {
    double nodes, share;
    int step[POLICY_ROWS]; /* which weight of each row it has */
    bool refutes;
} trial;

static int step_of(int count)
{
    return count < POLICY_STEPS ? count : POLICY_STEPS - 1;
}

/* As policy_score(). */
static void describe(const game_variant *variant, proof_distance to_go, const node *child,
                     int *step)
{
    for (int back = 0; back < PACKED_PITS; back++) {
        const int pit = variant->pits - 1 - back;
        step[POLICY_OWN_PIT + back] =
            pit < 0 ? 0 : step_of((int)row_pit(child->board.row[!child->extra_turn], pit));
        step[POLICY_OTHER_PIT + back] =
            pit < 0 ? 0 : step_of((int)row_pit(child->board.row[child->extra_turn], pit));
    }
    step[POLICY_ABOVE_TABLE] = step_of(left_after(to_go.stones_above_table, child->gain));
    step[POLICY_TO_BANK] = step_of(left_after(to_go.stones_to_bank, child->gain));
    step[POLICY_SOWN_PIT] = child->extra_turn ? PACKED_PITS : variant->pits - child->pit;
}

/* A proof that reaches the limit counts as one that succeeds there. */
static void roll_out(trainer *self, const branch *here, const node *child, double most_nodes,
                     trial *tried)
{
    const kalah_limits limits = {.nodes = (uint64_t)most_nodes + MOST_NODES_PER_BOARD};
    prover solver =
        new_prover(&self->engine->tables, kalah_engine_start_call(self->engine, &limits));
    const proof_question top = {.board = &here->board, .target = here->target};
    const int bound =
        kalah_prove_board(&solver, question_after(solver.variant, &top, child, here->over_target));
    tried->refutes = move_value(child, bound) >= here->target || is_unwinding(&solver);
    tried->nodes = (double)nodes_counted(&solver.counter) + NODES_PER_COST / 2.0;
}

/* Makes each trial's nodes a ratio to the best. After one that fails, a search must find another.
 */
static bool compare(trial *trials, int count)
{
    double best = HUGE_VAL;
    for (int i = 0; i < count; i++)
        best = trials[i].refutes ? fmin(best, trials[i].nodes) : best;
    for (int i = 0; i < count; i++)
        trials[i].nodes = fmin(
            WORST_RATIO, trials[i].refutes ? trials[i].nodes / best
                                           : 1.5 + (trials[i].nodes + 4 * NODES_PER_COST) / best);
    return best < HUGE_VAL;
}

static void descend(trainer *self, trial *trials, int count)
{
    double sum = 0, mean = 0, gradient[POLICY_ROWS][POLICY_STEPS] = {{0}};
    const trial *chosen = trials;
    for (trial *move = trials; move < trials + count; move++) {
        double score = 0;
        for (int row = 0; row < POLICY_ROWS; row++)
            score += self->weight[row][move->step[row]];
        sum += move->share = exp(score);
        mean += move->share * move->nodes;
        chosen = move->share > chosen->share ? move : chosen;
    }
    mean /= sum;
    self->regret += log2(chosen->nodes);
    for (const trial *move = trials; move < trials + count; move++)
        for (int row = 0; row < POLICY_ROWS; row++)
            gradient[row][move->step[row]] += move->share / sum * (move->nodes / mean - 1);
    for (int row = 0; row < POLICY_ROWS; row++) {
        for (int step = 0; step < POLICY_STEPS; step++) {
            double pull = gradient[row][step];
            self->squares[row][step] += pull * pull;
            self->weight[row][step] -= RATE * pull / sqrt(self->squares[row][step] + 0.1);
        }
    }
}

/* Whether the solver would choose here by these weights. */
static bool is_policy_choice(const trainer *self, const branch *here, const weighed_moves *moves)
{
    return here->over_target >= 0 && moves->count > 1 && moves->cost <= MOST_COST &&
           is_expected_all_node(&self->walk.eval->variant->rule,
                                task_of(&self->walk, here).stones_above_table,
                                -here->over_target) &&
           !extra_turn_pits(self->walk.eval->variant, here->board.board.row[0]);
}

/* The moves are tried from a random one on, since each leaves proofs that help the next. */
static bool learn_from(trainer *self, const branch *here, const weighed_moves *moves)
{
    const proof_distance to_go = {task_of(&self->walk, here).stones_above_table,
                                  (stones_of(&here->board) + here->target + 1) / 2};
    const int first = random_below(&self->walk.seed, moves->count);
    trial trials[PACKED_PITS];
    int count = 0;
    for (int i = 0; i < moves->count; i++) {
        const node *child = &moves->move[(first + i) % moves->count].board;
        if (!stones_of(child))
            continue;
        describe(self->walk.eval->variant, to_go, child, trials[count].step);
        roll_out(self, here, child, moves->cost * NODES_PER_COST * WORST_RATIO, &trials[count++]);
    }
    if (count < 2 || !compare(trials, count))
        return false;
    descend(self, trials, count);
    return true;
}

/* Just one choice, since its proofs would give the answers to those further on. */
static bool learn_from_a_walk(trainer *self)
{
    const int stones =
        random_between(&self->walk.seed, 48, 66) / (2 * self->walk.eval->variant->pits);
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

static void round_weights(const trainer *self, policy_weights rounded)
{
    for (int row = 0; row < POLICY_ROWS; row++)
        for (int step = 0; step < POLICY_STEPS; step++)
            rounded[row][step] = (int16_t)lround(self->weight[row][step] * UNIT);
}

static void play_a_round(trainer *self)
{
    engine_tables *tables = &self->engine->tables;
    const budget allowed = kalah_engine_start_call(self->engine, NULL);
    policy_weights so_far;
    round_weights(self, so_far);
    kalah_policy_init(&tables->policy, &tables->variant, (const int16_t(*)[POLICY_STEPS])so_far);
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
                              .table_stones = pits == 6 ? 22 : 17,
                              .seed = 1};
    require(kalah_tables_build_endgames(tables, allowed, self->walk.table_stones),
            "building a table");
}

int main(int count, char **argument)
{
    static trainer self;
    if (count != 3 || number_argument(argument[1]) >= POLICY_SETS) {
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

    policy_weights rounded;
    round_weights(&self, rounded);
    printf("/* Set %s. Made by bench/train/run, in the order of policy.h. Do not edit. */\n{\n",
           argument[1]);
    for (int row = 0; row < POLICY_ROWS; row++)
        for (int step = 0; step < POLICY_STEPS; step++)
            printf("%c%d%s", step ? ',' : '{', rounded[row][step],
                   step == POLICY_STEPS - 1 ? "},\n" : "");
    puts("},");
    kalah_engine_destroy(self.engine);
    return fflush(stdout) != 0;
}
