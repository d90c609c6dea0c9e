/* A small NNUE-style network in integers, computed afresh for each board.
 *
 *     each input's count -> L1 sums, clipped -> L2 sums, floored at 0 -> value and error
 *
 * The error is the mean error that the network predicts for its own value. Each trained network
 * serves some widths and rule sets. They share its first layer, and each rule set has its own head:
 * the first layer's bias, and the later layers. bench/train makes them all. */
#ifndef KALAH_ENGINE_EVAL_NETWORK_H
#define KALAH_ENGINE_EVAL_NETWORK_H

#include <kalah/position.h>

#define NETWORKS 11
#define PROOF_SIZE_NETWORKS 2

/* The first so many of kalah_rules have heads of their own. */
#define TRAINED_RULE_SETS 16

/* The units in each hidden layer. */
#define NETWORK_L1 128
#define NETWORK_L2 16

/* An input is a count, which selects one row of first-layer weights. Large counts share rows. */
#define NETWORK_ROWS_PER_INPUT 26
#define NETWORK_SUMMARY_INPUTS 4
#define NETWORK_MOST_INPUTS (2 * KALAH_MAX_PITS + NETWORK_SUMMARY_INPUTS)

/* Fixed-point scales: each of these integers stands for 1. */
#define NETWORK_L1_ONE 32 /* the first layer's weights and sums, which are clipped below it */
#define NETWORK_L2_ONE 64 /* the second layer's weights, and its sums once they are shifted */
#define NETWORK_L2_SHIFT 5
#define NETWORK_OUT_ONE 256                              /* the last layer's weights, in stones */
#define NETWORK_STONE (NETWORK_L2_ONE * NETWORK_OUT_ONE) /* the results */

/* First-layer weights lie between -1 and 1, and are stored plus 1. So the rows of four inputs, a
 * quad, add up in bytes, to their true sum plus this. A head's bias is stored like such a sum. */
#define NETWORK_QUAD_ZERO (4 * NETWORK_L1_ONE)

typedef uint8_t network_row[NETWORK_L1];

enum { NETWORK_VALUE, NETWORK_ERROR, NETWORK_OUTPUTS };

typedef struct network_head {
    network_row l1_bias;
    int8_t l2[NETWORK_L2][NETWORK_L1];
    int32_t l2_bias[NETWORK_L2];
    int16_t out[NETWORK_OUTPUTS][NETWORK_L2];
    int32_t out_bias[NETWORK_OUTPUTS];
    int32_t padding[6]; /* to a multiple of 32 bytes */
} network_head;

typedef struct trained_network {
    const char *name;
    int fewest_pits, most_pits;
    unsigned rule_sets;        /* a bit for each kalah_rules */
    const network_row *l1;     /* by input, and then by count */
    const network_head *heads; /* one for each of those bits */
} trained_network;

/* For evaluate.h. Every width and trained rule set is served by at least one. */
extern const trained_network kalah_networks[NETWORKS];

/* For proof_size.h, by width. */
extern const trained_network kalah_proof_size_networks[PROOF_SIZE_NETWORKS];

/* A trained network, made ready for one rule set. */
typedef struct network {
    const network_row *l1;
    const network_head *head;
    int inputs;                                  /* a whole number of quads */
    uint16_t row_offset[UINT8_MAX + 1];          /* by count, in bytes */
    int16_t l2_as_words[NETWORK_L2][NETWORK_L1]; /* for processors that cannot multiply bytes */
    int16_t l2_by_pair[NETWORK_L1 / 2][NETWORK_L2][2]; /* the same, by pairs of inputs */
} network;

/* Both give a rule set that has not been trained the head of standard rules with its ending. */
const trained_network *kalah_network_for(kalah_rules rules, int pits);
void kalah_network_init(network *net, const trained_network *trained, kalah_rules rules);

static inline bool serves_rules(const trained_network *trained, kalah_rules rules)
{
    return trained->rule_sets >> rules & 1;
}

static inline bool serves_game(const trained_network *trained, kalah_rules rules, int pits)
{
    return pits >= trained->fewest_pits && pits <= trained->most_pits &&
           serves_rules(trained, rules);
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

/* A network for several widths cannot tell which pits face each other, and one for over six pits
 * learns captures badly from the counts alone. So these get four more inputs, the summary. */
static inline bool has_summary(const trained_network *trained)
{
    return trained->fewest_pits < trained->most_pits || trained->most_pits > 6;
}

static inline int input_count(const trained_network *trained)
{
    return 2 * inputs_per_row(trained) + (has_summary(trained) ? NETWORK_SUMMARY_INPUTS : 0);
}

/* Counts up to 22 have a row each. The last three rows are for 23 to 27, 28 to 39, and the rest. */
static inline int row_for_count(int count)
{
    return count < 23 ? count : 23 + (count >= 28) + (count >= 40);
}

static inline const uint8_t *weights_for(const network *net, const uint8_t *counts, size_t input)
{
    const uint8_t *first = (const uint8_t *)(net->l1 + input * NETWORK_ROWS_PER_INPUT);
    return first + net->row_offset[counts[input]];
}

/* What the first layer's sums are too high by. */
static inline int l1_excess(const network *net)
{
    return (net->inputs / 4 + 1) * NETWORK_QUAD_ZERO;
}

typedef struct network_result {
    int32_t value, error;
} network_result;

/* kernels/ has the implementations. */
typedef network_result network_kernel(const network *net, const uint8_t *counts);

#endif
