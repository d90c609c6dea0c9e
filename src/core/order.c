#include "order.h"

uint8_t kalah_order_below(uint8_t from, const kalah_count *cell)
{
    cell += from;
    from++;
    while (--from) {
        cell--;
        if (*cell)
            break;
    }
    return (uint8_t)(from - 1);
}

/* Finds a move that ends in an empty pit before the kalah, with stones opposite. Whether that
 * really captures is for ring.c to say. Returns the move's distance from the kalah, or 0. */
static uint8_t find_likely_capture(uint8_t distance, const kalah_count *place)
{
    do {
        kalah_count stones = *place;
        if (stones < distance && stones && !place[stones] &&
            place[(uint8_t)(distance + distance - stones)])
            break;
        place++;
    } while (--distance);
    return distance;
}

static uint8_t first_without_extra_turn(uint8_t pits, const kalah_search_frame *frame)
{
    uint8_t distance = find_likely_capture(pits, frame->ring.cell);
    if (distance)
        return (uint8_t)(pits - distance);
    uint8_t from = frame->last_best;
    if (from < pits && frame->ring.cell[from])
        return from;
    from = kalah_order_below(pits, frame->ring.cell);
    if (from == NO_MOVE) /* only if the caller has corrupted its kalah_search */
        return 0;
    return from;
}

uint8_t kalah_order_first(uint8_t pits, const kalah_search_frame *frame)
{
    /* Take the extra turn nearest to the kalah: it leaves the other extra turns as they are. */
    const kalah_count *place = frame->ring.cell + pits;
    uint8_t distance = 0;
    do {
        place--;
        distance++;
        if (*place == distance)
            return (uint8_t)(pits - distance);
    } while (distance != pits);
    return first_without_extra_turn(pits, frame);
}
