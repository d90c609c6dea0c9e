/* The trained weights, which bench/train/run writes, and the boards that each set serves. */
#include "policy.h"

#include <string.h>

const policy_weights kalah_policy_weights[POLICY_SETS] = {
#include "weights/policy.inc"
};

int kalah_policy_set(const game_variant *variant)
{
    enum { STANDARD, EMPTY_CAPTURE, WITHOUT_CAPTURE, FINISHER };
    const rule_set *rule = &variant->rule;
    const int kind = rule->leftover_sign < 0 ? FINISHER
                     : !has_captures(rule)   ? WITHOUT_CAPTURE
                     : is_capture(rule, 0)   ? EMPTY_CAPTURE
                                             : STANDARD;
    return variant->pits > 6 ? POLICY_KINDS + kind : kind;
}

static void spread(int16_t *to, const int16_t *from)
{
    for (int count = 0; count <= KALAH_MAX_STONES; count++)
        to[count] = from[count < POLICY_STEPS ? count : POLICY_STEPS - 1];
}

void kalah_policy_init(policy_table *table, const game_variant *variant,
                       const policy_weights weights)
{
    memset(table, 0, sizeof *table);
    for (int pit = 0, back = variant->pits - 1; back >= 0; pit++, back--) {
        spread(table->weight[POLICY_OWN_PIT + pit], weights[POLICY_OWN_PIT + back]);
        spread(table->weight[POLICY_OTHER_PIT + pit], weights[POLICY_OTHER_PIT + back]);
    }
    for (int row = POLICY_ABOVE_TABLE; row < POLICY_ROWS; row++)
        spread(table->weight[row], weights[row]);
}
