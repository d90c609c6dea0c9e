/* Save as, and Load with its list of games. */
#include "dialogs.h"

#include "play/saved_games.h"

#include <stdlib.h>
#include <string.h>

#define MAX_COLUMNS 72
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

static void draw_field(int x, int y, const char *text, bool active)
{
    while (text_width(text) >= panel_columns(MAX_COLUMNS))
        next_character(&text);
    put_repeated(x, y, panel_columns(MAX_COLUMNS), INK(BRIGHT, BACKDROP, PLAIN), " ");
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
    draw_panel(&x, &y, panel_columns(MAX_COLUMNS), 3, _("Save as"),
               _("Enter accepts; Esc cancels"));
    draw_field(x, y + 1, name, true);
    if (warned)
        put(x, y + 2, INK(ALERT, PANEL, PLAIN), _("It holds another game. Y replaces it."));
}

void ask_to_save(game_screen *screen)
{
    char path[PATH_MAX];
    bool warned = false;
    for (;;) {
        if (draw_game_screen(screen))
            draw_saving(screen->file_name, warned);
        end_frame();
        int key = read_key(-1);
        if (cancels(key))
            return;
        bool entered = key == ENTER_KEY && *screen->file_name;
        expand_home(path, screen->file_name);
        /* Confirming takes Y, so that pressing Enter twice cannot replace a game. */
        if ((warned && as_command(key) == 'y') || (entered && !would_overwrite(screen->play, path)))
            break;
        edit(screen->file_name, sizeof screen->file_name, key);
        warned = key == RESIZE_KEY ? warned : entered;
    }
    phrase reply;
    bool saved = save_game_as(screen->play, path, warned, &reply);
    add_message(screen, saved ? GOOD : ALERT, reply.text, true);
}

static void draw_loading(const char *name, const saved_games *games, int chosen)
{
    int x, y, rows = min_int(games->count, screen_rows() - 7);
    int first = chosen >= rows ? chosen + 1 - rows : 0;
    draw_panel(&x, &y, panel_columns(MAX_COLUMNS), rows + 3, _("Load"),
               games->count > 0 ? _("Type, or Up and Down; Enter; Esc")
                                : _("Enter accepts; Esc cancels"));
    draw_field(x, y + 1, name, chosen == IN_FIELD);
    for (int row = 0; row < rows; row++) {
        const saved_game *game = &games->game[first + row];
        phrase line = panel_columns(MAX_COLUMNS) < MAX_COLUMNS
                          ? game->label
                          : phrase_of("%s  %s", game->when, game->label.text);
        draw_list_row(x, y + 3 + row, panel_columns(MAX_COLUMNS), first + row == chosen, line.text);
    }
}

/* Letters are typed into the file name, so only the arrows move the selection. */
static bool choose_game(game_screen *screen, char path[PATH_MAX])
{
    saved_games games;
    list_saved_games(&games);
    for (int chosen = IN_FIELD;;) {
        if (draw_game_screen(screen))
            draw_loading(screen->file_name, &games, chosen);
        end_frame();
        int key = read_key(-1);
        if (cancels(key))
            return false;
        if (key == ENTER_KEY && (chosen != IN_FIELD || *screen->file_name)) {
            expand_home(path, chosen == IN_FIELD ? screen->file_name : games.game[chosen].path);
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            chosen =
                key == UP_KEY ? chosen - (chosen > IN_FIELD) : min_int(chosen + 1, games.count - 1);
        else if (key > 0 || key == ERASE_KEY)
            chosen = IN_FIELD;
        edit(screen->file_name, sizeof screen->file_name, key);
    }
}

bool ask_to_load(game_screen *screen, phrase *notice)
{
    char path[PATH_MAX];
    if (!choose_game(screen, path))
        return false;
    bool loaded = load_game(screen->play, path, notice);
    if (!loaded)
        show_alert(screen, notice->text);
    return loaded;
}
