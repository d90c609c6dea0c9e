#include "order.h"

#include "ring.h"

/* Finds a move that ends in an empty pit before the kalah, with stones opposite. Whether that
 * really captures is for ring.c to say. Returns the move's distance from the kalah, or 0. */
static uint8_t find_likely_capture(uint8_t distance, const kalah_count *cell)
{
    const kalah_count *place = cell;
    do {
        if (*place && *place < distance && !place[*place] &&
            place[(uint8_t)(distance + distance - *place)])
            break;
        place++;
    } while (--distance);
    return distance;
}

static uint8_t last_best_or_any(uint8_t pits, const kalah_search_frame *frame)
{
    if (frame->last_best < pits && frame->ring.cell[frame->last_best])
        return frame->last_best;
    while (--pits && !frame->ring.cell[pits])
        continue;
    return pits;
}

static uint8_t first_without_extra_turn(uint8_t pits, const kalah_search_frame *frame)
{
    uint8_t distance = find_likely_capture(pits, frame->ring.cell);
    if (distance)
        return (uint8_t)(pits - distance);
    return last_best_or_any(pits, frame);
}

uint8_t kalah_order_first(uint8_t pits, const kalah_search_frame *frame)
{
    /* Take the extra turn nearest to the kalah: it leaves the other extra turns as they are. */
    uint8_t distance = 0;
    const kalah_count *place = frame->ring.cell + pits;
    do {
        distance++;
        place--;
        if (*place == distance)
            return (uint8_t)(pits - distance);
    } while (DIFFER(distance, pits));
    return first_without_extra_turn(pits, frame);
}
