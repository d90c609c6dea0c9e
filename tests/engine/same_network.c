#include "same_network.h"

#include "../../src/game/split_mix.h"

#include <string.h>

#define INPUTS_TRIED 100

static int differences_of(const kernels *tried, const trained_network *trained, kalah_rules rules)
{
    static network net;
    kalah_network_init(&net, trained, rules);
    uint64_t seed = rules;
    int differences = 0;
    for (int i = 0; i < INPUTS_TRIED; i++) {
        uint8_t counts[NETWORK_MOST_INPUTS];
        for (int input = 0; input < NETWORK_MOST_INPUTS; input++)
            counts[input] = (uint8_t)(next_random(&seed) % (2U << i % 8));
        network_result found = tried->run_network(&net, counts);
        network_result plain = kalah_plain_kernels()->run_network(&net, counts);
        differences += found.value != plain.value || found.error != plain.error;
    }
    return differences;
}

/* Every first-layer sum is as high as it can be. The second layer's are too, or else as low. */
static int differences_at_the_limits(const kernels *tried)
{
    static network_row l1[NETWORK_MOST_INPUTS * NETWORK_ROWS_PER_INPUT];
    static network_head head;
    memset(l1, 2 * NETWORK_L1_ONE - 1, sizeof l1);
    memset(head.l1_bias, UINT8_MAX, sizeof head.l1_bias);
    for (int unit = 0; unit < NETWORK_L2; unit++) {
        memset(head.l2[unit], unit % 3 ? INT8_MAX : -INT8_MAX, sizeof head.l2[unit]);
        head.l2_bias[unit] = 32 * NETWORK_L2_ONE * NETWORK_L1_ONE;
        head.out[NETWORK_VALUE][unit] = 16 * NETWORK_OUT_ONE;
        head.out[NETWORK_ERROR][unit] = -16 * NETWORK_OUT_ONE;
    }
    const trained_network extreme = {"", 1, KALAH_MAX_PITS, 1, (const network_row *)l1, &head};
    return differences_of(tried, &extreme, KALAH_STANDARD);
}

int count_network_differences(const kernels *tried)
{
    int differences = differences_at_the_limits(tried);
    for (const trained_network *net = kalah_networks; net < kalah_networks + NETWORKS; net++)
        for (int rules = 0; rules < TRAINED_RULE_SETS; rules++)
            if (serves_rules(net, (kalah_rules)rules))
                differences += differences_of(tried, net, (kalah_rules)rules);
    return differences;
}
