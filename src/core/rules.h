/* Parts of the rules that the core's files share. Private to the core. */
#ifndef KALAH_CORE_RULES_H
#define KALAH_CORE_RULES_H

#include <kalah/position.h>

/* Why no move can be made, or why `pit` cannot be sown, if so. The position may be null or
 * nonsense; for the other calls it must be sound. */
kalah_status kalah_check_in_play(const kalah_position *position);
kalah_status kalah_check_move(const kalah_position *position, int pit);

/* The stones in one side's pits. */
unsigned kalah_row_stones(uint8_t side, const kalah_position *position);

/* Whether the game would still be in play with `side` to move. */
bool kalah_goes_on(uint8_t side, const kalah_position *position);

/* The kalah of the side to move, or of South after the game, minus the other. */
int kalah_lead(const kalah_position *position);

/* Fills a ring from a game in play. */
void kalah_load_ring(const kalah_position *position, uint8_t *cell);

/* Gives stones that were left in one side's row to whomever the ending names. */
void kalah_bank_the_rest(uint8_t side, kalah_position *position, uint8_t stones);

/* Ends the game, with its final sweep. */
void kalah_sweep(kalah_position *position);

#endif
