#include "menu.h"

#include "keys.h"
#include "sound.h"

/* The bar is as high as a row, so it has two lines above its text and two below. */
#define ROW_PITCH 12

/* The cells of PICTURE_BAR. An end is two blocks, which overlap. */
#define BAR_CELL(number) (PICTURE_BAR + PICTURE_HEAD_BYTES + (number)*CELL_BYTES)
enum { LEFT_END = 0, RIGHT_END = 2, NO_END = 4 };

unsigned menu_chosen;

static menu shown;

static void select_row(unsigned row) FASTCALL
{
    draw_box.column = shown.column;
    draw_box.line = (uint8_t)(shown.line + row * ROW_PITCH);
    draw_box.columns = shown.columns;
}

void menu_redraw_row(unsigned row) FASTCALL
{
    select_row(row);
    draw_box.columns = MENU_TEXT_COLUMNS;
    draw_box.style = shown.draw_value ? ALIGN_RIGHT : ALIGN_CENTRE | BOLD;
    draw_box.ink = row == menu_chosen ? ink_bar : ink_ice;
    draw_text(shown.first_text + row);
    if (!shown.draw_value)
        return;
    draw_box.column += MENU_TEXT_COLUMNS;
    draw_box.style = ALIGN_CENTRE | BOLD;
    shown.draw_value(row);
}

static void draw_end(const uint8_t *cells) FASTCALL
{
    screen_cell(cells);
    draw_box.line += 4;
    screen_cell(cells + CELL_BYTES);
    draw_box.line -= 4;
}

/* Draws a row with its bar, or wipes the bar from a row that is no longer chosen. */
static void redraw_bar(unsigned row) FASTCALL
{
    static unsigned lit;
    static const uint8_t *ink;
    lit = row == menu_chosen ? 0xFF : 0;
    ink = lit ? ink_bar_edge : ink_ice;
    select_row(row);
    draw_box.line += 9; /* the bar's last line */
    screen_rule(lit);
    draw_box.line -= 7; /* its lower block */
    screen_ink(ink);
    draw_box.line -= 4; /* its upper block, and its first line */
    screen_ink(ink);
    screen_rule(lit);
    draw_box.column--;
    draw_end(lit ? BAR_CELL(LEFT_END) : BAR_CELL(NO_END));
    draw_box.column = (uint8_t)(shown.column + shown.columns);
    draw_end(lit ? BAR_CELL(RIGHT_END) : BAR_CELL(NO_END));
    menu_redraw_row(row);
}

void menu_draw(const menu *list) FASTCALL
{
    static unsigned row;
    shown = *list;
    for (row = 0; row != shown.rows; row++)
        menu_redraw_row(row);
    redraw_bar(menu_chosen);
}

unsigned menu_next_key(void)
{
    static unsigned key, old;
    key = keys_next();
    if (key == KEY_UP || key == KEY_DOWN) {
        sound_effect(EFFECT_CURSOR);
        old = menu_chosen;
        if (key == KEY_UP)
            menu_chosen = (old ? old : shown.rows) - 1;
        else if (++menu_chosen == shown.rows)
            menu_chosen = 0;
        redraw_bar(old);
        redraw_bar(menu_chosen);
    } else if (key == KEY_ACT || key == KEY_MENU) {
        sound_effect(EFFECT_CHOOSE);
    } else if (!key) {
        wait_frame();
    }
    return key;
}

unsigned menu_await(void)
{
    static unsigned key;
    while ((key = menu_next_key()) != KEY_ACT)
        if (key == KEY_MENU)
            return MENU_CANCELLED;
    return menu_chosen;
}
