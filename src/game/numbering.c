#include "numbering.h"

#include <stdio.h>

const char *kalah_numbering_name(kalah_numbering numbering)
{
    static const char *const names[NUMBERINGS] = {"own", "from-zero", "continued", "ring",
                                                  "letters"};
    return (unsigned)numbering < NUMBERINGS ? names[numbering] : NULL;
}

static bool runs_on_to_north(kalah_numbering numbering)
{
    return numbering == KALAH_NUMBERING_CONTINUED || numbering == KALAH_NUMBERING_RING;
}

int kalah_first_label(kalah_numbering numbering, const kalah_position *position)
{
    if (runs_on_to_north(numbering) && position->to_move == KALAH_NORTH)
        return position->pits + 1 + (numbering == KALAH_NUMBERING_RING);
    return numbering == KALAH_NUMBERING_FROM_ZERO ? 0 : 1;
}

void kalah_describe_labels(kalah_numbering numbering, const kalah_position *position, char *text,
                           size_t size)
{
    int first = kalah_first_label(numbering, position), last = first + position->pits - 1;
    if (numbering == KALAH_NUMBERING_LETTERS)
        snprintf(text, size, "the pits are a to %c", 'a' + last - 1);
    else if (runs_on_to_north(numbering))
        snprintf(text, size, "%s's pits are %d to %d", mover_name(position), first, last);
    else
        snprintf(text, size, "the pits are %d to %d", first, last);
}
