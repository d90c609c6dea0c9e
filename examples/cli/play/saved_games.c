#include "saved_games.h"

#include "autosave.h"
#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"

#include <string.h>
#include <time.h>

/* Insertion sort, which drops the oldest. */
static void insert_game(saved_games *games, const saved_game *game)
{
    for (int i = 0; i < games->count; i++)
        if (same_inode(&games->game[i].file, &game->file))
            return;
    int place = games->count;
    for (; place > 0 && modified_later(&game->file, &games->game[place - 1].file); place--)
        if (place < MAX_SAVED_GAMES)
            games->game[place] = games->game[place - 1];
    if (place < MAX_SAVED_GAMES)
        games->game[place] = *game;
    games->count += games->count < MAX_SAVED_GAMES;
}

static void insert_folder(saved_games *games, const char *folder)
{
    for (file_search search = {.pattern = "*.kalah"}; next_file(&search, folder);) {
        saved_game game = {.file = search.file};
        memcpy(game.path, search.path, PATH_MAX);
        insert_game(games, &game);
    }
}

static phrase label_of(const char *path)
{
    kalah_game *game;
    read_error error;
    if (load_record(&game, path, NULL, &error) != DONE)
        return phrase_of("%s  %s", padded(_("unreadable"), -17).text, printable(path).text);

    kalah_position now = current_position(game);
    phrase label = now.to_move == KALAH_NOBODY ? phrase_of("%s", _("finished"))
                                               : phrase_of(_("move %zu"), kalah_game_played(game));
    label = padded(label.text, -8);
    append(&label, "  %3d-%-3d  ", now.kalah[KALAH_SOUTH], now.kalah[KALAH_NORTH]);
    if (is_in_state_folder(path))
        append(&label, "%s, %s", is_analysis(game) ? _("analysis") : _("game"),
               kalah_rules_name((kalah_rules)now.rules));
    else
        append(&label, "%s", printable(path).text);
    if (is_in_state_folder(path) && kalah_game_pie(game, 0) != KALAH_PIE_NONE)
        append(&label, ", %s", _("pie rule"));
    kalah_game_destroy(game);
    return label;
}

void list_saved_games(saved_games *games)
{
    char state_folder[PATH_MAX];
    games->count = 0;
    if (state_path(state_folder, ""))
        insert_folder(games, state_folder);
    insert_folder(games, "");
    for (int i = 0; i < games->count; i++) {
        saved_game *game = &games->game[i];
        const struct tm *when = localtime(&game->file.st_mtime);
        if (!when || !strftime(game->when, sizeof game->when, "%Y-%m-%d %H:%M", when))
            *game->when = '\0';
        game->label = label_of(game->path);
    }
}
