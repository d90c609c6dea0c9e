/* Backpropagation with AdamW. The first layer is so coarse that it is rounded during training too,
 * and its gradient passes straight through the rounding. */
#include "model.h"

#include <math.h>
#include <string.h>

#define L1 NETWORK_L1
#define L2 NETWORK_L2
#define ROWS NETWORK_ROWS_PER_INPUT
#define MOST_ROWS (NETWORK_MOST_INPUTS * ROWS)

#define OUT_SCALE 4.0F    /* stones for each unit of output, which keeps the weights near 1 */
#define SLOPE_SCALE 0.08F /* input for each stone, likewise */
#define ERROR_WEIGHT 0.3F /* of the predicted error's loss, beside the value's */

#define WEIGHT_DECAY 0.01

/* The rate rises from 0 over so many batches. At the full rate, the first batches would push a
 * sixth of the first layer's units out of their range for good. */
#define WARM_UP_BATCHES 1000

/* These keep each weight, and every sum of the kernels, within its integer. */
#define L1_LIMIT ((NETWORK_L1_ONE - 1.0F) / NETWORK_L1_ONE)
#define BIAS_LIMIT (127.0F / NETWORK_L1_ONE)
#define L2_LIMIT (127.0F / NETWORK_L2_ONE)
#define L2_BIAS_LIMIT 32.0F
#define OUT_LIMIT 4.0F

typedef struct head {
    float l1_bias[L1];
    float l2[L2][L1], l2_bias[L2];
    float out[NETWORK_OUTPUTS][L2], out_bias[NETWORK_OUTPUTS];
} head;

#define FLOATS_IN(type) (sizeof(type) / sizeof(float))

typedef union flat_head {
    head by_name;
    float all[FLOATS_IN(head)];
} flat_head;

typedef struct weights {
    float l1[MOST_ROWS][L1];
    flat_head head[RULE_SETS];
} weights;

/* A row is its count's own part plus a slope times the count, so that rare counts learn from common
 * ones. Likewise a head is its rule set's own part plus one that all share. */
typedef struct parts {
    weights own;
    float slope[NETWORK_MOST_INPUTS][L1];
    flat_head shared;
} parts;

static trained_network scope;
static int inputs, heads;
static parts learned, gradient, momentum, variance;
static weights whole; /* the parts added up */
static double momentum_decay = 1, variance_decay = 1;
static long batches_fitted;

