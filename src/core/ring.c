#include "ring.h"

#include "rule_set.h"

unsigned kalah_sum(uint8_t count, const uint8_t *cell)
{
    unsigned stones = 0;
    for (; count; count--)
        stones += *cell++;
    return stones;
}

/* Not a bool, which would cost a Z80 more. */
static uint8_t has_stones(uint8_t pits, const uint8_t *row)
{
    do {
        if (*row)
            break;
        row++;
    } while (--pits);
    return pits;
}

static uint8_t other_row_has_stones(uint8_t pits, const uint8_t *cell)
{
    return has_stones(pits, cell + pits + 1);
}

/* Takes the stone of `place`, which is `distance` short of the kalah, and those opposite. */
static void capture(uint8_t distance, uint8_t *place)
{
    *place = 0;
    place += distance;
    uint8_t taken = place[distance];
    place[distance] = 0;
    *place += (uint8_t)(taken + 1);
}

/* Sows cell `from` of a ring of `size` cells, and gives the cell of the last stone. */
static uint8_t sow_round(uint8_t from, uint8_t *place, uint8_t size)
{
    place += from;
    uint8_t room = (uint8_t)(size - from);
    uint8_t hand = *place;
    *place = 0;
    do {
        place++;
        if (!--room) {
            room = size;
            place -= room;
        }
        ++*place;
    } while (--hand);
    return (uint8_t)(size - room);
}

uint8_t kalah_ring_move(uint8_t at, uint8_t *cell, uint8_t pits, uint8_t rules)
{
    uint8_t *place = cell + at;
    uint8_t stones = *place;
    if (!stones) /* only in a damaged search */
        return RING_GAME_OVER;
    if (stones > (uint8_t)(pits + pits - at) || SOWS_IN_RELAY(rules)) {
        /* Every lap leaves a stone in the kalah, so an avalanche ends. It may empty either row. */
        do {
            at = sow_round(at, cell, (uint8_t)(pits + pits + 1));
            stones = cell[at];
        } while (SOWS_IN_RELAY(rules) && at != pits && stones != 1);
        if (SOWS_IN_RELAY(rules) && !ENDS_WHEN_STUCK(rules) && !other_row_has_stones(pits, cell))
            return RING_GAME_OVER;
    } else {
        /* Most moves stop short of the ring's end. */
        *place = 0;
        at += stones;
        do {
            place++;
            ++*place;
        } while (--stones);
        stones = *place;
    }

    /* Now `at` is the last stone's cell, and `stones` what it holds. */
    if (at < pits) {
        if (stones == 1 && !CAPTURES_NEVER(rules) &&
            (cell[(uint8_t)(pits + pits - at)] || CAPTURES_ALWAYS(rules)))
            capture((uint8_t)(pits - at), cell + at);
        else if (!ENDS_WHEN_STUCK(rules))
            return RING_NEXT_TURN;
        if (!other_row_has_stones(pits, cell))
            return RING_GAME_OVER;
    }
    /* Under +stuck, only the side that moves next needs stones. */
    if (!*cell && !has_stones(pits, cell) && (at == pits || !ENDS_WHEN_STUCK(rules)))
        return RING_GAME_OVER;
    if (at == pits)
        return RING_EXTRA_TURN;
    return RING_NEXT_TURN;
}

uint8_t *kalah_copy(uint8_t count, uint8_t *to, const uint8_t *from)
{
    const uint8_t *place = from;
    do
        *to++ = *place++;
    while (--count);
    return to;
}
