/* The names that each kalah_numbering gives to the pits of the side to move. Letters count as the
 * numbers from 1. */
#ifndef KALAH_GAME_NUMBERING_H
#define KALAH_GAME_NUMBERING_H

#include <kalah/record.h>

#define NUMBERINGS (KALAH_NUMBERING_LETTERS + 1)

/* What the mover's pit 1 is called. */
int kalah_first_label(kalah_numbering numbering, const kalah_position *position);

/* "the pits are 1 to 6", or "North's pits are 8 to 13". */
void kalah_describe_labels(kalah_numbering numbering, const kalah_position *position, char *text,
                           size_t size);

static inline const char *mover_name(const kalah_position *position)
{
    return position->to_move == KALAH_SOUTH ? "South" : "North";
}

#endif
