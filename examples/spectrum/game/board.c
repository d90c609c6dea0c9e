#include "board.h"

#define PIT_COLUMNS 3
#define PIT_ROWS 4
#define KALAH_COLUMNS 2
#define KALAH_ROWS 11
#define KALAH_LINE 32
#define KALAH_SLOTS 20
#define PIT_SLOTS 10

const box groove_box = {4, 72, 24, ALIGN_CENTRE | BOLD};

uint8_t cursor_side, cursor_pit;

static const uint8_t left_column[2][PITS + 1] = {{29, 4, 8, 12, 17, 21, 25},
                                                 {1, 25, 21, 17, 12, 8, 4}};
static const uint8_t pit_line[2] = {88, 32};
static const uint8_t count_line[2] = {128, 16};

/* Where a pit's stones lie, in the order they come. Multicolour lets them nestle between cells,
 * while ordinary colour keeps them to whole cells. */
#define SLOT(column, line) ((line) << 2 | (column))
static const uint8_t nestled_slots[PIT_SLOTS] = {SLOT(1, 16), SLOT(0, 12), SLOT(2, 12), SLOT(1, 8),
                                                 SLOT(0, 20), SLOT(2, 20), SLOT(1, 24), SLOT(0, 4),
                                                 SLOT(2, 4),  SLOT(1, 0)};
static const uint8_t aligned_slots[PIT_SLOTS] = {SLOT(1, 16), SLOT(0, 16), SLOT(2, 16), SLOT(1, 8),
                                                 SLOT(0, 8),  SLOT(2, 8),  SLOT(1, 24), SLOT(1, 0),
                                                 SLOT(0, 24), SLOT(2, 24)};

static uint8_t stones_drawn[2][PITS + 1];
static bool cursor_lit;
static uint8_t hand_column, hand_stones;

/* Points `here` at the floor of a pit or kalah. */
static void find_floor(uint8_t side, uint8_t pit)
{
    here.column = left_column[side][pit];
    here.line = pit ? pit_line[side] : KALAH_LINE;
    here.columns = pit ? PIT_COLUMNS : KALAH_COLUMNS;
    here.style = ALIGN_CENTRE | BOLD;
}

static void draw_count(uint8_t side, uint8_t pit)
{
    const uint8_t *ink = pit ? ink_white : ink_gold;
    if (pit && side == cursor_side && pit == cursor_pit)
        ink = ink_cursor;
    find_floor(side, pit);
    here.line = count_line[side];
    draw_number(stones_drawn[side][pit], ink);
}

static void find_pit_slot(uint8_t slot) FASTCALL
{
    uint8_t place = display_multicolour ? nestled_slots[slot] : aligned_slots[slot];
    pen_column = (uint8_t)(here.column + (place & 3));
    pen_line = (uint8_t)(here.line + (place >> 2));
}

/* A kalah fills from the bottom, two abreast. */
static void find_kalah_slot(uint8_t slot) FASTCALL
{
    pen_column = (uint8_t)(here.column + (slot & 1));
    if (!display_multicolour)
        slot &= 0xFE;
    pen_line = (uint8_t)(KALAH_LINE + (KALAH_ROWS - 1) * 8 - slot * 4);
}

/* Once every slot is taken, they take smaller stones by twos, threes and fours. */
static void draw_next_stone(uint8_t pit, uint8_t stones_before)
{
    uint8_t slots = pit ? PIT_SLOTS : KALAH_SLOTS;
    uint8_t slot = stones_before;
    uint8_t together = 1;
    for (; slot >= slots; slot -= slots)
        together++;
    if (together > MOST_STONES_IN_BLOCK)
        return;
    if (pit)
        find_pit_slot(slot);
    else
        find_kalah_slot(slot);
    draw_stones(together, (uint8_t)(slot + (slot >> 2) + (here.column >> 2) + (here.line >> 4)));
}

void board_update(const kalah_position *position, uint8_t side, uint8_t pit)
{
    uint8_t stones = pit ? position->pit[side][pit - 1] : position->kalah[side];
    uint8_t drawn = stones_drawn[side][pit];
    stones_drawn[side][pit] = stones;
    draw_count(side, pit);
    find_floor(side, pit);
    if (stones < drawn) {
        draw_board_part(pit ? PIT_ROWS : KALAH_ROWS);
        drawn = 0;
    }
    for (; drawn != stones; drawn++)
        draw_next_stone(pit, drawn);
}

void board_draw(const kalah_position *position)
{
    cursor_lit = false;
    draw_picture(PICTURE_BOARD, 0, BOARD_LINE);
    for (uint8_t side = 0; side != 2; side++) {
        for (uint8_t pit = 0; pit <= PITS; pit++) {
            stones_drawn[side][pit] = 0;
            board_update(position, side, pit);
        }
    }
}

void board_toggle_light(uint8_t side, uint8_t pit)
{
    find_floor(side, pit);
    for (pen_line = here.line; pen_line != (uint8_t)(here.line + PIT_ROWS * 8); pen_line += 8)
        for (pen_column = here.column; pen_column != (uint8_t)(here.column + PIT_COLUMNS);
             pen_column++)
            display_swap_paper();
}

void board_place_cursor(uint8_t side, uint8_t pit, bool lit)
{
    uint8_t old_side = cursor_side;
    uint8_t old_pit = cursor_pit;
    cursor_side = side;
    cursor_pit = pit;
    draw_count(side, pit);
    draw_count(old_side, old_pit);
    if (cursor_lit)
        board_toggle_light(old_side, old_pit);
    if (lit)
        board_toggle_light(side, pit);
    cursor_lit = lit;
}

/* The hand is as wide as a pit, and reaches a kalah from the end of the groove. */
static uint8_t hand_column_at(uint8_t side, uint8_t pit)
{
    return left_column[side][pit ? pit : PITS];
}

static void blank_groove(uint8_t column, uint8_t columns)
{
    draw_in(&groove_box);
    here.column = column;
    here.columns = columns;
    draw_board_part(1);
}

void hand_hold(uint8_t stones)
{
    hand_stones = stones;
    if (!stones) {
        blank_groove(hand_column, PIT_COLUMNS);
        return;
    }
    draw_in(&groove_box);
    pen_line = here.line;
    pen_column = hand_column;
    draw_stones(1, stones);
    here.column = (uint8_t)(hand_column + 1);
    here.columns = PIT_COLUMNS - 1;
    draw_number(stones, ink_ice);
}

void hand_take(uint8_t side, uint8_t pit, uint8_t stones)
{
    blank_groove(groove_box.column, groove_box.columns);
    hand_column = hand_column_at(side, pit);
    hand_hold(stones);
}

bool hand_step(uint8_t side, uint8_t pit)
{
    uint8_t goal = hand_column_at(side, pit);
    if (hand_column == goal)
        return false;
    if (hand_column < goal)
        blank_groove(hand_column++, 1);
    else
        blank_groove((uint8_t)(hand_column-- + PIT_COLUMNS - 1), 1);
    hand_hold(hand_stones);
    return true;
}
