/* The trained costs, which bench/train/run writes, and the boards that each policy serves. */
#include "policy.h"

static const policy policies[POLICIES] = {
#include "weights/policy.inc"
};

const policy *kalah_policy_for(const game_variant *variant)
{
    enum { STANDARD, EMPTY_CAPTURE, WITHOUT_CAPTURE, FINISHER };
    const rule_set *rule = &variant->rule;
    const int kind = rule->leftover_sign < 0 ? FINISHER
                     : !has_captures(rule)   ? WITHOUT_CAPTURE
                     : is_capture(rule, 0)   ? EMPTY_CAPTURE
                                             : STANDARD;
    return &policies[variant->pits > 6 ? POLICY_KINDS + kind : kind];
}
