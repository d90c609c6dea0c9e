/* What position.c offers to the core's other files. Private to the core. */
#ifndef KALAH_CORE_RULES_H
#define KALAH_CORE_RULES_H

#include <kalah/position.h>

/* KALAH_OK if some move can be made, or if `pit` can be sown; otherwise the reason. These two
 * accept a null or invalid position. The other calls here need a valid one. */
kalah_status kalah_check_in_play(const kalah_position *position);
kalah_status kalah_check_move(const kalah_position *position, int pit);

/* The stones in one side's pits. */
unsigned kalah_row_stones(uint8_t side, const kalah_position *position);

/* Whether the game would still be in play with `side` to move. */
bool kalah_is_in_play(uint8_t side, const kalah_position *position);

/* The kalah of the side to move minus the other kalah. After the game, that side is South. */
int kalah_lead(const kalah_position *position);

/* Fills a ring from a game in play. */
void kalah_load_ring(const kalah_position *position, kalah_count *cell);

/* Gives stones that were left in one side's row to the kalah that the ending says, if any. */
void kalah_award_leftovers(uint8_t side, kalah_position *position, kalah_count stones);

/* Ends the game, with its final sweep. */
void kalah_sweep(kalah_position *position);

#endif
