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
        if (is_same_file(&games->game[i].file, &game->file))
            return;
    int place = games->count;
    for (; place > 0 && is_later(&game->file, &games->game[place - 1].file); place--)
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

static phrase label_of(const saved_game *saved)
{
    phrase label = {""};
    const struct tm *when = localtime(&saved->file.st_mtime);
    if (when)
        strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", when);

    kalah_game *game;
    kalah_fault fault;
    if (load_record(&game, saved->path, NULL, &fault) != DONE) {
        append(&label, "  %s  %s", TR("unreadable       ", "не читается      "),
               printable(saved->path).text);
        return label;
    }
    kalah_position now = current_position(game);
    if (now.to_move == KALAH_NOBODY)
        append(&label, "  %s", TR("finished", "окончена"));
    else
        append(&label, TR("  move %-3zu", "  ход %-4zu"), kalah_game_played(game));
    append(&label, "  %3d:%-3d  ", now.kalah[KALAH_SOUTH], now.kalah[KALAH_NORTH]);
    if (is_in_state_folder(saved->path))
        append(&label, TR("autosave, %s", "автозапись, %s"),
               kalah_rules_name((kalah_rules)now.rules));
    else
        append(&label, "%s", printable(saved->path).text);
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
    for (int i = 0; i < games->count; i++)
        games->game[i].label = label_of(&games->game[i]);
}
