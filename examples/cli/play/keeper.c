#include "keeper.h"

#include "common/files.h"
#include "common/setup.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FINISHED_NAME "last.kalah"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static bool state_path(char path[PATH_MAX], const char *name)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/')
        return snprintf(path, PATH_MAX, "%s/kalah/%s", state, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/.local/state/kalah/%s", home, name) < PATH_MAX;
}

/* A failure shows when the file itself is written. */
static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
}

static bool fresh_path(char path[PATH_MAX])
{
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
    phrase stem = phrase_of("%s-%ld", date, (long)getpid());
    while (state_path(path, phrase_of("%s.kalah", stem.text).text)) {
        if (access(path, F_OK) != 0)
            return true;
        append(&stem, "+");
    }
    return false;
}

static bool is_later(const struct stat *one, const struct stat *other)
{
    if (one->st_mtim.tv_sec != other->st_mtim.tv_sec)
        return one->st_mtim.tv_sec > other->st_mtim.tv_sec;
    return one->st_mtim.tv_nsec > other->st_mtim.tv_nsec;
}

static bool owns_file(const keeper *keep)
{
    struct stat now;
    return stat(keep->path, &now) == 0 && now.st_ino == keep->seen.st_ino &&
           !is_later(&now, &keep->seen);
}

void keep_in(keeper *keep, const char *path, bool named)
{
    *keep = (keeper){.named = named};
    snprintf(keep->path, sizeof keep->path, "%s", path);
    stat(path, &keep->seen);
}

static int keep_in_state_folder(keeper *keep, const kalah_game *game)
{
    char path[PATH_MAX], finished[PATH_MAX];
    if (!state_path(finished, FINISHED_NAME))
        return ENOENT;
    bool had_own = strcmp(keep->path, finished) != 0 && owns_file(keep);
    bool over = current_position(game).to_move == KALAH_NOBODY;
    if (over || had_own)
        memcpy(path, over ? finished : keep->path, sizeof path);
    else if (!fresh_path(path))
        return ENAMETOOLONG;

    make_folders(path);
    int error = save_record(game, path);
    if (error)
        return error;
    if (over && had_own)
        unlink(keep->path);
    keep_in(keep, path, false);
    return 0;
}

void keep_game(keeper *keep, const kalah_game *game)
{
    keep->error = keep->named ? save_record(game, keep->path) : keep_in_state_folder(keep, game);
}

bool find_latest_game(char path[PATH_MAX], bool only_unfinished)
{
    char candidate[PATH_MAX];
    struct stat latest = {0}, file;
    bool found = false;
    DIR *folder = state_path(candidate, "") ? opendir(candidate) : NULL;
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *suffix = strrchr(entry->d_name, '.');
        if (!suffix || strcmp(suffix, ".kalah") != 0 ||
            (only_unfinished && strcmp(entry->d_name, FINISHED_NAME) == 0))
            continue;
        if (state_path(candidate, entry->d_name) && stat(candidate, &file) == 0 &&
            S_ISREG(file.st_mode) && (!found || is_later(&file, &latest))) {
            memcpy(path, candidate, PATH_MAX);
            latest = file;
            found = true;
        }
    }
    closedir(folder);
    return found;
}
