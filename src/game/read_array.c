/* A position as one array, whose indexes are the labels of a numbering. */
#include "numbering.h"
#include "text.h"

#include <kalah/notation.h>

#include <stdio.h>

#define MOST_CELLS (2 * KALAH_MAX_PITS + 2)

/* Lists the indexes of South's pits and kalah, and then of North's. A kalah follows its owner's
 * last pit, going round. False unless that names each of the `count` cells once. */
static bool find_cells(int *index, const kalah_ranges *ranges, int count)
{
    const int pits = range_width(ranges, KALAH_SOUTH);
    uint32_t named = 0;
    if (ranges->letters || count != 2 * pits + 2)
        return false;
    for (int side = 0; side < 2; side++) {
        if (ranges->first[side] >= count || ranges->last[side] >= count)
            return false;
        for (int i = 0; i <= pits; i++, index++) {
            *index = (ranges->first[side] + i * range_step(ranges, side) + count) % count;
            named |= (uint32_t)1 << *index;
        }
    }
    return named + 1 == (uint32_t)1 << count;
}

static kalah_status refuse_layout(int count, kalah_fault *fault)
{
    kalah_fail(fault, KALAH_ERROR_AMBIGUOUS, NULL,
               "programs differ on where the kalahs stand in a list; write South's pits and kalah, "
               "North's, and who moves, as in " POSITION_FORM);
    int index[MOST_CELLS];
    kalah_ranges ranges;
    for (size_t i = 0;
         count >= 4 && count <= MOST_CELLS && kalah_common_ranges(&ranges, i, count / 2 - 1); i++)
        if (find_cells(index, &ranges, count))
            kalah_offer_ranges(fault, &ranges);
    return KALAH_ERROR_AMBIGUOUS;
}

kalah_status kalah_read_array(kalah_position *position, kalah_text_options options,
                              const char *plain, kalah_fault *fault)
{
    long cell[MOST_CELLS];
    int count = 0, index[MOST_CELLS];
    for (cursor place = kalah_cursor(plain); *place.at; count++, kalah_step(&place)) {
        kalah_skip(&place, " \n");
        const number stones = kalah_take_number(&place);
        kalah_skip(&place, " \n");
        if (!stones.digits.length || (*place.at && *place.at != ',') || count == MOST_CELLS)
            return refuse_layout(0, fault);
        cell[count] = stones.value;
    }
    const kalah_ranges ranges = kalah_ranges_for(&options, count / 2 - 1);
    if (count < 4 || !find_cells(index, &ranges, count))
        return refuse_layout(count, fault);

    /* As rows, so that the core checks the stones and ends a game that is over. */
    char rows[MOST_CELLS * sizeof "1000000," + sizeof "s"];
    int length = 0;
    for (int i = 0; i < count; i++)
        length += snprintf(rows + length, sizeof rows - (size_t)length, "%ld%c", cell[index[i]],
                           (i + 1) % (count / 2) ? ',' : '/');
    snprintf(rows + length, sizeof "s", "%c", options.first == KALAH_NORTH ? 'n' : 's');
    const kalah_status status =
        kalah_position_read(position, (kalah_rules)options.rules, rows, NULL);
    return status == KALAH_OK ? status : kalah_fail_plainly(fault, status);
}
