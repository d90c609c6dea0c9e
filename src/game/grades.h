/* What grades.c gives the rest of a review. */
#ifndef KALAH_GAME_GRADES_H
#define KALAH_GAME_GRADES_H

#include <kalah/review.h>

/* The side that the verdict's mover has at the end of the moves reviewed. */
static inline kalah_side final_seat(const kalah_verdict *verdict)
{
    return (kalah_side)(verdict->side ^ verdict->changes_seat);
}

kalah_slip kalah_slip_of(const kalah_verdict *verdict);

/* Turns a margin of South's into one of `side`'s, and back. It subtracts, since negating could give
 * -0. */
static inline double margin_for(int side, double margin)
{
    return side == KALAH_NORTH ? 0 - margin : margin;
}

#endif
