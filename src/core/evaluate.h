/* Static evaluation, for the side that has just moved: the stones that its move gained, plus the
 * worth of its row, less that of the opponent's. Scores are in quarter stones (KALAH_SEARCH_STONE).
 * `cell` is the ring after the move. Private to the core.
 *
 * A row's worth is a sum of trained weights: one for each pit that has stones, by their count, and
 * one for the pattern of such pits. weights/weigh.c adds them up plainly, for any set. evaluate.c
 * unrolls the sum for the default set. */
#ifndef KALAH_CORE_EVALUATE_H
#define KALAH_CORE_EVALUATE_H

#include "rule_set.h"

#include <kalah/search.h>

/* A set's table starts with three lists of patterns. A pattern has a bit for each of the six pits
 * nearest the kalah, and any further pits share the lowest bit. The row that has just moved is
 * fed if the opponent's last pit has enough stones to sow into it. It uses the first list if it is
 * unfed, and otherwise the second. The opponent's row uses the third. */
#define PATTERN_PITS 6
#define PATTERNS 64
#define UNFED_PATTERNS 0
#define FED_PATTERNS 64
#define OPPONENT_PATTERNS 128
#define FEEDING_STONES 2

/* Then come the pits of the row that has just moved, and those of the other. A count of stones too
 * large for a pit's weights is taken modulo their number. */
#define WEIGHTS_PER_PIT 32
#define PIT_OFFSET(pit) (3 * PATTERNS + (pit)*WEIGHTS_PER_PIT)
#define TABLE_SIZE(pits) PIT_OFFSET(2 * (pits))

/* The endings in which a side does not keep the stones left in its row. Under these, weights that
 * were trained for the usual ending play best at half their worth. */
#define ROW_IS_NOT_KEPT (LEFTOVERS_TO_OTHER | LEFTOVERS_TO_NOBODY)

/* What an extra turn is worth, where the search cannot follow it. */
#define EXTRA_TURN_STONES 2

struct kalah_weights {
    /* Always kalah_weigh(). It is a pointer so that a program with no set need not link it. */
    int (*weigh)(const kalah_search_walk *game, const kalah_count *cell,
                 const kalah_weights *weights);
    const int8_t *table;
    uint8_t pits;
    uint8_t halved_under; /* a rule set with any of these flags halves the rows' worth */
};

/* The default estimate, with the opponent to move. Of `game`, it reads `pits` and `flags`. */
int kalah_evaluate(const kalah_search_walk *game, const kalah_count *cell);

/* The same, for six pits and none of the flags ROW_IS_NOT_KEPT. */
int kalah_evaluate_six_pits(const kalah_count *cell);

/* The estimate by a set of weights. A set for another width gives the default estimate. */
int kalah_weigh(const kalah_search_walk *game, const kalah_count *cell,
                const kalah_weights *weights);

/* The true score of a move that ended the game. */
int kalah_final_score(uint8_t pits, const kalah_count *cell, uint8_t flags);

#endif