static void add_scaled(float *restrict to, const float *restrict from, float scale, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static float dot(const float *a, const float *b, size_t count)
{
    float part[16] = {0};
    for (size_t i = 0; i < count; i += 16)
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

/* sum = own + scale * common, with `own` moved as far as keeps that within the limit. */
static void add_within(float *restrict sum, float *restrict own, const float *restrict common,
                       float scale, size_t count, float limit)
{
    for (size_t i = 0; i < count; i++) {
        sum[i] = clip(own[i] + scale * common[i], -limit, limit);
        own[i] = sum[i] - scale * common[i];
    }
}

static void round_l1(float *row)
{
    for (int i = 0; i < L1; i++)
        row[i] = rintf(row[i] * NETWORK_L1_ONE) / NETWORK_L1_ONE;
}

static void add_up_parts(void)
{
    for (int row = 0; row < inputs * ROWS; row++) {
        add_within(whole.l1[row], learned.own.l1[row], learned.slope[row / ROWS],
                   SLOPE_SCALE * (float)(row % ROWS), L1, L1_LIMIT);
        round_l1(whole.l1[row]);
    }
    const head *shared = &learned.shared.by_name;
    for (int i = 0; i < heads; i++) {
        head *sum = &whole.head[i].by_name, *own = &learned.own.head[i].by_name;
        add_within(sum->l1_bias, own->l1_bias, shared->l1_bias, 1, L1, BIAS_LIMIT);
        round_l1(sum->l1_bias);
        for (int j = 0; j < L2; j++)
            add_within(sum->l2[j], own->l2[j], shared->l2[j], 1, L1, L2_LIMIT);
        add_within(sum->l2_bias, own->l2_bias, shared->l2_bias, 1, L2, L2_BIAS_LIMIT);
        for (int k = 0; k < NETWORK_OUTPUTS; k++)
            add_within(sum->out[k], own->out[k], shared->out[k], 1, L2, OUT_LIMIT);
        add_within(sum->out_bias, own->out_bias, shared->out_bias, 1, NETWORK_OUTPUTS, OUT_LIMIT);
    }
}

/* Adds one sample's gradient to that of the own parts, and returns its error. The value's loss is
 * Huber's, in units of the predicted error, so that wild boards do not drown the calm ones. */
static float learn(const sample *example)
{
    const head *top = &whole.head[example->head].by_name;
    head *change = &gradient.own.head[example->head].by_name;
    int row[NETWORK_MOST_INPUTS];
    float l1[L1], l2[L2], out[NETWORK_OUTPUTS];
    memcpy(l1, top->l1_bias, sizeof l1);
    for (int input = 0; input < inputs; input++) {
        row[input] = input * ROWS + row_for_count(example->count[input]);
        add_scaled(l1, whole.l1[row[input]], 1, L1);
    }
    for (int i = 0; i < L1; i++)
        l1[i] = clip(l1[i], 0, L1_LIMIT);
    for (int j = 0; j < L2; j++)
        l2[j] = fmaxf(0, top->l2_bias[j] + dot(top->l2[j], l1, L1));
    for (int k = 0; k < NETWORK_OUTPUTS; k++)
        out[k] = OUT_SCALE * (top->out_bias[k] + dot(top->out[k], l2, L2));

    const float error = out[NETWORK_VALUE] - example->value, unit = fmaxf(out[NETWORK_ERROR], 1.5F);
    const float pull[NETWORK_OUTPUTS] = {
        [NETWORK_VALUE] = clip(error / unit, -1.5F, 1.5F) / unit,
        [NETWORK_ERROR] =
            ERROR_WEIGHT * clip((out[NETWORK_ERROR] - fabsf(error)) / unit, -4, 4) / unit};
    float l2_gradient[L2] = {0}, l1_gradient[L1] = {0};
    for (int k = 0; k < NETWORK_OUTPUTS; k++) {
        change->out_bias[k] += pull[k];
        add_scaled(change->out[k], l2, pull[k], L2);
        add_scaled(l2_gradient, top->out[k], pull[k], L2);
    }
    for (int j = 0; j < L2; j++) {
        if (l2[j] <= 0)
            continue;
        change->l2_bias[j] += l2_gradient[j];
        add_scaled(change->l2[j], l1, l2_gradient[j], L1);
        add_scaled(l1_gradient, top->l2[j], l2_gradient[j], L1);
    }
    for (int i = 0; i < L1; i++)
        l1_gradient[i] = ((l1[i] > 0) & (l1[i] < L1_LIMIT)) ? l1_gradient[i] : 0;
    add_scaled(change->l1_bias, l1_gradient, 1, L1);
    for (int input = 0; input < inputs; input++)
        add_scaled(gradient.own.l1[row[input]], l1_gradient, 1, L1);
    return error;
}

/* Tiny constants keep unused weights' averages from fading into slow subnormal numbers. */
static void descend(float *restrict weight, float *restrict pull, float *restrict mean,
                    float *restrict square, size_t count, double rate)
{
    const float step = (float)(rate * sqrt(1 - variance_decay) / (1 - momentum_decay));
    const float keep = (float)(1 - WEIGHT_DECAY * rate);
    for (size_t i = 0; i < count; i++) {
        mean[i] = 0.9F * mean[i] + 0.1F * pull[i] + 1e-20F;
        square[i] = 0.999F * square[i] + 0.001F * pull[i] * pull[i] + 1e-6F;
        weight[i] = keep * weight[i] - step * mean[i] / sqrtf(square[i]);
        pull[i] = 0;
    }
}

#define DESCEND(part, count)                                                                       \
    descend(learned.part, gradient.part, momentum.part, variance.part, count, rate)

double fit_batch(const sample *batch, size_t count, double rate)
{
    double error = 0;
    for (size_t i = 0; i < count; i++)
        error += fabsf(learn(&batch[i]));

    if (++batches_fitted < WARM_UP_BATCHES)
        rate *= (double)batches_fitted / WARM_UP_BATCHES;
    momentum_decay *= 0.9;
    variance_decay *= 0.999;
    for (int row = 0; row < inputs * ROWS; row++) {
        add_scaled(gradient.slope[row / ROWS], gradient.own.l1[row],
                   SLOPE_SCALE * (float)(row % ROWS), L1);
        DESCEND(own.l1[row], L1);
    }
    for (int input = 0; input < inputs; input++)
        DESCEND(slope[input], L1);
    for (int i = 0; i < heads; i++) {
        add_scaled(gradient.shared.all, gradient.own.head[i].all, 1, FLOATS_IN(head));
        DESCEND(own.head[i].all, FLOATS_IN(head));
    }
    DESCEND(shared.all, FLOATS_IN(head));
    add_up_parts();
    return error / (double)count;
}

static void scatter(float *row, uint64_t *seed)
{
    for (int i = 0; i < L1; i++)
        row[i] = (float)random_between(seed, -1000, 1000) / 10000;
}

void start_model(const trained_network *boards, uint64_t *seed)
{
    scope = *boards;
    inputs = input_count(boards);
    heads = head_index(boards, RULE_SETS);
    head *shared = &learned.shared.by_name;
    for (int row = 0; row < inputs * ROWS; row++)
        scatter(learned.own.l1[row], seed);
    for (int i = 0; i < L1; i++)
        shared->l1_bias[i] = 0.25F;
    for (int j = 0; j < L2; j++) {
        scatter(shared->l2[j], seed);
        shared->l2_bias[j] = 0.5F;
        shared->out[NETWORK_VALUE][j] = j % 2 ? 0.3F : -0.3F;
    }
    shared->out_bias[NETWORK_ERROR] = 0.5F;
    add_up_parts();
}

static void quantise_row(network_row to, const float *from, int zero)
{
    for (int i = 0; i < L1; i++)
        to[i] = (uint8_t)(zero + (int)(from[i] * NETWORK_L1_ONE));
}

static void quantise_head(network_head *to, const head *from)
{
    quantise_row(to->l1_bias, from->l1_bias, NETWORK_QUAD_ZERO);
    for (int j = 0; j < L2; j++) {
        for (int i = 0; i < L1; i++)
            to->l2[j][i] = (int8_t)lroundf(from->l2[j][i] * NETWORK_L2_ONE);
        /* Half a step more makes the kernels' shift round to the nearest. */
        to->l2_bias[j] =
            (int32_t)lroundf((from->l2_bias[j] * NETWORK_L2_ONE + 0.5F) * NETWORK_L1_ONE);
    }
    for (int k = 0; k < NETWORK_OUTPUTS; k++) {
        for (int j = 0; j < L2; j++)
            to->out[k][j] = (int16_t)lroundf(from->out[k][j] * OUT_SCALE * NETWORK_OUT_ONE);
        to->out_bias[k] = (int32_t)lroundf(from->out_bias[k] * OUT_SCALE * NETWORK_STONE);
    }
}

const trained_network *quantise_model(void)
{
    static network_row l1[MOST_ROWS];
    static network_head top[RULE_SETS];
    for (int row = 0; row < inputs * ROWS; row++)
        quantise_row(l1[row], whole.l1[row], NETWORK_L1_ONE);
    for (int i = 0; i < heads; i++)
        quantise_head(&top[i], &whole.head[i].by_name);
    scope.l1 = (const network_row *)l1;
    scope.heads = top;
    return &scope;
}
