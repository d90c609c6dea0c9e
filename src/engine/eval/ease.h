/* How easy a proof will be after a move, by a linear policy: a weight for each pit's count, and for
 * how far the proof then has to go. It is rougher than effort.h, and ten times as quick, so it
 * picks the solver's hasty replies. bench/train/ease.c says how it is learned. */
#ifndef KALAH_ENGINE_EVAL_EASE_H
#define KALAH_ENGINE_EVAL_EASE_H

#include "../board/packed.h"

/* Larger numbers share the last weight. */
#define EASE_STEPS 24

/* A row of weights is for one of these. Pits count back from the kalah, so that widths can share.
 */
enum {
    EASE_OWN_PIT,
    EASE_OTHER_PIT = EASE_OWN_PIT + PACKED_PITS,
    EASE_HEIGHT = EASE_OTHER_PIT + PACKED_PITS, /* stones more than the endgame table covers */
    EASE_NEED,                                  /* stones that the mover has yet to bank */
    EASE_SOWN_PIT,                              /* or PACKED_PITS, for an extra turn */
    EASE_ROWS
};

typedef int16_t ease_weights[EASE_ROWS][EASE_STEPS];

/* A set serves one way of capturing, or +finisher; on up to six pits, or on more. */
#define EASE_KINDS 4
#define EASE_SETS (2 * EASE_KINDS)
extern const ease_weights kalah_ease_weights[EASE_SETS];
int kalah_ease_set(const geometry *shape);

/* The weights, made ready for one width: by a pit's index, and any count. */
typedef struct ease_table {
    int16_t weight[EASE_ROWS][KALAH_MAX_STONES + 1];
} ease_table;

void kalah_ease_init(ease_table *table, const geometry *shape, const ease_weights weights);

/* How far a proof has to go, before the move. */
typedef struct proof_distance {
    int height, need;
} proof_distance;

static inline int ease_of_pit(const ease_table *table, uint64_t own, uint64_t other, int pit)
{
    return table->weight[EASE_OWN_PIT + pit][row_pit(own, pit)] +
           table->weight[EASE_OTHER_PIT + pit][row_pit(other, pit)];
}

/* The rows are as the move's maker sees them. */
static inline int ease_of_rows(const ease_table *table, const geometry *shape, uint64_t own,
                               uint64_t other)
{
    int ease = 0;
    for (int pit = 0; pit < 6; pit++)
        ease += ease_of_pit(table, own, other, pit);
    if (shape->pits > 6)
        ease += ease_of_pit(table, own, other, 6) + ease_of_pit(table, own, other, 7);
    return ease;
}

static inline int left_after(int distance, int gain)
{
    return distance > gain ? distance - gain : 0;
}

/* Of a move that leaves the game in play. */
static inline int ease_of(const ease_table *table, const geometry *shape, proof_distance to_go,
                          sown_rows after, int pit)
{
    return ease_of_rows(table, shape, after.own, after.other) +
           table->weight[EASE_HEIGHT][left_after(to_go.height, after.gain)] +
           table->weight[EASE_NEED][left_after(to_go.need, after.gain)] +
           table->weight[EASE_SOWN_PIT][after.extra_turn ? PACKED_PITS : shape->pits - 1 - pit];
}

#endif
