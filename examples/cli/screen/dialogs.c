/* Panels that open over the board. Each draws itself anew for every key, and so follows a resize.
 */
#include "table.h"

#include "common/failure.h"
#include "common/setup.h"
#include "views/story.h"
#include "views/words.h"

#include <stdlib.h>
#include <string.h>

static int at_most(int value, int most)
{
    return value < most ? value : most;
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

/* ---- Help ---- */

typedef struct scroll {
    int x, y, columns, rows;
    int line; /* the next, counted from the first that shows */
} scroll;

static void add_paragraph(scroll *text, const char *lead, ink lead_ink, const char *words,
                          int indent)
{
    do {
        int length = wrapped_length(words, text->columns - indent);
        if (text->line >= 0 && text->line < text->rows) {
            put(text->x, text->y + text->line, lead_ink, lead);
            put(text->x + indent, text->y + text->line, INK(TEXT, PANEL, PLAIN),
                phrase_of("%.*s", length, words).text);
        }
        text->line++;
        lead = "";
        words += length;
        words += *words == ' ';
    } while (*words);
}

static void add_help(scroll *text, kalah_rules rules)
{
    const char *keys[][2] = {
        {TR("Q A O P, arrows", "Q A O P, стрелки"),
         TR("move among the pits and the buttons below", "выбор лунки или кнопки внизу")},
        {TR("Space, Enter", "Пробел, Enter"),
         TR("sow the pit, or press the button", "ход из лунки или нажатие кнопки")},
        {"1 2 3 ...", TR("sow that pit; any key skips the animation",
                         "ход из этой лунки; любая клавиша пропускает показ")},
        {"H, V", TR("a hint, with the final margin after each pit; a review",
                    "совет с итогом после каждой лунки; разбор партии")},
        {"U, R, N", TR("undo; redo; a new game, or other players",
                       "отменить ход; вернуть; новая партия или смена игроков")},
        {"S, L, X", TR("save as; load; exit (the game is always kept)",
                       "записать; открыть; выйти (партия не пропадёт)")},
    };
    ink heading = INK(WOOD, PANEL, BOLD), mark = INK(WOOD, PANEL, PLAIN);
    for (int i = 0; rule_paragraph(rules, i); i++)
        add_paragraph(text, phrase_of("%d", i + 1).text, heading, rule_paragraph(rules, i), 2);
    add_paragraph(text, "", heading, "", 0);
    add_paragraph(text, TR("Tips", "Советы"), heading, "", 0);
    for (int i = 0; tip_paragraph(i); i++)
        add_paragraph(text, GLYPH("•", "*"), mark, tip_paragraph(i), 2);
    add_paragraph(text, "", heading, "", 0);
    add_paragraph(text, TR("Keys", "Клавиши"), heading, "", 0);
    for (int i = 0; i < COUNT_OF(keys); i++)
        add_paragraph(text, keys[i][0], mark, keys[i][1], 18);
}

void show_help(table *game)
{
    kalah_rules rules = (kalah_rules)game->board.position.rules;
    for (int first = 0;;) {
        scroll text = {.columns = at_most(PAGE_COLUMNS - 2, screen_columns() - 4)};
        int hidden = 0;
        if (draw_scene(game)) {
            add_help(&text, rules); /* with no rows, it only counts */
            text.rows = at_most(text.line, screen_rows() - 2);
            hidden = text.line - text.rows;
            first = at_most(first, hidden);
            text.line = -first;
            draw_panel(&text.x, &text.y, text.columns, text.rows, TR("Rules", "Правила"),
                       hidden ? TR("Up and Down scroll; Space closes",
                                   "Вверх, вниз: листать; пробел: закрыть")
                              : TR("Any key closes", "Закрыть: любая клавиша"));
            add_help(&text, rules);
        }
        end_frame();
        int key = as_command(read_key(-1));
        if (hidden && (key == UP_KEY || key == DOWN_KEY))
            first += key == DOWN_KEY ? 1 : -(first > 0);
        else if (key != RESIZE_KEY)
            return;
    }
}

/* ---- Settings ---- */

enum { SOUTH_ROW, NORTH_ROW, STONES_ROW, PITS_ROW, RULES_ROW, FIRST_ROW, VALUES };
enum { START_ROW = VALUES, CONTINUE_ROW, ROWS };
enum { SETTINGS_COLUMNS = 40, LABEL_COLUMNS = 15 };

static int last_rule_set(void)
{
    int last = 0;
    while (kalah_rules_name((kalah_rules)(last + 1)))
        last++;
    return last;
}

static void range_of(int row, const int value[VALUES], int *least, int *most)
{
    const int tops[VALUES] = {
        KALAH_MAX_LEVEL, KALAH_MAX_LEVEL, KALAH_MAX_STONES / 2 / value[PITS_ROW],
        KALAH_MAX_PITS,  last_rule_set(), KALAH_NORTH};
    *least = row == STONES_ROW || row == PITS_ROW;
    *most = tops[row];
}

static void change_value(int value[VALUES], int row, int key)
{
    int least, most;
    range_of(row, value, &least, &most);
    if (key == LEFT_KEY)
        value[row] = value[row] > least ? value[row] - 1 : most;
    else if (key == RIGHT_KEY)
        value[row] = value[row] < most ? value[row] + 1 : least;
    else if (row <= PITS_ROW && key >= '0' + least && key <= '9')
        value[row] = key - '0';
    range_of(STONES_ROW, value, &least, &most);
    value[STONES_ROW] = at_most(value[STONES_ROW], most);
}

static phrase value_phrase(int row, int value)
{
    if (row == RULES_ROW)
        return phrase_of("%s", rules_title((kalah_rules)value));
    if (row == FIRST_ROW)
        return phrase_of("%s", side_name(value));
    return row <= NORTH_ROW ? seat_phrase(value) : phrase_of("%d", value);
}

static void draw_settings(const int value[VALUES], int chosen)
{
    const char *labels[ROWS] = {side_name(KALAH_SOUTH),
                                side_name(KALAH_NORTH),
                                TR("Stones in a pit", "Камней в лунке"),
                                TR("Pits in a row", "Лунок в ряду"),
                                TR("Rules", "Правила"),
                                TR("First move", "Первый ход"),
                                TR("Start a new game", "Начать новую партию"),
                                TR("Go on, with these players", "Продолжить с этими игроками")};
    int x, y;
    draw_panel(&x, &y, SETTINGS_COLUMNS, ROWS + 3, TR("New game", "Новая партия"),
               TR("Arrows choose; Enter starts; Esc", "Стрелки: выбор; Enter: начать; Esc"));
    for (int row = 0; row < ROWS; row++) {
        ink with = row == chosen ? INK(WOOD, PANEL, BOLD | REVERSED) : INK(BRIGHT, PANEL, PLAIN);
        if (row >= VALUES) {
            put_centred(x, y + 2 + row, SETTINGS_COLUMNS, with,
                        phrase_of(" %s ", labels[row]).text);
            continue;
        }
        int left = x + LABEL_COLUMNS + 1, width = SETTINGS_COLUMNS - LABEL_COLUMNS - 1;
        put(x, y + 1 + row, INK(row <= NORTH_ROW ? side_colour(row) : TEXT, PANEL, PLAIN),
            labels[row]);
        put_repeated(left, y + 1 + row, width, with, " ");
        put_centred(left, y + 1 + row, width, with, value_phrase(row, value[row]).text);
        if (row == chosen) {
            put(left, y + 1 + row, with, GLYPH("‹", "<"));
            put(left + width - 1, y + 1 + row, with, GLYPH("›", ">"));
        }
    }
}

static void apply_settings(table *game, const int value[VALUES], bool restart)
{
    kalah_position start;
    if (!restart) {
        game->failure = take_seats(game->play, value);
        return;
    }
    game->failure = kalah_start(&start, (kalah_rules)value[RULES_ROW], value[PITS_ROW],
                                value[STONES_ROW], (kalah_side)value[FIRST_ROW]);
    if (game->failure == KALAH_OK)
        game->failure = restart_match(game->play, &start, value);
}

bool ask_settings(table *game)
{
    kalah_position start;
    kalah_game_position(game->play->game, 0, &start);
    int value[VALUES] = {game->play->seat[KALAH_SOUTH],
                         game->play->seat[KALAH_NORTH],
                         opening_stones(&start),
                         start.pits,
                         start.rules,
                         start.to_move % 2};
    for (int row = NORTH_ROW;;) {
        if (draw_scene(game))
            draw_settings(value, row);
        end_frame();
        int key = as_command(read_key(-1));
        if (key == ESCAPE_KEY || key == ENDING_KEY || key == 'x')
            return false;
        if (key == ENTER_KEY) {
            apply_settings(game, value, row != CONTINUE_ROW);
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            row = (row + (key == UP_KEY ? ROWS - 1 : 1)) % ROWS;
        else if (row < VALUES)
            change_value(value, row, key);
    }
}

/* ---- File names ---- */

static void edit(char *text, size_t size, int key)
{
    size_t length = strlen(text);
    if (key == ERASE_KEY) {
        while (length > 0 && (text[--length] & 0xC0) == 0x80)
            continue;
        text[length] = '\0';
    } else if (key == ('U' & 0x1F)) {
        *text = '\0';
    } else if (key >= ' ' && length + MB_LEN_MAX < size) {
        int added = wctomb(text + length, (wchar_t)key);
        text[length + (size_t)(added > 0 ? added : 0)] = '\0';
    }
}

static void draw_field(const char *title, const char *text, const char *warning)
{
    int x, y, columns = at_most(60, screen_columns() - 4);
    draw_panel(&x, &y, columns, 3, title,
               TR("Enter accepts; Esc cancels", "Enter: принять; Esc: отмена"));
    while (text_width(text) >= columns)
        next_character(&text);
    put_repeated(x, y + 1, columns, INK(BRIGHT, BACKDROP, PLAIN), " ");
    put(put(x, y + 1, INK(BRIGHT, BACKDROP, PLAIN), text), y + 1, INK(BRIGHT, BACKDROP, REVERSED),
        " ");
    put_at_most(x, y + 2, columns, INK(ALERT, PANEL, PLAIN), warning);
}

static void expand_home(char path[PATH_MAX], const char *typed)
{
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    snprintf(path, PATH_MAX, "%s%s", home ? home : "", home ? typed + 1 : typed);
}

static bool ask_path(table *game, char path[PATH_MAX], bool saving)
{
    for (bool warned = false;;) {
        if (draw_scene(game))
            draw_field(saving ? TR("Save as", "Записать в файл") : TR("Load", "Открыть файл"),
                       game->file_name,
                       warned ? TR("It exists. Enter again replaces it.",
                                   "Он уже есть. Ещё раз Enter: заменить.")
                              : "");
        end_frame();
        int key = read_key(-1);
        if (key == ESCAPE_KEY || key == ENDING_KEY)
            return false;
        if (key == ENTER_KEY && *game->file_name) {
            expand_home(path, game->file_name);
            if (!saving || warned || !would_overwrite(game->play, path))
                return true;
        }
        edit(game->file_name, sizeof game->file_name, key);
        warned = key == RESIZE_KEY ? warned : key == ENTER_KEY && *game->file_name;
    }
}

void ask_to_save(table *game)
{
    char path[PATH_MAX];
    phrase said;
    if (ask_path(game, path, true)) {
        bool saved = save_match(game->play, path, &said);
        remark_on(game, saved ? GOOD : ALERT, said.text, true);
    }
}

bool ask_to_load(table *game)
{
    char path[PATH_MAX];
    phrase said;
    if (!ask_path(game, path, false))
        return false;
    bool loaded = load_match(game->play, path, &said);
    remark_on(game, loaded ? GOOD : ALERT, said.text, true);
    return loaded;
}
