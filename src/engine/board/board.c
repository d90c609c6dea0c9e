/* The tables that follow from a rule set and a width. Keys are ranks in the combinatorial number
 * system, so while they fit they are a perfect hash: no two boards share one. */
#include "board.h"

#include <string.h>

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
        for (int sum = 1; sum <= KALAH_MAX_STONES; sum++)
            shape->rank_term[i][sum] =
                shape->rank_term[i][sum - 1] + (i ? shape->rank_term[i - 1][sum] : 1);
    }

    uint64_t ranks = (uint64_t)1 << (shape->packed ? ROW_KEY_BITS : KEY_BITS);
    shape->key_stones = 0;
    while (shape->key_stones < KALAH_MAX_STONES - 1 &&
           shape->rank_term[cells - 1][shape->key_stones + 2] <= ranks)
        shape->key_stones++;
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
        next.least_prey = UINT16_MAX;
        if (at < pits) {
            next.own += (uint64_t)1 << 8 * at;
            if (shape->rule.capture != CAPTURE_NEVER) {
                next.last = (uint8_t)at;
                next.last_shift = (uint8_t)(8 * at);
                next.facing_shift = (uint8_t)(8 * (pits - 1 - at));
                next.least_prey = shape->rule.capture == CAPTURE_WITH_PREY;
            }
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

static void fill_ring(ring_tables *ring, int pits)
{
    board_rows sown = {.word = {{0}}};
    for (int place = 0, at = 0; place < RING_PLACES; place++, at = at == 2 * pits ? 0 : at + 1) {
        ring->sown_before[place] = sown;
        ring->first_lap[place] = (uint8_t)at;
        if (at != pits)
            sown.pit[at > pits][at > pits ? at - pits - 1 : at]++;
    }
}

void kalah_geometry_init(geometry *shape, kalah_rules rules, int pits)
{
    shape->rules = rules;
    shape->rule = parts_of(rules);
    shape->pits = pits;
    shape->packed = kalah_is_packed(rules, pits);
    fill_rank_terms(shape);
    if (!shape->packed)
        fill_ring(&shape->ring, pits);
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
            result.stones[side] = (uint8_t)(result.stones[side] + row[pit]);
            if (shape->packed)
                result.board.row[side] |= (uint64_t)row[pit] << 8 * pit;
            else
                result.board.pit[side][pit] = row[pit];
        }
    }
    compute_key(shape, &result);
    return result;
}

node kalah_child_by_pit(const geometry *shape, const node *parent, int pit)
{
    node children[KALAH_MAX_PITS];
    int count = expand(shape, parent, children);
    while (count > 1 && children[count - 1].pit != pit)
        count--;
    return children[count - 1];
}
