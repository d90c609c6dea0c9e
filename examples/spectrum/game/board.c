#include "board.h"

#include "heap.h"

#define BOARD_CORNER AT(0, 8)
#define PIT_COLUMNS 3

const box groove_box = {8, 72, 16, ALIGN_CENTRE | BOLD, ink_gold};
const uint8_t board_column[] = {29, 4, 8, 12, 17, 21, 25, 0, 1, 25, 21, 17, 12, 8, 4};

uint8_t board_stones[PLACES], board_marks[PLACES];
unsigned cursor, cursor_style;

/* The place that the static functions below draw. */
static unsigned here;

#define HERE_IS_PIT (here & 7)
#define HERE_IS_NORTH (here & 8)

/* Points `draw_box` at the floor of the pit or kalah. */
static void select_floor(void)
{
    static const box kalah_box = {0, 32, KALAH_COLUMNS, ALIGN_CENTRE | BOLD, ink_gold};
    static const box north_box = {0, 32, PIT_COLUMNS, ALIGN_CENTRE | BOLD, ink_white};
    static const box south_box = {0, 88, PIT_COLUMNS, ALIGN_CENTRE | BOLD, ink_white};
    draw_in(!HERE_IS_PIT ? &kalah_box : HERE_IS_NORTH ? &north_box : &south_box);
    draw_box.column = board_column[here];
}

static void draw_count(void)
{
    select_floor();
    draw_box.line = HERE_IS_NORTH ? 16 : 128;
    if (board_marks[here])
        draw_box.ink = board_marks[here] == MARK_SOWN ? ink_sown : ink_captured;
    if (here == cursor && cursor_style)
        draw_box.ink = ink_cursor;
    draw_number(board_stones[here]);
}

static void draw_next_stone(void)
{
    select_floor();
    if (HERE_IS_PIT)
        heap_add_to_pit(board_stones[here]);
    else
        heap_add_to_kalah(board_stones[here]);
    board_stones[here]++;
}

static void draw_empty_floor(void)
{
    board_stones[here] = 0;
    select_floor();
    if (HERE_IS_PIT)
        picture_draw(PICTURE_PIT);
    else
        picture_unpack(PACKED_KALAH);
}

/* Goes to the next place. False after the last. */
static bool next_place(void)
{
    if (++here == NOWHERE)
        here++;
    return here != PLACES;
}

void board_add_stone(unsigned place) FASTCALL
{
    here = place;
    draw_next_stone();
    draw_count();
}

void board_empty(unsigned place) FASTCALL
{
    here = place;
    draw_empty_floor();
    draw_count();
}

void board_update(const kalah_position *position) FASTCALL
{
    static unsigned stones;
    here = 0;
    do {
        stones = HERE_IS_PIT ? position->pit[SIDE_OF(here)][PIT_OF(here) - 1]
                             : position->kalah[SIDE_OF(here)];
        if (stones < board_stones[here])
            draw_empty_floor();
        while (board_stones[here] != stones)
            draw_next_stone();
        draw_count();
    } while (next_place());
}

void board_start(void)
{
    for (here = 0; here != PLACES; here++)
        board_marks[here] = MARK_NONE;
    cursor = PLACE(KALAH_SOUTH, 1);
    cursor_style = CURSOR_HIDDEN;
}

void board_draw(const kalah_position *position) FASTCALL
{
    for (here = 0; here != PLACES; here++)
        board_stones[here] = 0;
    draw_at(BOARD_CORNER);
    picture_unpack(PACKED_BOARD);
    board_update(position);
    board_show_marks();
}

void board_light(unsigned place, unsigned colour)
{
    here = place;
    select_floor();
    screen_light(colour);
}

/* An arrow points the way that the stones went. */
void board_show_marks(void)
{
    here = 0;
    do {
        if (!board_marks[here])
            continue;
        draw_count();
        if (board_stones[here])
            continue;
        select_floor();
        draw_box.line += 8;
        picture_unpack(board_marks[here] == MARK_CAPTURED ? PACKED_STAR
                       : HERE_IS_NORTH                    ? PACKED_ARROW_LEFT
                                                          : PACKED_ARROW_RIGHT);
    } while (next_place());
}

void board_clear_marks(void)
{
    here = 0;
    do {
        if (!board_marks[here])
            continue;
        board_marks[here] = MARK_NONE;
        screen_hold();
        if (!board_stones[here])
            draw_empty_floor();
        draw_count();
        screen_show();
    } while (next_place());
}

void board_place_cursor(unsigned place, unsigned style)
{
    screen_hold();
    if (cursor_style == CURSOR_LIT)
        board_light(cursor, LIGHT_OFF);
    if (style == CURSOR_LIT)
        board_light(place, LIGHT_BLUE);
    here = cursor;
    cursor = place;
    cursor_style = style;
    draw_count();
    here = place;
    draw_count();
    screen_show();
}
