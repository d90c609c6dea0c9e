/* A small NNUE-style network in integers, computed afresh for each board.
 *
 *     each input's count -> WIDTH sums, clipped -> NECK sums, floored at 0 -> value and doubt
 *
 * The doubt is the error that the network expects of its own value. Each trained network serves
 * some widths and rule sets. They share its first layer, and each rule set has its own head.
 * bench/train makes them all. */
#ifndef KALAH_ENGINE_EVAL_NETWORK_H
#define KALAH_ENGINE_EVAL_NETWORK_H

#include <kalah/position.h>

#define NETWORKS 6
#define NETWORK_WIDTH 128
#define NETWORK_NECK 16

/* An input is a count, which selects one row of first-layer weights. Large counts share rows. */
#define NETWORK_ROWS_PER_INPUT 26
#define NETWORK_SUMMARY_INPUTS 4
#define NETWORK_MOST_INPUTS (2 * KALAH_MAX_PITS + NETWORK_SUMMARY_INPUTS)

/* Fixed-point: each of these is 1 in its place. */
#define NETWORK_WIDE_ONE 32 /* the first layer's weights and sums, which are clipped below it */
#define NETWORK_NECK_ONE 64 /* the second layer's weights, and its sums once they are shifted */
#define NETWORK_NECK_SHIFT 5
#define NETWORK_OUT_ONE 256                                /* the last layer's weights, in stones */
#define NETWORK_STONE (NETWORK_NECK_ONE * NETWORK_OUT_ONE) /* the results */

/* First-layer weights lie between -1 and 1, and are stored plus 1. So the rows of four inputs, a
 * quad, add up in bytes, to their true sum plus this. A head's bias is stored like such a sum. */
#define NETWORK_QUAD_ZERO (4 * NETWORK_WIDE_ONE)

typedef uint8_t network_row[NETWORK_WIDTH];

enum { NETWORK_VALUE, NETWORK_DOUBT, NETWORK_OUTPUTS };

typedef struct network_head {
    network_row wide_bias;
    int8_t neck[NETWORK_NECK][NETWORK_WIDTH];
    int32_t neck_bias[NETWORK_NECK];
    int16_t out[NETWORK_OUTPUTS][NETWORK_NECK];
    int32_t out_bias[NETWORK_OUTPUTS];
    int32_t padding[6]; /* to whole vectors */
} network_head;

typedef struct trained_network {
    const char *name;
    int fewest_pits, most_pits;
    unsigned rule_sets;        /* a bit for each kalah_rules */
    const network_row *wide;   /* by input, and then by count */
    const network_head *heads; /* one for each of those bits */
} trained_network;

/* Every width and rule set is served by just one. */
extern const trained_network kalah_networks[NETWORKS];

/* A trained network, made ready for one rule set. */
typedef struct network {
    const network_row *wide;
    const network_head *head;
    int inputs;                                     /* a whole number of quads */
    uint16_t row_offset[KALAH_MAX_STONES + 1];      /* by count, in bytes */
    int16_t long_neck[NETWORK_NECK][NETWORK_WIDTH]; /* for processors that cannot multiply bytes */
    int16_t neck_by_pair[NETWORK_WIDTH / 2][NETWORK_NECK][2]; /* the same, by pairs of inputs */
} network;

const trained_network *kalah_network_for(kalah_rules rules, int pits);
void kalah_network_init(network *net, const trained_network *trained, kalah_rules rules);

static inline bool serves_rules(const trained_network *trained, kalah_rules rules)
{
    return trained->rule_sets >> rules & 1;
}

/* Which of `heads` is for these rules: as many as come before them. */
static inline int head_index(const trained_network *trained, int rules)
{
    int index = 0;
    while (rules--)
        index += serves_rules(trained, (kalah_rules)rules);
    return index;
}

/* Each row of the board fills this many inputs, from the kalah back; any left over count 0. */
static inline int inputs_per_row(const trained_network *trained)
{
    return trained->most_pits + trained->most_pits % 2;
}

/* A network for several widths cannot tell which pits face each other, so it is told more. */
static inline bool has_summary(const trained_network *trained)
{
    return trained->fewest_pits < trained->most_pits;
}

static inline int input_count(const trained_network *trained)
{
    return 2 * inputs_per_row(trained) + (has_summary(trained) ? NETWORK_SUMMARY_INPUTS : 0);
}

static inline int row_for_count(int count)
{
    return count < 23 ? count : 23 + (count >= 28) + (count >= 40);
}

static inline const uint8_t *weights_for(const network *net, const uint8_t *counts, size_t input)
{
    const uint8_t *first = (const uint8_t *)(net->wide + input * NETWORK_ROWS_PER_INPUT);
    return first + net->row_offset[counts[input]];
}

/* What the first layer's sums are too high by. */
static inline int wide_excess(const network *net)
{
    return (net->inputs / 4 + 1) * NETWORK_QUAD_ZERO;
}

typedef struct network_result {
    int32_t value, doubt;
} network_result;

/* kernels/ has the implementations. */
typedef network_result network_kernel(const network *net, const uint8_t *counts);

#endif
