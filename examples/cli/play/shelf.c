#include "shelf.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"
#include "keeper.h"

#include <dirent.h>
#include <fnmatch.h>
#include <time.h>

/* Insertion sort, which drops the oldest. */
static void shelve(shelf *games, const saved_game *game)
{
    for (int i = 0; i < games->count; i++)
        if (same_inode(&games->game[i].file, &game->file))
            return;
    int place = games->count;
    for (; place > 0 && modified_later(&game->file, &games->game[place - 1].file); place--)
        if (place < SHELF_SIZE)
            games->game[place] = games->game[place - 1];
    if (place < SHELF_SIZE)
        games->game[place] = *game;
    games->count += games->count < SHELF_SIZE;
}

/* `prefix` ends in a slash, or is empty for the current folder. */
static void shelve_folder(shelf *games, const char *prefix)
{
    DIR *folder = opendir(*prefix ? prefix : ".");
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        saved_game game = {0};
        if (fnmatch("*.kalah", entry->d_name, FNM_PERIOD) == 0 &&
            snprintf(game.path, PATH_MAX, "%s%s", prefix, entry->d_name) < PATH_MAX &&
            stat(game.path, &game.file) == 0 && S_ISREG(game.file.st_mode))
            shelve(games, &game);
    }
    closedir(folder);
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
    kalah_game_destroy(game);
    return label;
}

void fill_shelf(shelf *games)
{
    char state_folder[PATH_MAX];
    games->count = 0;
    if (state_path(state_folder, ""))
        shelve_folder(games, state_folder);
    shelve_folder(games, "");
    for (int i = 0; i < games->count; i++) {
        saved_game *game = &games->game[i];
        const struct tm *when = localtime(&game->file.st_mtime);
        if (!when || !strftime(game->when, sizeof game->when, "%Y-%m-%d %H:%M", when))
            *game->when = '\0';
        game->label = label_of(game->path);
    }
}
