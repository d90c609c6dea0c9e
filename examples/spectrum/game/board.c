#include "board.h"

#define PIT_COLUMNS 3
#define PIT_ROWS 4
#define KALAH_COLUMNS 2
#define KALAH_ROWS 11
#define KALAH_LINE 32
#define PIT_SLOTS 10
#define PLACES sizeof board_stones

const box groove_box = {8, 72, 16, ALIGN_CENTRE | BOLD};
const uint8_t board_column[] = {29, 4, 8, 12, 17, 21, 25, 0, 1, 25, 21, 17, 12, 8, 4};

uint8_t board_stones[PLACE(KALAH_NORTH, PITS) + 1];
uint8_t cursor, cursor_style;

static const uint8_t pit_line[2] = {88, 32};
static const uint8_t count_line[2] = {128, 16};

/* Where a pit's stones lie, in the order they come. Multicolour lets them lie across cells,
 * while ordinary colour keeps them to whole cells. */
#define SLOT(column, line) ((line) << 2 | (column))
static const uint8_t staggered_slots[PIT_SLOTS] = {
    SLOT(1, 16), SLOT(0, 12), SLOT(2, 12), SLOT(1, 8), SLOT(0, 20),
    SLOT(2, 20), SLOT(1, 24), SLOT(0, 4),  SLOT(2, 4), SLOT(1, 0)};
static const uint8_t aligned_slots[PIT_SLOTS] = {SLOT(1, 16), SLOT(0, 16), SLOT(2, 16), SLOT(1, 8),
                                                 SLOT(0, 8),  SLOT(2, 8),  SLOT(1, 24), SLOT(1, 0),
                                                 SLOT(0, 24), SLOT(2, 24)};

static uint8_t marked;
static uint8_t stones_in_layer; /* of a kalah */

/* Points `draw_box` at the floor of a pit or kalah. */
static void select_floor(uint8_t place) FASTCALL
{
    draw_box.column = board_column[place];
    draw_box.line = KALAH_LINE;
    draw_box.columns = KALAH_COLUMNS;
    draw_box.style = ALIGN_CENTRE | BOLD;
    if (PIT_OF(place)) {
        draw_box.line = pit_line[SIDE_OF(place)];
        draw_box.columns = PIT_COLUMNS;
    }
}

static void draw_count(uint8_t place) FASTCALL
{
    static const uint8_t *ink;
    if (place == NOWHERE)
        return;
    ink = PIT_OF(place) ? ink_white : ink_gold;
    if (place == marked)
        ink = ink_mark;
    if (place == cursor && cursor_style)
        ink = ink_cursor;
    select_floor(place);
    draw_box.line = count_line[SIDE_OF(place)];
    draw_number(board_stones[place], ink);
}

/* Once every slot has a stone, each slot in turn shows two, three and then four smaller ones. */
static void draw_in_pit(uint8_t slot) FASTCALL
{
    static uint8_t together, colour;
    for (together = 1; slot >= PIT_SLOTS; slot -= PIT_SLOTS)
        together++;
    if (together > MOST_STONES_IN_BLOCK)
        return;
    colour = (uint8_t)(slot + (slot >> 2) + (draw_box.column >> 2) + (draw_box.line >> 4));
    slot = display_multicolour ? staggered_slots[slot] : aligned_slots[slot];
    draw_box.column += slot & 3;
    draw_box.line += slot >> 2;
    draw_stones(together == 1 ? WHOLE_STONE : together, colour);
}

/* A kalah fills layer by layer, with small stones, so that its height shows the score. */
static void draw_in_kalah(uint8_t stone) FASTCALL
{
    for (draw_box.line += (KALAH_ROWS - 1) * 8; stone >= stones_in_layer;
         stone -= stones_in_layer) {
        if (draw_box.line == KALAH_LINE)
            return;
        draw_box.line -= 8;
    }
    draw_box.column += stone & 1;
    draw_stones((uint8_t)((stone >> 1) + 1), (uint8_t)((draw_box.line >> 3) + draw_box.column * 2));
}

static void draw_next_stone(uint8_t place) FASTCALL
{
    uint8_t before = board_stones[place]++;
    select_floor(place);
    if (PIT_OF(place))
        draw_in_pit(before);
    else
        draw_in_kalah(before);
}

void board_add_stone(uint8_t place) FASTCALL
{
    draw_next_stone(place);
    draw_count(place);
}

void board_empty(uint8_t place) FASTCALL
{
    board_stones[place] = 0;
    select_floor(place);
    draw_board_part(PIT_OF(place) ? PIT_ROWS : KALAH_ROWS);
    draw_count(place);
}

void board_update(const kalah_position *position) FASTCALL
{
    static uint8_t place, stones;
    for (place = 0; place != PLACES; place++) {
        if (place == NOWHERE)
            continue;
        stones = (uint8_t)(PIT_OF(place) ? position->pit[SIDE_OF(place)][PIT_OF(place) - 1]
                                         : position->kalah[SIDE_OF(place)]);
        if (stones == board_stones[place])
            continue;
        if (stones < board_stones[place])
            board_empty(place);
        while (board_stones[place] != stones)
            draw_next_stone(place);
        draw_count(place);
    }
}

void board_draw(const kalah_position *position) FASTCALL
{
    for (uint8_t place = 0; place != PLACES; place++)
        board_stones[place] = 0;
    marked = NOWHERE;
    cursor = PLACE(KALAH_SOUTH, 1);
    cursor_style = CURSOR_HIDDEN;
    stones_in_layer = position->pit[0][0] > 4 ? 3 * KALAH_COLUMNS : 2 * KALAH_COLUMNS;
    draw_picture(PICTURE_BOARD, 0, BOARD_LINE);
    board_update(position);
    draw_count(PLACE(KALAH_SOUTH, 0));
    draw_count(PLACE(KALAH_NORTH, 0));
}

void board_toggle_light(uint8_t place) FASTCALL
{
    select_floor(place);
    screen_light();
}

void board_mark(uint8_t place) FASTCALL
{
    uint8_t old = marked;
    marked = place;
    screen_hold();
    draw_count(old);
    draw_count(place);
    screen_show();
}

void board_place_cursor(uint8_t place, uint8_t style)
{
    uint8_t old = cursor;
    screen_hold();
    if (cursor_style == CURSOR_LIT)
        board_toggle_light(old);
    if (style == CURSOR_LIT)
        board_toggle_light(place);
    cursor = place;
    cursor_style = style;
    draw_count(old);
    draw_count(place);
    screen_show();
}
