#include "table.h"

#include "common/work.h"
#include "views/words.h"

#include <string.h>

/* Around the board: the title, two players, the buttons, and at least two rows of commentary. */
#define OTHER_ROWS 6
#define LEAST_COLUMNS 44
#define MOST_NAME_COLUMNS 26

typedef struct page {
    int x, width;
} page;

static const struct {
    char key;
    const char *english, *russian;
} buttons[] = {
    {'h', "Hint", "Совет"},    {'u', "Undo", "Назад"},  {'r', "Redo", "Вперёд"},
    {'v', "Review", "Разбор"}, {'n', "New", "Новая"},   {'s', "Save", "Запись"},
    {'l', "Load", "Файл"},     {'?', "Help", "Помощь"}, {'x', "Exit", "Выход"},
};

int button_count(void)
{
    return COUNT_OF(buttons);
}

int button_key(int index)
{
    return buttons[index].key;
}

int pit_under_cursor(const table *game)
{
    return game->cursor_row == KALAH_NORTH ? game->board.position.pits - game->cursor_column
                                           : game->cursor_column + 1;
}

void remark_on(table *game, colour tone, const char *text, bool passing)
{
    if (!game->newest_passes)
        memmove(game->remarks + 1, game->remarks, (KEPT_REMARKS - 1) * sizeof *game->remarks);
    game->remarks[0] = (remark){phrase_of("%s", text), tone};
    game->newest_passes = passing;
}

static void draw_title(const table *game, page at, int y)
{
    int x = put(at.x, y, INK(WOOD, BACKDROP, BOLD), TR("K A L A H", "К А Л А Х"));
    x = put(x + 2, y, INK(FAINT, BACKDROP, PLAIN),
            phrase_of(TR("%s rules", "правила: %s"),
                      rules_title((kalah_rules)game->board.position.rules))
                .text);

    moves_text moves = game_moves(game->play->game);
    const char *tail = moves.text;
    int room = at.x + at.width - x - 6;
    while (*tail && ((int)strlen(tail) > room || (tail > moves.text && tail[-1] != ' ')))
        tail++;
    x = at.x + at.width - (int)strlen(tail);
    put(x, y, INK(FAINT, BACKDROP, PLAIN), tail);
    if (tail > moves.text && *tail)
        put(x - 3, y, INK(FAINT, BACKDROP, PLAIN), GLYPH(" …", ".."));
}

static phrase activity_of(const table *game, int side)
{
    static const char *const spinner[] = {"●··", "·●·", "··●", "·●·"};
    static const char *const ascii_spinner[] = {"o..", ".o.", "..o", ".o."};
    const kalah_position *position = &game->board.position;
    int turn = (int)((now_ms() - game->busy_since_ms) / 150) % COUNT_OF(spinner);
    if (game->activity == SOWING || game->activity == REVIEWING)
        return phrase_of("%s", "");
    if (kalah_position_outcome(position) == KALAH_OUTCOME_DRAW)
        return phrase_of("%s", TR("a draw", "ничья"));
    if (position->to_move == KALAH_NOBODY && (int)kalah_winner(position) == side)
        return phrase_of("%s", TR("wins!", "победа!"));
    if (position->to_move != side)
        return phrase_of("%s", "");
    if (game->activity == THINKING)
        return phrase_of("%s %s",
                         game->play->seat[side] == HUMAN ? TR("finding a hint", "ищем совет")
                                                         : TR("thinking", "думает"),
                         GLYPH(spinner[turn], ascii_spinner[turn]));
    if (game->play->seat[side] == HUMAN)
        return phrase_of("%s", TR("your move", "ваш ход"));
    return phrase_of("%s",
                     game->paused ? TR("paused: Space goes on", "пауза: нажмите пробел") : "");
}

/* Each player's line lies beside their own kalah. */
static void draw_player(const table *game, page at, int y, int side)
{
    phrase player = player_phrase(game->play, side), doing = activity_of(game, side);
    player.text[wrapped_length(player.text, MOST_NAME_COLUMNS)] = '\0';
    phrase name = phrase_of(" %s ", side_name(side));
    int width = text_width(name.text) + 1 + text_width(player.text);
    int x = side == KALAH_NORTH ? at.x : at.x + at.width - width;
    bool moving = game->board.position.to_move == side;
    ink name_ink = INK(side_colour(side), BACKDROP, moving ? BOLD | REVERSED : BOLD);
    ink doing_ink = INK(side_colour(side), BACKDROP, BOLD);
    if (side == KALAH_NORTH) {
        x = put(put(x, y, name_ink, name.text) + 1, y, INK(TEXT, BACKDROP, PLAIN), player.text);
        put(x + 3, y, doing_ink, doing.text);
    } else {
        put(x - 3 - text_width(doing.text), y, doing_ink, doing.text);
        put(put(x, y, INK(TEXT, BACKDROP, PLAIN), player.text) + 1, y, name_ink, name.text);
    }
}

