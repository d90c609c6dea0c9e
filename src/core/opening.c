/* A small opening book. The kalahs do not change which move is best, so it keeps only the pits. */
#include <kalah/search.h>

#include "rules.h"

/* An entry is the pit to sow, and then a byte for each pit of a row: the mover's stones in the high
 * four bits, and the opponent's in the low four. A pit of 0 ends the book. */
#define BOOK_PITS 6
static const uint8_t book[] = {
#include "opening.inc"
    0};

static bool has_counts(const uint8_t *counts, const kalah_count *cell)
{
    uint8_t left = BOOK_PITS;
    do {
        if (*cell != *counts >> 4 || cell[BOOK_PITS + 1] != (*counts & 15))
            return false;
        cell++;
        counts++;
    } while (--left);
    return true;
}

int kalah_opening_move(const kalah_position *position)
{
    kalah_count cell[2 * BOOK_PITS + 1];
    if (kalah_check_in_play(position) != KALAH_OK || position->pits != BOOK_PITS ||
        position->rules != KALAH_STANDARD)
        return 0;
    kalah_load_ring(position, cell);
    const uint8_t *entry = book;
    while (*entry && !has_counts(entry + 1, cell))
        entry += 1 + BOOK_PITS;
    return *entry;
}
