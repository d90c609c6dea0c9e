/* Fits the engine's network to solved positions, and prints its weights.
 *
 *     network EPOCHS FILE... > src/engine/eval/network_weights.inc
 *
 * It is seeded, and sums in a fixed order, so the same files give the same weights. */
#include "../../src/engine/eval/network.h"
#include "../common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PITS (2 * NETWORK_PITS)
#define WIDTH NETWORK_WIDTH
#define NECK NETWORK_NECK

#define BATCH 512
#define FIRST_RATE 0.004
#define OUT_SCALE 4.0F     /* stones for each unit of output, which keeps the weights near 1 */
#define SLOPE_SCALE 0.25F  /* input for each stone, likewise */
#define SQUARED_UP_TO 2.0F /* a larger error counts only linearly */
#define HELD_OUT 50        /* one part in this many is only measured */
#define TOP ((NETWORK_ACTIVE_ONE - 1.0F) / NETWORK_ACTIVE_ONE)
#define NECK_LIMIT (127.0F / NETWORK_NECK_ONE)

typedef struct sample {
    uint8_t stones[PITS]; /* the mover's pits first */
    uint8_t rules;
    int8_t value;
} sample;

typedef struct samples {
    sample *all;
    size_t count, room;
} samples;

typedef struct head {
    float wide_bias[WIDTH];
    float neck[NECK][WIDTH], neck_bias[NECK];
    float out[NECK], out_bias;
} head;

/* A pit's weights are its count's own plus a slope times the count, so that rare counts learn from
 * common ones. Likewise a head is its rule set's own plus a part that all share. */
typedef struct weights {
    float wide[PITS * NETWORK_COUNTS][WIDTH], slope[PITS][WIDTH];
    head own[NETWORK_HEADS], shared;
} weights;

#define WEIGHT_COUNT (sizeof(weights) / sizeof(float))
#define HEAD_COUNT (sizeof(head) / sizeof(float))

typedef union flat_weights {
    weights by_name;
    float all[WEIGHT_COUNT];
} flat_weights;

typedef union flat_head {
    head by_name;
    float all[HEAD_COUNT];
} flat_head;

/* The weights with their parts added up, as the engine has them; or the gradient of those. */
typedef struct model {
    float wide[PITS * NETWORK_COUNTS][WIDTH];
    flat_head head[NETWORK_HEADS];
} model;

typedef struct trainer {
    flat_weights weights, gradient, momentum, variance;
    model model, change;
    double momentum_decay, variance_decay;
} trainer;

static void add_sample(samples *set, const kalah_position *position, int margin)
{
    if (set->count == set->room) {
        set->room = set->room * 2 + BATCH;
        sample *grown = realloc(set->all, set->room * sizeof *grown);
        if (!grown)
            abort();
        set->all = grown;
    }
    sample *added = &set->all[set->count++];
    memcpy(added->stones, position->pit[position->to_move], NETWORK_PITS);
    memcpy(added->stones + NETWORK_PITS, position->pit[!position->to_move], NETWORK_PITS);
    added->rules = position->rules;
    added->value = (int8_t)(margin - lead_of(position, position->to_move));
}

/* Each solved position gives the value of every position that a move leads to. */
static void read_samples(samples *set, const char *path)
{
    cases rows = {.file = open_file(path, "r")};
    for (solved row; read_solved(&rows, &row);) {
        bool fits = row.position.pits == NETWORK_PITS && row.position.rules < NETWORK_HEADS;
        require(fits ? KALAH_OK : KALAH_ERROR_FILE_RULES, path);
        for (int pit = 1; pit <= NETWORK_PITS; pit++) {
            kalah_position next = row.position;
            if (kalah_move(&next, pit) == KALAH_OK && next.to_move != KALAH_NOBODY)
                add_sample(set, &next,
                           row.pit_margin[pit - 1] *
                               (next.to_move == row.position.to_move ? 1 : -1));
        }
    }
}

static void shuffle(sample *all, size_t count, uint64_t *seed)
{
    for (; count > 1; count--) {
        sample *other = &all[random_bits(seed) % count], kept = *other;
        *other = all[count - 1];
        all[count - 1] = kept;
    }
}

