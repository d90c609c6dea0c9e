#include "buttons.h"

#include "page.h"

#include <ctype.h>
#include <string.h>

#define WIDEST_GAP 3

static int labels_width(const button_bar *bar, int first, int end)
{
    int width = 0;
    for (int i = first; i < end; i++)
        width += 2 + text_width(bar->button[i].label);
    return width;
}

/* Returns less than 1 if these buttons do not fit on one row. */
static int gap_between(const button_bar *bar, int first, int end)
{
    int room = screen_columns() - 2 - labels_width(bar, first, end);
    int gaps = end - first - 1;
    return min_int(gaps > 0 ? room / gaps : room, WIDEST_GAP);
}

static int first_of_second_row(const button_bar *bar)
{
    return (bar->count + 1) / 2;
}

int button_rows(const button_bar *bar)
{
    int half = first_of_second_row(bar);
    bool halves_fit = gap_between(bar, 0, half) > 0 && gap_between(bar, half, bar->count) > 0;
    return gap_between(bar, 0, bar->count) < 1 && halves_fit && screen_rows() > MIN_ROWS ? 2 : 1;
}

/* Where the labels do not fit, only those of Help and of the chosen button show. */
static void draw_row(const button_bar *bar, int first, int end, int chosen, int y)
{
    int gap = gap_between(bar, first, end);
    bool terse = gap < 1;
    int width = labels_width(bar, first, end) + gap * (end - first - 1);
    int x = terse ? 1 : (screen_columns() - width) / 2;
    put_repeated(0, y, screen_columns(), INK(TEXT, PANEL, PLAIN), " ");
    for (int i = first; i < end; i++) {
        char key = bar->button[i].key;
        x = put(x, y, INK(WOOD, PANEL, i == chosen ? BOLD | REVERSED : BOLD),
                phrase_of("%c ", toupper(key)).text);
        if (terse && i != chosen && key != '?')
            continue;
        x = put(x, y, i == chosen ? INK(WOOD, PANEL, REVERSED) : INK(TEXT, PANEL, PLAIN),
                bar->button[i].label);
        x += terse ? 1 : gap;
    }
}

void draw_buttons(const button_bar *bar, const cursor_position *at)
{
    int chosen = at->row == KALAH_NOBODY ? at->button : -1;
    int split = button_rows(bar) == 2 ? first_of_second_row(bar) : 0;
    if (split > 0)
        draw_row(bar, 0, split, chosen, screen_rows() - 2);
    draw_row(bar, split, bar->count, chosen, screen_rows() - 1);
}

int find_button(const button_bar *bar, int key)
{
    int index = bar->count - 1;
    while (index >= 0 && bar->button[index].key != key)
        index--;
    return index;
}

int meaning_of(const button_bar *bar, const cursor_position *at, int key)
{
    key = as_command(key);
    return key == ENTER_KEY && at->row == KALAH_NOBODY ? bar->button[at->button].key : key;
}

bool move_cursor(cursor_position *at, int key, int columns, const button_bar *bar)
{
    static const int above[] = {KALAH_NORTH, KALAH_NOBODY, KALAH_SOUTH};
    static const int below[] = {KALAH_NOBODY, KALAH_SOUTH, KALAH_NORTH};
    int *column = at->row == KALAH_NOBODY ? &at->button : &at->column;
    int count = at->row == KALAH_NOBODY ? bar->count : columns;
    if (key == UP_KEY || key == DOWN_KEY)
        at->row = (key == UP_KEY ? above : below)[at->row];
    else if (key == LEFT_KEY || key == RIGHT_KEY)
        *column = (*column + (key == LEFT_KEY ? count - 1 : 1)) % count;
    else
        return false;
    return true;
}

int move_on_key(int key)
{
    static const char keys[] = "1234567890-=";
    if (as_command(key) == SWAP_KEY)
        return KALAH_SWAP;
    const char *found = key > 0 && key < 0x80 ? strchr(keys, key) : NULL;
    return found ? (int)(found - keys) + 1 : 0;
}
