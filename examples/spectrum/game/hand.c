#include "hand.h"

#define HAND_COLUMNS 3

unsigned hand_stones;

static unsigned column;

/* The hand is as wide as a pit, and reaches a kalah from the end of the groove. */
static unsigned column_at(unsigned place) FASTCALL
{
    return board_column[PIT_OF(place) ? place : place + PITS];
}

static void select_hand(void)
{
    draw_in(&groove_box);
    draw_box.column = (uint8_t)column;
    draw_box.columns = HAND_COLUMNS;
}

static void show(void)
{
    select_hand();
    if (hand_stones) {
        draw_stone(hand_stones);
        draw_box.column++;
        draw_box.columns--;
        draw_box.ink = ink_ice;
        draw_number(hand_stones);
    } else {
        draw_nothing();
    }
    screen_show();
}

void hand_lift(unsigned place) FASTCALL
{
    hand_stones = board_stones[place];
    column = column_at(place);
    screen_hold();
    board_empty(place);
    show();
}

/* A short step uncovers only one block, and so leaves the interrupt time for the equalizer. */
bool hand_move(unsigned place, unsigned columns)
{
    static unsigned goal;
    goal = column_at(place);
    if (column == goal)
        return false;
    screen_hold();
    select_hand();
    if (columns == 1) {
        draw_box.columns = 1;
        if (column > goal)
            draw_box.column += HAND_COLUMNS - 1;
    }
    draw_nothing();
    for (; columns && column != goal; columns--)
        column = column < goal ? column + 1 : column - 1;
    show();
    return true;
}

void hand_drop(unsigned place) FASTCALL
{
    hand_stones--;
    screen_hold();
    if (place != NOWHERE)
        board_add_stone(place);
    show();
}
