/* What a move is worth to the side that made it: its gain, and all that is still to be gained.
 * Private to the core. `cell` is the ring as the move left it. */
#ifndef KALAH_CORE_EVALUATE_H
#define KALAH_CORE_EVALUATE_H

#include "rule_set.h"

#include <kalah/search.h>

/* The trained weights are for this board, and for pits of fewer stones than this. */
#define WEIGHED_PITS 6
#define WEIGHED_STONES 32

/* An estimate, with the opponent to move. Much of a row's worth is that its owner keeps it at the
 * end, so the second discounts that. The choice is a macro to spare a Z80 an argument. */
int kalah_evaluate(uint8_t pits, const uint8_t *cell);
int kalah_evaluate_unkept(uint8_t pits, const uint8_t *cell);
#define EVALUATE(pits, cell, rules)                                                                \
    (OWNER_KEEPS_THE_REST(rules) ? kalah_evaluate(pits, cell) : kalah_evaluate_unkept(pits, cell))

/* What to add to that estimate after an extra turn. */
#define WORTH_OF_A_TURN (2 * KALAH_SEARCH_STONE)

/* The true score of a move that ended the game. */
int kalah_final_score(uint8_t pits, const uint8_t *cell, uint8_t rules);

#endif
