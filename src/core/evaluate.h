/* Static evaluation, for the side that has just moved: the stones that its move gained, plus an
 * estimate of those it will gain later, less the opponent's. Scores are in quarter stones
 * (KALAH_SEARCH_STONE). `cell` is the ring after the move. Private to the core. */
#ifndef KALAH_CORE_EVALUATE_H
#define KALAH_CORE_EVALUATE_H

#include "rule_set.h"

#include <kalah/search.h>

/* The trained weights are for this board, and for pits of fewer stones than this. */
#define WEIGHED_PITS 6
#define WEIGHED_STONES 32

/* An estimate, with the opponent to move. It depends on no rule of sowing or capture, so a new
 * rule set needs no change here. */
int kalah_evaluate(uint8_t pits, const kalah_count *cell);

/* The same, with the rows at half their worth. That is for endings in which a side does not keep
 * the stones left in its row. */
int kalah_evaluate_discounted(uint8_t pits, const kalah_count *cell);

/* Chooses between those two. As a macro it saves a Z80 from passing a third argument. */
#define EVALUATE(pits, cell, flags)                                                                \
    ((flags) & (LEFTOVERS_TO_OTHER | LEFTOVERS_TO_NOBODY) ? kalah_evaluate_discounted(pits, cell)  \
                                                          : kalah_evaluate(pits, cell))

/* What to add to that estimate after an extra turn. */
#define EXTRA_TURN_BONUS (2 * KALAH_SEARCH_STONE)

/* The true score of a move that ended the game. */
int kalah_final_score(uint8_t pits, const kalah_count *cell, uint8_t flags);

#endif
