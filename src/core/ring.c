#include "ring.h"

#include "rules.h"

/* Gives the cell of the last stone. */
static uint8_t sow(uint8_t pits, uint8_t *cell, uint8_t at)
{
    uint8_t *place = cell + at;
    uint8_t hand = *place;
    uint8_t last = (uint8_t)(pits + pits);
    *place = 0;
    do {
        if (at == last) {
            at = 0;
            place = cell;
        } else {
            at++;
            place++;
        }
        ++*place;
    } while (--hand);
    return at;
}

static bool is_empty(uint8_t pits, const uint8_t *row)
{
    do {
        if (*row)
            return false;
        row++;
    } while (--pits);
    return true;
}

uint8_t kalah_ring_move(uint8_t pits, uint8_t *cell, uint8_t from, uint8_t rules)
{
    uint8_t *gain = cell + pits;
    *gain = 0;
    do {
        from = sow(pits, cell, from);
    } while (rules == KALAH_AVALANCHE && from != pits && cell[from] > 1);

    if (from < pits && cell[from] == 1 && rules < KALAH_NO_CAPTURE) {
        uint8_t *opposite = gain + (uint8_t)(pits - from);
        if (*opposite || rules == KALAH_EMPTY_CAPTURE) {
            *gain += (uint8_t)(*opposite + 1);
            *opposite = 0;
            cell[from] = 0;
            if (is_empty(pits, gain + 1))
                return RING_GAME_OVER;
        }
    }
    if (is_empty(pits, cell))
        return RING_GAME_OVER;
    return from == pits ? RING_EXTRA_TURN : RING_NEXT_TURN;
}

void kalah_ring_turn(uint8_t pits, uint8_t *cell)
{
    uint8_t *other = cell + pits;
    do {
        uint8_t stones = *cell;
        *cell++ = *++other;
        *other = stones;
    } while (--pits);
}

int kalah_ring_balance(uint8_t pits, const uint8_t *cell)
{
    return (int)kalah_row_stones(cell, pits) - (int)kalah_row_stones(cell + pits + 1, pits);
}

int kalah_ring_evaluate(uint8_t pits, const uint8_t *cell)
{
    return kalah_ring_balance(pits, cell);
}
