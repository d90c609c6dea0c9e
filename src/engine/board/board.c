/* The tables that follow from a rule set and a width. Keys are ranks in the combinatorial number
 * system, so while they fit they are a perfect hash: no two boards share one. */
#include "board.h"

#include <string.h>

rule_set kalah_rule_set(kalah_rules rules)
{
    const unsigned flags = kalah_rule_flags((uint8_t)rules);
    return (rule_set){
        .flags = flags,
        .least_opposite = flags & CAPTURES ? (int)(flags & LEAST_OPPOSITE_MASK) : NO_CAPTURE,
        .leftover_sign = flags & LEFTOVERS_TO_NOBODY  ? 0
                         : flags & LEFTOVERS_TO_OTHER ? -1
                                                      : 1,
        .value_step = flags & LEFTOVERS_TO_NOBODY ? 1 : 2,
    };
}

/* The flags that packed.h and the endgame builder implement. A rule set with any other flag gets
 * general boards. So within the engine, a new rule need only be written in movegen.c. */
#define PACKED_FLAGS                                                                               \
    (CAPTURES | LEAST_OPPOSITE_MASK | RELAY_SOWING | ENDS_WHEN_STUCK | LEFTOVERS_TO_OTHER |        \
     LEFTOVERS_TO_NOBODY)

/* The endgame builder assumes that a move which goes round the board into an empty pit captures,
 * since it has just sown a stone opposite. That is false if a capture needs more than one. */
#define PACKED_MOST_OPPOSITE 1

bool kalah_is_packed(kalah_rules rules, int pits)
{
    const unsigned flags = kalah_rule_flags((uint8_t)rules);
    const bool relays_and_captures = flags & RELAY_SOWING && flags & CAPTURES;
    return pits <= PACKED_PITS && !(flags & ~PACKED_FLAGS) && !relays_and_captures &&
           (flags & LEAST_OPPOSITE_MASK) <= PACKED_MOST_OPPOSITE;
}

/* rank_term[i][sum] counts the ways to fill i + 1 pits with fewer than `sum` stones. */
static void fill_rank_terms(game_variant *variant)
{
    int cells = variant->packed ? variant->pits : 2 * variant->pits;
    memset(variant->rank_term, 0, PACKED_PITS * sizeof variant->rank_term[0]);
    for (int i = 0; i < cells; i++) {
        variant->rank_term[i][0] = 0;
        for (int sum = 1; sum <= PACKED_STONES; sum++)
            variant->rank_term[i][sum] =
                variant->rank_term[i][sum - 1] + (i ? variant->rank_term[i - 1][sum] : 1);
    }

    uint64_t ranks = (uint64_t)1 << (variant->packed ? ROW_KEY_BITS : KEY_BITS);
    variant->key_stones = 0;
    while (variant->key_stones < PACKED_STONES - 1 &&
           variant->rank_term[cells - 1][variant->key_stones + 2] <= ranks)
        variant->key_stones++;
}

/* Each entry is the one before, with one more stone sown. */
static void fill_deltas(game_variant *variant, int place)
{
    int pits = variant->pits;
    int at = place; /* own pits, then the kalah, then the other row */
    sowing_delta next = {0};
    uint64_t *const sown_row = place < pits ? &next.own : &next.other;
    variant->delta[place][0] = next;
    for (int stones = 1; stones <= PACKED_STONES; stones++) {
        at = at == 2 * pits ? 0 : at + 1;
        *sown_row -= (uint64_t)1 << 8 * (place % (pits + 1));
        next.last_place = (uint8_t)at;
        next.last_shift = (uint8_t)(8 * (at < pits ? at : at == pits ? 0 : at - pits - 1));
        next.last = LAST_PLAIN;
        next.least_opposite = NO_CAPTURE;
        if (at < pits) {
            next.own += (uint64_t)1 << 8 * at;
            if (has_captures(&variant->rule)) {
                next.last = (uint8_t)at;
                next.facing_shift = (uint8_t)(8 * (pits - 1 - at));
                next.least_opposite = (uint16_t)variant->rule.least_opposite;
            }
        } else if (at == pits) {
            next.banked++;
            next.last = LAST_IN_KALAH;
        } else {
            next.other += (uint64_t)1 << 8 * (at - pits - 1);
            next.passed++;
        }
        variant->delta[place][stones] = next;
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

static void init(game_variant *variant, kalah_rules rules, int pits, bool packed)
{
    variant->rules = rules;
    variant->rule = kalah_rule_set(rules);
    variant->pits = pits;
    variant->packed = packed;
    fill_rank_terms(variant);
    if (!variant->packed)
        fill_ring(&variant->ring, pits);
    variant->extra_turn_counts = UINT64_MAX;
    for (int pit = 0; variant->packed && pit < pits; pit++) {
        fill_deltas(variant, pit);
        if (has_relay(&variant->rule))
            fill_deltas(variant, pits + 1 + pit);
        variant->extra_turn_counts = variant->extra_turn_counts << 8 | (uint64_t)(pit + 1);
    }
}

void kalah_variant_init(game_variant *variant, kalah_rules rules, int pits)
{
    init(variant, rules, pits, kalah_is_packed(rules, pits));
}

void kalah_general_variant_init(game_variant *variant, kalah_rules rules, int pits)
{
    init(variant, rules, pits, false);
}

node kalah_node_of(const game_variant *variant, const kalah_position *position)
{
    node result;
    memset(&result, 0, sizeof result);
    for (int side = 0; side < 2; side++) {
        const kalah_count *row = position->pit[position->to_move ^ side];
        for (int pit = 0; pit < variant->pits; pit++) {
            result.stones[side] = (uint16_t)(result.stones[side] + row[pit]);
            if (variant->packed)
                result.board.row[side] |= (uint64_t)row[pit] << 8 * pit;
            else
                result.board.pit[side][pit] = row[pit];
        }
    }
    compute_key(variant, &result);
    return result;
}

/* It reads pits and not words, so that the hash does not depend on the byte order. */
static uint64_t hash_of_row(const board_rows *rows, int side, uint64_t multiplier)
{
    uint64_t hash = 0;
    for (int first = 0; first < KALAH_MAX_PITS; first += 4) {
        for (int i = 0; i < 4; i++)
            hash ^= (uint64_t)rows->pit[side][first + i] << 16 * i;
        hash *= multiplier;
        hash ^= hash >> 32;
    }
    return hash * multiplier >> (64 - KEY_BITS);
}

uint64_t kalah_general_key(const game_variant *variant, const node *board)
{
    if (stones_of(board) > variant->key_stones)
        return (hash_of_row(&board->board, 0, 0x9e3779b97f4a7c15) ^
                hash_of_row(&board->board, 1, 0xbf58476d1ce4e5b9)) |
               INEXACT_KEY;
    int sum = 0;
    uint64_t rank = 0;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < variant->pits; pit++) {
            sum += board->board.pit[side][pit];
            rank += variant->rank_term[side * variant->pits + pit][sum];
        }
    }
    return rank;
}
