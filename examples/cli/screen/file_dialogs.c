/* Save as, and Load with its list of games. */
#include "table.h"

#include "play/shelf.h"

#include <stdlib.h>
#include <string.h>

#define MOST_COLUMNS 72
#define IN_FIELD (-1)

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

static int dialog_columns(void)
{
    return at_most(MOST_COLUMNS, screen_columns() - 4);
}

static void draw_field(int x, int y, const char *text, bool active)
{
    while (text_width(text) >= dialog_columns())
        next_character(&text);
    put_repeated(x, y, dialog_columns(), INK(BRIGHT, BACKDROP, PLAIN), " ");
    x = put(x, y, INK(active ? BRIGHT : FAINT, BACKDROP, PLAIN), text);
    if (active)
        put(x, y, INK(BRIGHT, BACKDROP, REVERSED), " ");
}

static void expand_home(char path[PATH_MAX], const char *typed)
{
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    snprintf(path, PATH_MAX, "%s%s", home ? home : "", home ? typed + 1 : typed);
}

static void draw_saving(const char *name, bool warned)
{
    int x, y;
    draw_panel(&x, &y, dialog_columns(), 3, _("Save as"), _("Enter accepts; Esc cancels"));
    draw_field(x, y + 1, name, true);
    if (warned)
        put(x, y + 2, INK(ALERT, PANEL, PLAIN), _("It holds another game. Y replaces it."));
}

void ask_to_save(table *game)
{
    char path[PATH_MAX];
    bool warned = false;
    for (;;) {
        if (draw_scene(game))
            draw_saving(game->file_name, warned);
        end_frame();
        int key = read_key(-1);
        if (key == ESCAPE_KEY || key == ENDING_KEY)
            return;
        bool entered = key == ENTER_KEY && *game->file_name;
        expand_home(path, game->file_name);
        /* Not Enter again, which a double tap would give. */
        if ((warned && as_command(key) == 'y') || (entered && !would_overwrite(game->play, path)))
            break;
        edit(game->file_name, sizeof game->file_name, key);
        warned = key == RESIZE_KEY ? warned : entered;
    }
    phrase said;
    bool saved = save_match(game->play, path, warned, &said);
    remark_on(game, saved ? GOOD : ALERT, said.text, true);
}

static void draw_loading(const char *name, const shelf *games, int chosen)
{
    int x, y, rows = at_most(games->count, screen_rows() - 7);
    int first = chosen >= rows ? chosen + 1 - rows : 0;
    draw_panel(&x, &y, dialog_columns(), rows + 3, _("Load"),
               games->count > 0 ? _("Type, or Up and Down; Enter; Esc")
                                : _("Enter accepts; Esc cancels"));
    draw_field(x, y + 1, name, chosen == IN_FIELD);
    for (int row = 0; row < rows; row++) {
        const saved_game *game = &games->game[first + row];
        phrase line = dialog_columns() < MOST_COLUMNS
                          ? game->label
                          : phrase_of("%s  %s", game->when, game->label.text);
        put_at_most(x, y + 3 + row, dialog_columns(),
                    first + row == chosen ? INK(WOOD, PANEL, BOLD | REVERSED)
                                          : INK(TEXT, PANEL, PLAIN),
                    line.text);
    }
}

/* Letters are a name here, so only the arrows move. */
static bool choose_game(table *game, char path[PATH_MAX])
{
    shelf games;
    fill_shelf(&games);
    for (int chosen = IN_FIELD;;) {
        if (draw_scene(game))
            draw_loading(game->file_name, &games, chosen);
        end_frame();
        int key = read_key(-1);
        if (key == ESCAPE_KEY || key == ENDING_KEY)
            return false;
        if (key == ENTER_KEY && (chosen != IN_FIELD || *game->file_name)) {
            expand_home(path, chosen == IN_FIELD ? game->file_name : games.game[chosen].path);
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            chosen =
                key == UP_KEY ? chosen - (chosen > IN_FIELD) : at_most(chosen + 1, games.count - 1);
        else if (key > 0 || key == ERASE_KEY)
            chosen = IN_FIELD;
        edit(game->file_name, sizeof game->file_name, key);
    }
}

bool ask_to_load(table *game, phrase *news)
{
    char path[PATH_MAX];
    if (!choose_game(game, path))
        return false;
    bool loaded = load_match(game->play, path, news);
    if (!loaded)
        remark_on(game, ALERT, news->text, true);
    return loaded;
}