/* The newest remark is the lowest, and one that does not fit whole is left out. */
static void draw_remarks(const table *game, page at, int top, int rows)
{
    int y = top + rows;
    phrase warning = save_warning(game->play);
    if (*warning.text)
        put_at_most(at.x, --y, at.width, INK(ALERT, BACKDROP, BOLD), warning.text);
    for (int i = 0; i < KEPT_REMARKS && *game->remarks[i].said.text; i++) {
        const char *starts[4], *text = game->remarks[i].said.text;
        int lengths[4], count = 0;
        for (; *text && count < COUNT_OF(starts); count++) {
            starts[count] = text;
            text += lengths[count] = wrapped_length(text, at.width - 2);
            text += *text == ' ';
        }
        if (i > 0 && y - count < top)
            return;
        int skipped = count > y - top ? count - (y - top) : 0;
        y -= count - skipped;
        colour tone = game->remarks[i].tone;
        ink with = INK(i > 0                           ? FAINT
                       : tone == ALERT || tone == GOOD ? tone
                                                       : BRIGHT,
                       BACKDROP, PLAIN);
        for (int row = skipped; row < count; row++) {
            put(at.x, y + row - skipped, INK(tone, BACKDROP, PLAIN), GLYPH("▎", i > 0 ? " " : ">"));
            put(at.x + 2, y + row - skipped, with,
                phrase_of("%.*s", lengths[row], starts[row]).text);
        }
    }
}

static void draw_buttons(const table *game, int y)
{
    int labels = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        labels += 2 + text_width(TR(buttons[i].english, buttons[i].russian));
    int gap = (screen_columns() - 2 - labels) / (COUNT_OF(buttons) - 1);
    gap = gap > 3 ? 3 : gap;
    bool terse = gap < 1;

    put_repeated(0, y, screen_columns(), INK(TEXT, PANEL, PLAIN), " ");
    int x = terse ? 1 : (screen_columns() - labels - gap * (COUNT_OF(buttons) - 1)) / 2;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool chosen = game->cursor_row == KALAH_NOBODY && game->button == i;
        char key = buttons[i].key;
        x = put(x, y, INK(WOOD, PANEL, chosen ? BOLD | REVERSED : BOLD),
                phrase_of("%c ", key == '?' ? key : key - 'a' + 'A').text);
        if (!terse || chosen || key == '?')
            x = put(x, y, chosen ? INK(WOOD, PANEL, REVERSED) : INK(TEXT, PANEL, PLAIN),
                    TR(buttons[i].english, buttons[i].russian));
        x += terse ? 1 : gap;
    }
}

static bool fits(int pits)
{
    int least =
        least_board_columns(pits) > LEAST_COLUMNS ? least_board_columns(pits) : LEAST_COLUMNS;
    if (screen_columns() >= least && screen_rows() >= SHORT_BOARD + OTHER_ROWS)
        return true;
    int y = (screen_rows() - 1) / 2;
    put(0, y, INK(TEXT, BACKDROP, BOLD), TR("Too small.", "Мало места."));
    put(0, y + 1, INK(TEXT, BACKDROP, PLAIN),
        phrase_of(TR("Kalah needs %dx%d.", "Нужно %dx%d."), least, SHORT_BOARD + OTHER_ROWS).text);
    return false;
}

bool draw_scene(table *game)
{
    begin_frame();
    if (!fits(game->board.position.pits))
        return false;
    int board_rows = screen_rows() >= TALL_BOARD + OTHER_ROWS ? TALL_BOARD : SHORT_BOARD;
    int spare = screen_rows() - board_rows - OTHER_ROWS;
    int air = spare >= 4, remark_rows = 2 + (spare - 2 * air > 3 ? 3 : spare - 2 * air);
    int y = (spare - 2 * air - (remark_rows - 2)) / 2;
    page at = {.width = screen_columns() - 2 < PAGE_COLUMNS ? screen_columns() - 2 : PAGE_COLUMNS};
    at.x = (screen_columns() - at.width) / 2;

    bool aiming = game->cursor_row != KALAH_NOBODY && game->activity != SOWING &&
                  has_human(game->play) && game->board.position.to_move != KALAH_NOBODY;
    game->board.cursor = aiming ? (place){game->cursor_row, pit_under_cursor(game)} : NOWHERE;
    draw_title(game, at, y);
    y += 1 + air;
    draw_player(game, at, y, KALAH_NORTH);
    draw_board(&game->board, y + 1, board_rows);
    y += 1 + board_rows;
    draw_player(game, at, y, KALAH_SOUTH);
    draw_remarks(game, at, y + 1 + air, remark_rows);
    draw_buttons(game, screen_rows() - 1);
    return true;
}

void show_scene(table *game)
{
    if (draw_scene(game) && game->activity == REVIEWING) {
        int x, y, cells = 36;
        draw_panel(&x, &y, cells, 3, TR("Review", "Разбор"), TR("Esc stops", "Esc: прервать"));
        for (int i = 0; i < cells; i++) {
            bool done = i + 0.5 < game->reviewed * cells;
            put(x + i, y + 1, INK(done ? WOOD : FAINT, PANEL, PLAIN),
                done ? GLYPH("█", "#") : GLYPH("░", "."));
        }
    }
    end_frame();
}
