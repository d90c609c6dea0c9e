/* The reply policy: a linear model that scores a move by how small a proof it will leave. Higher is
 * smaller. It has a weight for each pit's count, and for how far the proof still has to go. It is
 * rougher than proof_size.h and ten times as quick, so it picks the replies of
 * solve/pick_all_node.h. bench/train/policy.c says how it is trained. */
#ifndef KALAH_ENGINE_EVAL_POLICY_H
#define KALAH_ENGINE_EVAL_POLICY_H

#include "../board/packed.h"

/* Larger numbers share the last weight. */
#define POLICY_STEPS 24

/* A row of weights is for one of these. Pits count back from the kalah, so that widths can share.
 */
enum {
    POLICY_OWN_PIT,
    POLICY_OTHER_PIT = POLICY_OWN_PIT + PACKED_PITS,
    POLICY_ABOVE_TABLE =
        POLICY_OTHER_PIT + PACKED_PITS, /* stones more than the endgame table covers */
    POLICY_TO_BANK,                     /* stones that the mover has yet to bank */
    POLICY_SOWN_PIT,                    /* or PACKED_PITS, for an extra turn */
    POLICY_ROWS
};

typedef int16_t policy_weights[POLICY_ROWS][POLICY_STEPS];

/* There are eight sets of weights: for standard, empty-capture, no-capture and +finisher, each on
 * up to six pits and on seven or eight. */
#define POLICY_KINDS 4
#define POLICY_SETS (2 * POLICY_KINDS)
extern const policy_weights kalah_policy_weights[POLICY_SETS];
int kalah_policy_set(const game_variant *variant);

/* The weights, made ready for one width: by a pit's index, and any count. */
typedef struct policy_table {
    int16_t weight[POLICY_ROWS][KALAH_MAX_STONES + 1];
} policy_table;

void kalah_policy_init(policy_table *table, const game_variant *variant,
                       const policy_weights weights);

/* How far a proof has to go, before the move. */
typedef struct proof_distance {
    int stones_above_table, stones_to_bank;
} proof_distance;

static inline int policy_score_of_pit(const policy_table *table, uint64_t own, uint64_t other,
                                      int pit)
{
    return table->weight[POLICY_OWN_PIT + pit][row_pit(own, pit)] +
           table->weight[POLICY_OTHER_PIT + pit][row_pit(other, pit)];
}

/* The rows are as the move's maker sees them. */
static inline int policy_score_of_rows(const policy_table *table, const game_variant *variant,
                                       uint64_t own, uint64_t other)
{
    int score = 0;
    for (int pit = 0; pit < 6; pit++)
        score += policy_score_of_pit(table, own, other, pit);
    if (variant->pits > 6)
        score +=
            policy_score_of_pit(table, own, other, 6) + policy_score_of_pit(table, own, other, 7);
    return score;
}

static inline int left_after(int distance, int gain)
{
    return distance > gain ? distance - gain : 0;
}

/* The score of a move that leaves the game in play. */
static inline int policy_score(const policy_table *table, const game_variant *variant,
                               proof_distance to_go, sown_rows after, int pit)
{
    return policy_score_of_rows(table, variant, after.own, after.other) +
           table->weight[POLICY_ABOVE_TABLE][left_after(to_go.stones_above_table, after.gain)] +
           table->weight[POLICY_TO_BANK][left_after(to_go.stones_to_bank, after.gain)] +
           table->weight[POLICY_SOWN_PIT][after.extra_turn ? PACKED_PITS : variant->pits - 1 - pit];
}

#endif
