#include "print.h"

#include "../common.h"

#define PRINT_ARRAY(values)                                                                        \
    do {                                                                                           \
        for (size_t at = 0; at < COUNT_OF(values); at++)                                           \
            printf("%c%ld", at ? ',' : '{', (long)(values)[at]);                                   \
        puts("},");                                                                                \
    } while (0)

static void print_head(const network_head *head)
{
    puts("{");
    PRINT_ARRAY(head->l1_bias);
    puts("{");
    for (int unit = 0; unit < NETWORK_L2; unit++)
        PRINT_ARRAY(head->l2[unit]);
    puts("},");
    PRINT_ARRAY(head->l2_bias);
    puts("{");
    for (int output = 0; output < NETWORK_OUTPUTS; output++)
        PRINT_ARRAY(head->out[output]);
    puts("},");
    PRINT_ARRAY(head->out_bias);
    puts("{0}},");
}

void print_network(const trained_network *trained)
{
    puts("/* Made by bench/train/run, in the order of network.h. Do not edit. */");
    printf("ALIGNED static const network_row %s_l1[] = {\n", trained->name);
    for (int row = 0; row < input_count(trained) * NETWORK_ROWS_PER_INPUT; row++)
        PRINT_ARRAY(trained->l1[row]);
    printf("};\nALIGNED static const network_head %s_heads[] = {\n", trained->name);
    for (int head = 0; head < head_index(trained, RULE_SETS); head++)
        print_head(&trained->heads[head]);
    puts("};");
}
