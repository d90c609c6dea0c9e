/* The tables that follow from a rule set and a width. Keys are ranks in the combinatorial number
 * system, so they are a perfect hash: no two boards share one. */
#include "board.h"

#include <string.h>

#define RANK_CEILING ((uint64_t)1 << KEY_BITS)

/* An array of negative size stops the build: the core would play that rule set wrongly. The check
 * stands here because not every Z80 compiler can work it out. */
#define CHECK_ROW(base, name, sowing, capture)                                                     \
    typedef char                                                                                   \
        core_must_learn_##base[KALAH_WITH_ENDING(base, KALAH_ENDING_UNCOUNTED) <= LAST_RULE_SET && \
                                       SOWS_IN_RELAY(base) == ((sowing) == SOWING_RELAY) &&        \
                                       CAPTURES_WITH_PREY(base) ==                                 \
                                           ((capture) == CAPTURE_WITH_PREY) &&                     \
                                       CAPTURES_ALWAYS(base) == ((capture) == CAPTURE_ALWAYS) &&   \
                                       CAPTURES_NEVER(base) == ((capture) == CAPTURE_NEVER)        \
                                   ? 1                                                             \
                                   : -1];
FOR_EACH_BASE(CHECK_ROW) /* NOLINT(misc-redundant-expression): each row is constants */

#define PARTS_OF(base, name, sowing_of, capture_of)                                                \
    [base] = {.sowing = (sowing_of), .capture = (capture_of)},
static const rule_set bases[] = {FOR_EACH_BASE(PARTS_OF)};

static rule_set parts_of(kalah_rules rules)
{
    rule_set rule = bases[KALAH_BASE_OF(rules)];
    rule.ending = KALAH_ENDING_OF(rules);
    rule.value_step = rule.ending == KALAH_ENDING_UNCOUNTED ? 1 : 2;
    return rule;
}

bool kalah_is_packed(kalah_rules rules, int pits)
{
    return pits <= PACKED_PITS && parts_of(rules).sowing == SOWING_SINGLE;
}

/* rank_term[i][sum] counts the ways to fill i + 1 pits with fewer than `sum` stones. */
static void fill_rank_terms(geometry *shape)
{
    int cells = shape->packed ? shape->pits : 2 * shape->pits;
    memset(shape->rank_term, 0, PACKED_PITS * sizeof shape->rank_term[0]);
    for (int i = 0; i < cells; i++) {
        shape->rank_term[i][0] = 0;
        for (int sum = 1; sum <= KALAH_MAX_STONES; sum++) {
            uint64_t term = shape->rank_term[i][sum - 1] + (i ? shape->rank_term[i - 1][sum] : 1);
            shape->rank_term[i][sum] = term <= RANK_CEILING ? term : RANK_CEILING + 1;
        }
    }

    uint64_t ranks = shape->packed ? ROW_KEY_MASK + 1 : RANK_CEILING;
    shape->key_stones = KALAH_MAX_STONES - 1;
    while (shape->rank_term[cells - 1][shape->key_stones + 1] > ranks)
        shape->key_stones--;
}

/* Each entry is the one before, with one more stone sown. */
static void fill_deltas(geometry *shape, int pit)
{
    int pits = shape->pits;
    int at = pit; /* own pits, then the kalah, then the other row */
    sowing_delta next = {0};
    shape->delta[pit][0] = next;
    for (int stones = 1; stones <= KALAH_MAX_STONES; stones++) {
        at = at == 2 * pits ? 0 : at + 1;
        next.own -= (uint64_t)1 << 8 * pit;
        next.last = LAST_PLAIN;
        if (at < pits) {
            next.own += (uint64_t)1 << 8 * at;
            if (shape->rule.capture != CAPTURE_NEVER)
                next.last = (uint8_t)at;
        } else if (at == pits) {
            next.banked++;
            next.last = LAST_IN_KALAH;
        } else {
            next.other += (uint64_t)1 << 8 * (at - pits - 1);
            next.passed++;
        }
        shape->delta[pit][stones] = next;
    }
}

void kalah_geometry_init(geometry *shape, kalah_rules rules, int pits)
{
    shape->rules = rules;
    shape->rule = parts_of(rules);
    shape->pits = pits;
    shape->packed = kalah_is_packed(rules, pits);
    fill_rank_terms(shape);
    shape->extra_turn_counts = UINT64_MAX;
    for (int pit = 0; shape->packed && pit < pits; pit++) {
        fill_deltas(shape, pit);
        shape->extra_turn_counts = shape->extra_turn_counts << 8 | (uint64_t)(pit + 1);
    }
}

node kalah_node_of(const geometry *shape, const kalah_position *position)
{
    node result;
    memset(&result, 0, sizeof result);
    for (int side = 0; side < 2; side++) {
        const uint8_t *row = position->pit[position->to_move ^ side];
        for (int pit = 0; pit < shape->pits; pit++) {
            if (shape->packed)
                result.board.row[side] |= (uint64_t)row[pit] << 8 * pit;
            else
                result.board.pit[side][pit] = row[pit];
        }
    }
    if (shape->packed)
        kalah_compute_key_packed(shape, &result);
    else
        kalah_compute_key_general(shape, &result);
    return result;
}
