#include "ring.h"

#include "rule_set.h"

unsigned kalah_sum(uint8_t count, const kalah_count *cell)
{
    unsigned stones = 0;
    for (; count; count--)
        stones += *cell++;
    return stones;
}

/* Nonzero if the row has stones. Converting that to a bool would be slower on a Z80. */
static uint8_t has_stones(uint8_t pits, const kalah_count *cell)
{
    const kalah_count *row = cell;
    do {
        if (*row)
            break;
        row++;
    } while (--pits);
    return pits;
}

static uint8_t other_row_has_stones(uint8_t pits, const kalah_count *cell)
{
    return has_stones(pits, cell + pits + 1);
}

/* Moves the last stone and those opposite to the kalah. `place` is `distance` cells before it. */
static void capture(uint8_t distance, kalah_count *place)
{
    *place = 0;
    place += distance;
    *place += (kalah_count)(place[distance] + 1);
    place[distance] = 0;
}

/* Sows cell `from` of a ring of `size` cells, and returns the cell of the last stone. */
static uint8_t sow_with_wrap(uint8_t from, kalah_count *cell, uint8_t size)
{
    uint8_t room = (uint8_t)(size - from);
    kalah_count hand;
    kalah_count *place = cell + from;
    hand = *place;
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

uint8_t kalah_ring_move(uint8_t at, kalah_count *cell, uint8_t pits, uint8_t flags)
{
    kalah_count stones;
    kalah_count *place = cell + at;
    stones = *place;
    if (!stones) /* only if the caller has corrupted its kalah_search */
        return RING_GAME_OVER;
    if ((uint8_t)(pits + pits - at) < stones || (flags & RELAY_SOWING)) {
        /* Every lap leaves a stone in the kalah, so a relay ends. It may empty either row. */
        do {
            at = sow_with_wrap(at, cell, (uint8_t)(pits + pits + 1));
            stones = cell[at];
        } while ((flags & RELAY_SOWING) && at != pits && stones != 1);
        if (at == pits && !(flags & ENDS_WHEN_STUCK) && !other_row_has_stones(pits, cell))
            return RING_GAME_OVER;
    } else {
        /* Most moves stop short of the ring's end. */
        *place = 0;
        at += (uint8_t)stones;
        do {
            place++;
            ++*place;
        } while (--stones);
        stones = *place;
    }

    /* Now `at` is the last stone's cell, and `stones` what it holds. */
    if (at < pits) {
        if (stones == 1 && (flags & CAPTURES) &&
            (uint8_t)(flags & LEAST_OPPOSITE_MASK) <= cell[(uint8_t)(pits + pits - at)])
            capture((uint8_t)(pits - at), cell + at);
        else if (!(flags & (ENDS_WHEN_STUCK | RELAY_SOWING)))
            return RING_NEXT_TURN; /* both rows still have stones */
        if (!other_row_has_stones(pits, cell))
            return RING_GAME_OVER;
    }
    /* Under +stuck, only the side that moves next needs stones. */
    if (!*cell && !has_stones(pits, cell) && (at == pits || !(flags & ENDS_WHEN_STUCK)))
        return RING_GAME_OVER;
    if (at == pits)
        return RING_EXTRA_TURN;
    return RING_NEXT_TURN;
}

kalah_count *kalah_copy(uint8_t count, kalah_count *to, const kalah_count *from)
{
    const kalah_count *place = from;
    do
        *to++ = *place++;
    while (--count);
    return to;
}