static void add_scaled(float *restrict to, const float *restrict from, float scale, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static float dot(const float *a, const float *b)
{
    float part[16] = {0};
    for (size_t i = 0; i < WIDTH; i += 16)
        for (size_t j = 0; j < 16; j++)
            part[j] += a[i + j] * b[i + j];
    for (size_t half = 8; half; half /= 2)
        for (size_t j = 0; j < half; j++)
            part[j] += part[j + half];
    return part[0];
}

static float clip(float value, float least, float most)
{
    value = value < least ? least : value;
    return value > most ? most : value;
}

static void assemble(trainer *self)
{
    const weights *parts = &self->weights.by_name;
    memcpy(self->model.wide, parts->wide, sizeof parts->wide);
    for (int input = 0; input < PITS * NETWORK_COUNTS; input++)
        add_scaled(self->model.wide[input], parts->slope[input / NETWORK_COUNTS],
                   SLOPE_SCALE * (float)(input % NETWORK_COUNTS), WIDTH);
    flat_head shared = {parts->shared};
    for (int rules = 0; rules < NETWORK_HEADS; rules++) {
        flat_head *whole = &self->model.head[rules];
        whole->by_name = parts->own[rules];
        add_scaled(whole->all, shared.all, 1, HEAD_COUNT);
        for (int j = 0; j < NECK; j++)
            for (int i = 0; i < WIDTH; i++)
                whole->by_name.neck[j][i] =
                    clip(whole->by_name.neck[j][i], -NECK_LIMIT, NECK_LIMIT);
    }
}

/* The reverse of assemble(), for gradients. */
static void share_out(trainer *self)
{
    weights *parts = &self->gradient.by_name;
    memcpy(parts->wide, self->change.wide, sizeof parts->wide);
    memset(parts->slope, 0, sizeof parts->slope);
    for (int input = 0; input < PITS * NETWORK_COUNTS; input++)
        add_scaled(parts->slope[input / NETWORK_COUNTS], self->change.wide[input],
                   SLOPE_SCALE * (float)(input % NETWORK_COUNTS), WIDTH);
    flat_head shared = {.all = {0}};
    for (int rules = 0; rules < NETWORK_HEADS; rules++) {
        parts->own[rules] = self->change.head[rules].by_name;
        add_scaled(shared.all, self->change.head[rules].all, 1, HEAD_COUNT);
    }
    parts->shared = shared.by_name;
    memset(&self->change, 0, sizeof self->change);
}

/* Returns the error in stones, and adds its gradient to `change` unless that is null. */
static float learn(const model *net, const sample *example, model *change)
{
    const head *top = &net->head[example->rules].by_name;
    float wide[WIDTH], neck[NECK], value = top->out_bias;
    memcpy(wide, top->wide_bias, sizeof wide);
    for (int pit = 0; pit < PITS; pit++)
        add_scaled(wide, net->wide[network_input(pit, example->stones[pit])], 1, WIDTH);
    for (int i = 0; i < WIDTH; i++)
        wide[i] = clip(wide[i], 0, TOP);
    for (int j = 0; j < NECK; j++) {
        neck[j] = fmaxf(0, top->neck_bias[j] + dot(top->neck[j], wide));
        value += top->out[j] * neck[j];
    }
    float error = value * OUT_SCALE - (float)example->value;
    if (!change)
        return error;

    head *top_change = &change->head[example->rules].by_name;
    float pull = clip(error, -SQUARED_UP_TO, SQUARED_UP_TO), wide_pull[WIDTH] = {0};
    top_change->out_bias += pull;
    for (int j = 0; j < NECK; j++) {
        if (neck[j] <= 0)
            continue;
        top_change->out[j] += pull * neck[j];
        top_change->neck_bias[j] += pull * top->out[j];
        add_scaled(top_change->neck[j], wide, pull * top->out[j], WIDTH);
        add_scaled(wide_pull, top->neck[j], pull * top->out[j], WIDTH);
    }
    for (int i = 0; i < WIDTH; i++)
        wide_pull[i] = ((wide[i] > 0) & (wide[i] < TOP)) ? wide_pull[i] : 0;
    add_scaled(top_change->wide_bias, wide_pull, 1, WIDTH);
    for (int pit = 0; pit < PITS; pit++)
        add_scaled(change->wide[network_input(pit, example->stones[pit])], wide_pull, 1, WIDTH);
    return error;
}

/* AdamW. Tiny constants keep unused weights' averages from fading into slow subnormal numbers. */
static void take_step(trainer *self, double rate)
{
    self->momentum_decay *= 0.9;
    self->variance_decay *= 0.999;
    float step = (float)(rate * sqrt(1 - self->variance_decay) / (1 - self->momentum_decay));
    float keep = (float)(1 - 0.02 * rate);
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float gradient = self->gradient.all[i];
        float momentum = 0.9F * self->momentum.all[i] + 0.1F * gradient + 1e-20F;
        float variance = 0.999F * self->variance.all[i] + 0.001F * gradient * gradient + 1e-5F;
        self->momentum.all[i] = momentum;
        self->variance.all[i] = variance;
        self->weights.all[i] = keep * self->weights.all[i] - step * momentum / sqrtf(variance);
    }
}

