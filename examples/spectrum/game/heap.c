#include "heap.h"

#include "draw.h"
#include "settings.h"

#define PIT_SLOTS 10
#define KALAH_ROWS 11

/* Where a pit's stones lie, in the order they come. Multicolour lets them lie across cells, while
 * ordinary colour keeps them to whole cells. Stones that touch differ in colour. */
#define SLOT(column, row, colour) ((row) << 4 | (colour) << 2 | (column))
#define ROW_LINES 4
static const uint8_t staggered_slots[PIT_SLOTS] = {
    SLOT(1, 4, 0), SLOT(0, 3, 1), SLOT(2, 3, 2), SLOT(1, 2, 3), SLOT(0, 5, 2),
    SLOT(2, 5, 3), SLOT(1, 6, 1), SLOT(0, 1, 0), SLOT(2, 1, 1), SLOT(1, 0, 2)};
static const uint8_t aligned_slots[PIT_SLOTS] = {
    SLOT(1, 4, 0), SLOT(0, 4, 1), SLOT(2, 4, 2), SLOT(1, 2, 3), SLOT(0, 2, 2),
    SLOT(2, 2, 1), SLOT(1, 6, 3), SLOT(1, 0, 0), SLOT(0, 6, 2), SLOT(2, 6, 1)};

/* Once every slot has a stone, each slot in turn shows two, three and then four smaller ones. */
void heap_add_to_pit(unsigned stones) FASTCALL
{
    static unsigned slot, together, colour;
    together = 1;
    for (slot = stones; slot >= PIT_SLOTS; slot -= PIT_SLOTS)
        together++;
    if (together > MOST_STONES_IN_BLOCK)
        return;
    slot = (display_multicolour ? staggered_slots : aligned_slots)[slot];
    colour = (slot + draw_box.column + draw_box.line) >> 2; /* so that the pits differ too */
    draw_box.column += slot & 3;
    draw_box.line += (uint8_t)((slot >> 4) * ROW_LINES);
    draw_stones(together == 1 ? WHOLE_STONE : together, colour);
}

/* A kalah fills row by row, with small stones, so that its height shows the score. */
void heap_add_to_kalah(unsigned stones) FASTCALL
{
    static unsigned in_row, row, left;
    in_row = settings[SETTING_STONES] > 4 - FEWEST_STONES ? 3 * KALAH_COLUMNS : 2 * KALAH_COLUMNS;
    row = KALAH_ROWS - 1;
    for (left = stones; left >= in_row; left -= in_row)
        if (!row--)
            return;
    draw_box.line += (uint8_t)(row * 8);
    draw_box.column += left & 1;
    draw_stones((left >> 1) + 1, row + 2 * left);
}
