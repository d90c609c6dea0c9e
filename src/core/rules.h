/* The rules on positions that are known to be sound. Private to the core. */
#ifndef KALAH_CORE_RULES_H
#define KALAH_CORE_RULES_H

#include <kalah/position.h>

/* The stones in the first `pits` pits of a row. */
unsigned kalah_row_stones(const uint8_t *row, uint8_t pits);

/* Ends the game if either row is empty. */
void kalah_finish_if_over(kalah_position *position);

/* Why `pit` cannot be sown, if so. The position may be null or nonsense. */
kalah_status kalah_check_move(const kalah_position *position, int pit);

#endif