static void scatter(float *values, size_t count, float size, uint64_t *seed)
{
    for (size_t i = 0; i < count; i++)
        values[i] = size * ((float)random_below(seed, 2001) / 1000 - 1);
}

static void start(trainer *self, uint64_t *seed)
{
    weights *parts = &self->weights.by_name;
    for (int input = 0; input < PITS * NETWORK_COUNTS; input++)
        scatter(parts->wide[input], WIDTH, 0.1F, seed);
    for (int j = 0; j < NECK; j++) {
        scatter(parts->shared.neck[j], WIDTH, 0.1F, seed);
        parts->shared.neck_bias[j] = 0.5F;
        parts->shared.out[j] = j % 2 ? 0.3F : -0.3F;
    }
    for (int i = 0; i < WIDTH; i++)
        parts->shared.wide_bias[i] = 0.25F;
    self->momentum_decay = self->variance_decay = 1;
    assemble(self);
}

static void train(trainer *self, const samples *set, long epochs)
{
    uint64_t seed = 1;
    start(self, &seed);
    shuffle(set->all, set->count, &seed);
    size_t batches = (set->count - set->count / HELD_OUT) / BATCH, used = batches * BATCH;
    for (long epoch = 0; epoch < epochs; epoch++) {
        tally fitted = {0}, held_out = {0};
        shuffle(set->all, used, &seed);
        for (size_t batch = 0; batch < batches; batch++) {
            for (size_t i = batch * BATCH; i < (batch + 1) * BATCH; i++)
                tally_add(&fitted, fabsf(learn(&self->model, &set->all[i], &self->change)));
            double done = ((double)epoch + (double)batch / (double)batches) / (double)epochs;
            share_out(self);
            take_step(self, FIRST_RATE * (1 - done));
            assemble(self);
        }
        for (size_t i = used; i < set->count; i++)
            tally_add(&held_out, fabsf(learn(&self->model, &set->all[i], NULL)));
        (void)fprintf(stderr, "epoch %ld: mean error %.3f stones; %.3f on positions held out\n",
                      epoch + 1, tally_mean(&fitted), tally_mean(&held_out));
    }
}

static void print_numbers(const float *values, size_t count, float scale)
{
    for (size_t i = 0; i < count; i++)
        printf("%c%ld", i ? ',' : '{', lroundf(values[i] * scale));
    printf("},\n");
}

static void print_model(const model *net)
{
    printf("/* Made by bench/train/run, in the order of network.h. Do not edit. */\n{\n");
    for (int input = 0; input < PITS * NETWORK_COUNTS; input++)
        print_numbers(net->wide[input], WIDTH, NETWORK_ACTIVE_ONE);
    printf("}, {\n");
    for (int rules = 0; rules < NETWORK_HEADS; rules++) {
        const head *top = &net->head[rules].by_name;
        printf("{\n");
        print_numbers(top->wide_bias, WIDTH, NETWORK_ACTIVE_ONE);
        printf("{\n");
        for (int j = 0; j < NECK; j++)
            print_numbers(top->neck[j], WIDTH, NETWORK_NECK_ONE);
        printf("},\n");
        print_numbers(top->neck_bias, NECK, NETWORK_ACTIVE_ONE * NETWORK_NECK_ONE);
        print_numbers(top->out, NECK, OUT_SCALE * NETWORK_OUT_ONE);
        printf("%ld, {0}},\n", lroundf(top->out_bias * OUT_SCALE * NETWORK_STONE));
    }
    printf("}\n");
}

int main(int count, char **argument)
{
    if (count < 3) {
        (void)fputs("usage: network EPOCHS FILE...\n", stderr);
        return 2;
    }
    static trainer self;
    samples set = {0};
    for (int i = 2; i < count; i++)
        read_samples(&set, argument[i]);
    (void)fprintf(stderr, "%zu positions\n", set.count);
    train(&self, &set, number_argument(argument[1]));
    print_model(&self.model);
    free(set.all);
    return fflush(stdout) != 0;
}
