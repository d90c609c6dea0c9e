/* The reply policy: a linear model that gives a move a cost, which is lower if the move will leave
 * a smaller proof. It is rougher than proof_size.h and far quicker, so it picks the replies of
 * solve/all_node.h. bench/train/policy.c says how it is trained.
 *
 * A move has a number of features, and each selects one of 16 costs of a byte. So a vector
 * instruction can look up or add a cost for many moves at once. The sum is a signed byte too. Costs
 * are small enough that it seldom wraps round, and if it does, only a poorer move is chosen. */
#ifndef KALAH_ENGINE_EVAL_POLICY_H
#define KALAH_ENGINE_EVAL_POLICY_H

#include "../board/packed.h"

/* A feature's number is its bucket, but larger numbers share the last. */
#define POLICY_BUCKETS 16

/* The features. All describe the board after the move, as its maker sees it. Pits count back from
 * the kalah, so that widths can share costs. */
enum {
    POLICY_OWN_PIT,
    POLICY_OTHER_PIT = POLICY_OWN_PIT + PACKED_PITS,
    POLICY_ABOVE_TABLE = POLICY_OTHER_PIT + PACKED_PITS, /* see proof_distance */
    POLICY_TO_BANK,
    POLICY_NEARER_END, /* the smaller of those two */
    POLICY_GAIN,
    POLICY_SOWN_PIT, /* or PACKED_PITS, for an extra turn */
    POLICY_OWN_EMPTY_PITS,
    POLICY_OTHER_EMPTY_PITS,
    POLICY_OWN_EXTRA_TURNS,
    POLICY_OTHER_EXTRA_TURNS,
    POLICY_FEATURES
};

typedef struct stage_costs {
    int8_t of[POLICY_FEATURES][POLICY_BUCKETS];
} stage_costs;

/* A policy has separate costs for each stage, by how much is left to bank: see stage_of(). */
#define POLICY_STAGES 4

typedef struct policy {
    stage_costs stage[POLICY_STAGES];
} policy;

/* There are eight policies: for standard, empty-capture, no-capture and +finisher, each on up to
 * six pits and on seven or eight. */
#define POLICY_KINDS 4
#define POLICIES (2 * POLICY_KINDS)
const policy *kalah_policy_for(const game_variant *variant);

/* How far a line of a proof is from its two possible ends. */
typedef struct proof_distance {
    int stones_above_table; /* the board's stones, less the most that the endgame table covers */
    int to_bank; /* the stones that the replying player must bank to be sure of the proof */
} proof_distance;

static inline proof_distance distance_after(proof_distance before, int gain)
{
    return (proof_distance){before.stones_above_table > gain ? before.stones_above_table - gain : 0,
                            before.to_bank > gain ? before.to_bank - gain : 0};
}

static inline int stage_of(proof_distance distance)
{
    return (distance.to_bank > 2) + (distance.to_bank > 4) + (distance.to_bank > 7);
}

static inline int bucket_of(unsigned number)
{
    return number < POLICY_BUCKETS ? (int)number : POLICY_BUCKETS - 1;
}

/* Writes each feature's bucket for the move from the pit at `index`, but for pits that the board
 * lacks. */
static inline void read_move_features(const game_variant *variant, proof_distance before,
                                      sown_rows after, int index, int *feature)
{
    for (int pit = 0, back = variant->pits - 1; back >= 0; pit++, back--) {
        feature[POLICY_OWN_PIT + back] = bucket_of(row_pit(after.own, pit));
        feature[POLICY_OTHER_PIT + back] = bucket_of(row_pit(after.other, pit));
    }
    const proof_distance left = distance_after(before, after.gain);
    const int above = bucket_of((unsigned)left.stones_above_table),
              to_bank = bucket_of((unsigned)left.to_bank);
    feature[POLICY_ABOVE_TABLE] = above;
    feature[POLICY_TO_BANK] = to_bank;
    feature[POLICY_NEARER_END] = above < to_bank ? above : to_bank;
    feature[POLICY_GAIN] = bucket_of((unsigned)after.gain);
    feature[POLICY_SOWN_PIT] = after.extra_turn ? PACKED_PITS : variant->pits - 1 - index;
    feature[POLICY_OWN_EMPTY_PITS] = variant->pits - count_pits(filled_pits(after.own));
    feature[POLICY_OTHER_EMPTY_PITS] = variant->pits - count_pits(filled_pits(after.other));
    feature[POLICY_OWN_EXTRA_TURNS] = count_pits(extra_turn_pits(variant, after.own));
    feature[POLICY_OTHER_EXTRA_TURNS] = count_pits(extra_turn_pits(variant, after.other));
}

#endif
