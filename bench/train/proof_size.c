/* Trains one of the solver's networks of proof sizes from nothing, and prints its weights.
 *
 *     proof_size NAME GENERATIONS > weights/NAME.inc
 *
 * No proof is run, since the largest would take days. It is fitted value iteration: a board's label
 * is the work expected of its moves, tried in the best order, where the weights so far give each
 * one's work and the evaluation its chance of cutting off. It is seeded, and has one thread. */
#include "../../src/engine/kernels/kernels.h"
#include "model.h"
#include "print.h"
#include "proof_walk.h"

#include <math.h>
#include <string.h>

#define BOARD_KINDS 20 /* drawn for a generation */
#define SAMPLES_PER_KIND 1000
#define KEPT_SAMPLES 60000 /* older labels came from worse weights */
#define BATCH 512
#define BATCHES 60
#define FIRST_RATE 0.004

#define MOST_DOUBLINGS 60

typedef struct trainer {
    const trained_network *scope;
    game_variant variant;
    evaluator eval;
    network proof_sizes;
    proof_walk walk;
    size_t made;
    sample kept[KEPT_SAMPLES];
} trainer;

static void label(trainer *self, const branch *here, weighed_moves *moves)
{
    network_input input = {{0}};
    weigh_moves(&self->walk, here, moves);
    read_task(&self->eval, task_of(&self->walk, here), input.count);
    sample *made = &self->kept[self->made++ % KEPT_SAMPLES];
    memcpy(made->count, input.count, sizeof made->count);
    made->head = (uint8_t)head_index(self->scope, (int)self->variant.rules);
    made->value = (float)(fmin(log2(moves->cost), MOST_DOUBLINGS) * STONES_PER_DOUBLING);
}

/* The table is such as a solver might have for the start. A search weighs the moves that it does
 * not take too, so some of those are sampled. */
static void sample_a_walk(trainer *self)
{
    proof_walk *walk = &self->walk;
    const int pits = self->variant.pits;
    const bool is_relay = has_relay(&self->variant.rule);
    const int stones = random_between(&walk->seed, 36, is_relay ? 60 : 76) / (2 * pits) + 1;
    walk->table_stones =
        is_relay ? 0 : stones * pits / 2 + 2 * (6 - pits) + random_between(&walk->seed, 1, 12);
    for (branch here = first_branch(walk, stones); here.cost > 0;) {
        weighed_moves moves, ignored;
        label(self, &here, &moves);
        const branch *aside = &moves.move[random_below(&walk->seed, moves.count)];
        if (aside->cost > 0)
            label(self, aside, &ignored);
        here = next_branch(walk, &moves);
    }
}

/* Mostly the usual ending, and the boards that people solve. */
static void draw_board_kind(trainer *self, const trained_network *so_far)
{
    static const kalah_rules bases[] = {KALAH_STANDARD,      KALAH_STANDARD,      KALAH_STANDARD,
                                        KALAH_EMPTY_CAPTURE, KALAH_EMPTY_CAPTURE, KALAH_NO_CAPTURE,
                                        KALAH_AVALANCHE};
    const kalah_rules base = bases[random_below(&self->walk.seed, COUNT_OF(bases))];
    const int ending =
        random_below(&self->walk.seed, 4) ? 0 : random_between(&self->walk.seed, 1, 3);
    const kalah_rules rules = (kalah_rules)KALAH_WITH_ENDING(base, ending);
    int pits = so_far->most_pits;
    if (pits > 6)
        pits -= random_below(&self->walk.seed, 2);
    else if (!random_below(&self->walk.seed, 6))
        pits = random_between(&self->walk.seed, 3, 5);

    kalah_variant_init(&self->variant, rules, pits);
    kalah_evaluator_init(&self->eval, &self->variant, kalah_network_for(rules, pits),
                         kalah_usable_kernels().set[0].run_network);
    kalah_network_init(&self->proof_sizes, so_far, rules);
}

/* Returns the mean error, in doublings. */
static double fit(trainer *self, double rate)
{
    static sample batch[BATCH];
    const size_t count = self->made < KEPT_SAMPLES ? self->made : KEPT_SAMPLES;
    double error = 0;
    for (int step = 0; step < BATCHES; step++) {
        for (int i = 0; i < BATCH; i++)
            batch[i] = self->kept[random_bits(&self->walk.seed) % count];
        error += fit_batch(batch, BATCH, rate);
    }
    return error / BATCHES / STONES_PER_DOUBLING;
}

int main(int count, char **argument)
{
    static trainer self;
    self.walk = (proof_walk){.eval = &self.eval, .proof_sizes = &self.proof_sizes, .seed = 1};
    const trained_network *scope = NULL;
    for (int i = 0; count == 3 && i < PROOF_SIZE_NETWORKS; i++)
        if (strcmp(kalah_proof_size_networks[i].name, argument[1]) == 0)
            scope = &kalah_proof_size_networks[i];
    if (!scope) {
        (void)fputs("usage: proof_size proof_size_six|proof_size_eight GENERATIONS\n", stderr);
        return 2;
    }

    const long generations = number_argument(argument[2]);
    start_model(scope, &self.walk.seed);
    self.scope = scope;
    for (long generation = 1; generation <= generations; generation++) {
        const trained_network *so_far = quantise_model();
        for (int kind = 0; kind < BOARD_KINDS; kind++) {
            draw_board_kind(&self, so_far);
            for (size_t end = self.made + SAMPLES_PER_KIND; self.made < end;)
                sample_a_walk(&self);
        }
        double error =
            fit(&self, FIRST_RATE * (1 - (double)(generation - 1) / (double)generations));
        if (generation % 500 == 0)
            (void)fprintf(stderr, "%s, generation %ld of %ld: mean error %.3f doublings\n",
                          self.scope->name, generation, generations, error);
    }
    print_network(quantise_model());
    return fflush(stdout) != 0;
}
