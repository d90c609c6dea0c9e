/* The trained weights, which bench/train/run writes, and the boards that each network serves. */
#include "network.h"

/* A vector that straddles two cache lines is slow to load. */
#ifdef __GNUC__
#define ALIGNED __attribute__((aligned(64)))
#else
#define ALIGNED
#endif

#include "weights/avalanche.inc"
#include "weights/classic.inc"
#include "weights/eight.inc"
#include "weights/finisher_6.inc"
#include "weights/narrow.inc"
#include "weights/no_capture_6.inc"
#include "weights/proof_size_eight.inc"
#include "weights/proof_size_six.inc"
#include "weights/standard_7.inc"
#include "weights/standard_8.inc"
#include "weights/standard_wide.inc"
#include "weights/twelve.inc"
#include "weights/variants.inc"

/* Sets of rule sets, as a bit for each. */
#define ALL_RULES ((1U << TRAINED_RULE_SETS) - 1)
#define EVERY_ENDING(base) (0x1111U << (base))
#define CLASSIC_RULES                                                                              \
    (1U << KALAH_STANDARD | 1U << KALAH_STANDARD_STUCK | 1U << KALAH_EMPTY_CAPTURE |               \
     1U << KALAH_EMPTY_CAPTURE_STUCK)

/* The first that serves a game is used. A network plays better the fewer games it learns. So the
 * wide standard boards of university courses (docs/courses.md) have their own, as do two rule sets
 * on six pits that the shared networks find hard. */
/* clang-format off */
#define FOR_EACH_NETWORK(ROW)                                                                      \
    ROW(finisher_6,    6,  6, 1U << KALAH_STANDARD_FINISHER)                                       \
    ROW(no_capture_6,  6,  6, 1U << KALAH_NO_CAPTURE)                                              \
    ROW(standard_7,    7,  7, 1U << KALAH_STANDARD)                                                \
    ROW(standard_8,    8,  8, 1U << KALAH_STANDARD)                                                \
    ROW(standard_wide, 9, 12, 1U << KALAH_STANDARD)                                                \
    ROW(narrow,        1,  5, ALL_RULES)                                                           \
    ROW(classic,       6,  6, CLASSIC_RULES)                                                       \
    ROW(avalanche,     6,  6, EVERY_ENDING(KALAH_AVALANCHE))                                       \
    ROW(variants,      6,  6, ALL_RULES - CLASSIC_RULES - EVERY_ENDING(KALAH_AVALANCHE))           \
    ROW(eight,         7,  8, ALL_RULES)                                                           \
    ROW(twelve,        9, 12, ALL_RULES)
/* clang-format on */

#define LIST(name, fewest, most, rules) {#name, fewest, most, rules, name##_l1, name##_heads},
const trained_network kalah_networks[NETWORKS] = {FOR_EACH_NETWORK(LIST)};
const trained_network kalah_proof_size_networks[PROOF_SIZE_NETWORKS] = {
    LIST(proof_size_six, 1, 6, ALL_RULES) LIST(proof_size_eight, 7, 8, ALL_RULES)};

/* Networks only guide the searches. A borrowed head plays less well, but proves the same values. */
static kalah_rules nearest_trained(kalah_rules rules)
{
    return rules < TRAINED_RULE_SETS ? rules
                                     : KALAH_WITH_ENDING(KALAH_STANDARD, KALAH_ENDING_OF(rules));
}

const trained_network *kalah_network_for(kalah_rules rules, int pits)
{
    const trained_network *trained = kalah_networks;
    while (!serves_game(trained, nearest_trained(rules), pits))
        trained++;
    return trained;
}

void kalah_network_init(network *net, const trained_network *trained, kalah_rules rules)
{
    net->l1 = trained->l1;
    net->head = &trained->heads[head_index(trained, nearest_trained(rules))];
    net->inputs = input_count(trained);
    for (int count = 0; count <= UINT8_MAX; count++)
        net->row_offset[count] = (uint16_t)(row_for_count(count) * NETWORK_L1);
    for (int unit = 0; unit < NETWORK_L2; unit++)
        for (int i = 0; i < NETWORK_L1; i++)
            net->l2_as_words[unit][i] = net->l2_by_pair[i / 2][unit][i % 2] =
                (int16_t)net->head->l2[unit][i];
}
