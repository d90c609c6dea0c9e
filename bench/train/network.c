/* Trains one of the engine's networks from nothing, and prints its weights.
 *
 *     network NAME GENERATIONS NODES BATCHES [TEST_FILE...] < solved.tsv > weights/NAME.inc
 *
 * Each generation plays games with the weights so far, at up to NODES a move. It then fits BATCHES
 * of samples: from the later generations, and from those solved positions that are this network's.
 * A network for one rule set reads none, since its own games give it better samples.
 * It is seeded, has one thread and never reads the clock, so the same engine gives the same
 * weights. After a change to a search they differ. */
#include "model.h"
#include "print.h"
#include "self_play.h"
#include "tested.h"

#include <string.h>

#define NEW_SAMPLES 20000 /* in a generation */
#define BATCH 1024
#define SOLVED_IN_BATCH 704 /* where there are any */
#define FIRST_RATE 0.006

/* Deep searches with a poor network would be wasted, so the first have this part of the nodes. */
#define FIRST_NODES_SHARE 0.25

static const trained_network *network_named(const char *name)
{
    for (int i = 0; i < NETWORKS; i++)
        if (strcmp(kalah_networks[i].name, name) == 0)
            return &kalah_networks[i];
    give_up(name, "no such network");
    return NULL;
}

typedef struct course {
    const trained_network *scope;
    long generations, nodes, batches;
    samples solved, played;
    uint64_t seed;
} course;

static void read_solved_samples(course *self)
{
    cases rows = {.file = stdin};
    for (solved row; read_solved(&rows, &row);) {
        double margin[KALAH_MAX_PITS];
        for (int pit = 0; pit < KALAH_MAX_PITS; pit++)
            margin[pit] = row.pit_margin[pit];
        if (serves_game(self->scope, (kalah_rules)row.position.rules, row.position.pits))
            sample_moves(&self->solved, self->scope, &row.position, margin);
    }
}

static sample draw_from_last(const samples *set, size_t count, uint64_t *seed)
{
    return set->all[set->count - 1 - random_bits(seed) % count];
}

/* The oldest third of the games were played too badly to use. Returns the mean error. */
static double fit(course *self, double rate)
{
    static sample batch[BATCH];
    const samples *exact = &self->solved, *played = &self->played;
    double error = 0;
    for (long step = 0; step < self->batches; step++) {
        for (int i = 0; i < BATCH; i++)
            batch[i] = exact->count && i < SOLVED_IN_BATCH
                           ? draw_from_last(exact, exact->count, &self->seed)
                           : draw_from_last(played, played->count * 2 / 3, &self->seed);
        error += fit_batch(batch, BATCH, rate);
    }
    return error / (double)self->batches;
}

static void train(course *self)
{
    start_model(self->scope, &self->seed);
    for (long generation = 1; generation <= self->generations; generation++) {
        double left = 1 - (double)(generation - 1) / (double)self->generations;
        double nodes = (double)self->nodes * (1 - (1 - FIRST_NODES_SHARE) * left * left * left);
        const trained_network *so_far = quantise_model();
        while (self->played.count < (size_t)generation * NEW_SAMPLES)
            play_game(&self->played, so_far, (uint64_t)nodes, &self->seed);
        double error = fit(self, FIRST_RATE * left);
        if (generation % 50 == 0)
            (void)fprintf(stderr, "%s, generation %ld of %ld: mean error %.3f stones\n",
                          self->scope->name, generation, self->generations, error);
    }
}

int main(int count, char **argument)
{
    if (count < 5) {
        (void)fputs("usage: network NAME GENERATIONS NODES BATCHES [TEST_FILE...] < SOLVED\n",
                    stderr);
        return 2;
    }
    static course self = {.seed = 1};
    self.scope = network_named(argument[1]);
    self.generations = number_argument(argument[2]);
    self.nodes = number_argument(argument[3]);
    self.batches = number_argument(argument[4]);
    read_tested(argument + 5, count - 5);
    if (!has_one_rule_set(self.scope))
        read_solved_samples(&self);
    train(&self);
    print_network(quantise_model());
    return fflush(stdout) != 0;
}
