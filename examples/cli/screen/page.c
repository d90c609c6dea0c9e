#include "page.h"

#include "views/names.h"
#include "views/rules_text.h"

#define MIN_COLUMNS 44
#define MAX_NAME_COLUMNS 26
#define MAX_SPARE_TEXT_ROWS 3

int min_int(int value, int most)
{
    return value < most ? value : most;
}

bool open_page(page *at, int pits)
{
    begin_frame();
    *at = (page){.width = min_int(screen_columns() - 2, PAGE_COLUMNS)};
    at->x = (screen_columns() - at->width) / 2;

    int least = min_board_columns(pits) > MIN_COLUMNS ? min_board_columns(pits) : MIN_COLUMNS;
    if (screen_columns() >= least && screen_rows() >= MIN_ROWS)
        return true;
    int y = (screen_rows() - 1) / 2;
    put(0, y, INK(TEXT, BACKDROP, BOLD), _("Too small."));
    put(0, y + 1, INK(TEXT, BACKDROP, PLAIN),
        phrase_of(_("Kalah needs %dx%d."), least, MIN_ROWS).text);
    return false;
}

void lay_out_page(page *at, int text_rows, int button_rows)
{
    int room = screen_rows() - 3 - button_rows;
    at->board_rows = room >= TALL_BOARD + text_rows ? TALL_BOARD : SHORT_BOARD;
    room -= at->board_rows;
    int padding = room - text_rows >= 4;
    room -= 2 * padding;
    int roomy = MIN_TEXT_ROWS + MAX_SPARE_TEXT_ROWS;
    at->text_rows = min_int(room, text_rows > roomy ? text_rows : roomy);
    at->title_row = (room - at->text_rows) / 2;
    at->board_row = at->title_row + padding + 2;
    at->text_row = at->board_row + at->board_rows + 1 + padding;
}

int draw_heading(const page *at, const char *title, kalah_rules rules, kalah_pie pie)
{
    int x = put(at->x, at->title_row, INK(WOOD, BACKDROP, BOLD), title);
    phrase full = rules_phrase(rules, pie);
    bool fits = x + 2 + text_width(full.text) <= at->x + at->width;
    return put(x + 2, at->title_row, INK(FAINT, BACKDROP, PLAIN),
               fits ? full.text : kalah_rules_name(rules));
}

void draw_player(const page *at, int side, bool moving, const char *player, const char *doing)
{
    phrase name = phrase_of(" %s ", side_name(side));
    phrase who = phrase_of("%.*s", wrapped_length(player, MAX_NAME_COLUMNS), player);
    ink name_ink = INK(side_colour(side), BACKDROP, moving ? BOLD | REVERSED : BOLD);
    ink who_ink = INK(TEXT, BACKDROP, PLAIN), doing_ink = INK(side_colour(side), BACKDROP, BOLD);
    if (side == KALAH_NORTH) {
        int y = at->board_row - 1;
        int x = put(put(at->x, y, name_ink, name.text) + 1, y, who_ink, who.text);
        put(x + 3, y, doing_ink, doing);
    } else {
        int y = at->board_row + at->board_rows;
        int x = at->x + at->width - text_width(name.text) - 1 - text_width(who.text);
        put(x - 3 - text_width(doing), y, doing_ink, doing);
        put(put(x, y, who_ink, who.text) + 1, y, name_ink, name.text);
    }
}

int put_wrapped(int x, int y, int columns, int rows, ink with, const char *text)
{
    int row = 0;
    for (; *text; row++) {
        const phrase line = take_line(&text, columns);
        if (row < rows)
            put(x, y + row, with, line.text);
    }
    return row;
}

void draw_panel(int *x, int *y, int columns, int rows, const char *title, const char *footer)
{
    int left = (screen_columns() - columns) / 2 - 2, top = (screen_rows() - rows) / 2 - 1;
    put_outline(left, top, columns + 4, rows + 2, INK(WOOD, PANEL, PLAIN));
    put(left + 2, top, INK(WOOD, PANEL, BOLD), phrase_of(" %s ", title).text);
    put_centred(left, top + rows + 1, columns + 4, INK(FAINT, PANEL, PLAIN),
                phrase_of(" %s ", footer).text);
    *x = left + 2;
    *y = top + 1;
}

int panel_columns(int most)
{
    return min_int(most, screen_columns() - 4);
}

void draw_list_row(int x, int y, int columns, bool chosen, const char *text)
{
    put_at_most(x, y, columns, chosen ? INK(WOOD, PANEL, BOLD | REVERSED) : INK(TEXT, PANEL, PLAIN),
                text);
}
