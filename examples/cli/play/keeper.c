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
#define ANALYSED_NAME "last-analysis.kalah"

bool is_analysis(const kalah_game *game)
{
    const char *tag = kalah_game_tag(game, ANALYSIS_TAG);
    return tag && strcmp(tag, "yes") == 0;
}

static bool has_finished_name(const char *path)
{
    const char *name = base_name(path);
    return strcmp(name, FINISHED_NAME) == 0 || strcmp(name, ANALYSED_NAME) == 0;
}

bool state_path(char path[PATH_MAX], const char *name)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/')
        return snprintf(path, PATH_MAX, "%s/kalah/%s", state, name) < PATH_MAX;
    return home && *home &&
           snprintf(path, PATH_MAX, "%s/.local/state/kalah/%s", home, name) < PATH_MAX;
}

bool is_in_state_folder(const char *path)
{
    char there[PATH_MAX];
    return state_path(there, base_name(path)) && same_file(path, there);
}

/* On failure, `path` is left as the folder that could not be made. */
static int make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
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

bool keeps(const keeper *keep, const char *path)
{
    struct stat now;
    return stat(path, &now) == 0 && is_unchanged(&now, &keep->seen);
}

void keep_in(keeper *keep, const char *path, bool named)
{
    *keep = (keeper){.named = named};
    snprintf(keep->path, sizeof keep->path, "%s", path);
    stat(path, &keep->seen);
}

static int keep_in_state_folder(keeper *keep, kalah_game *game)
{
    char old[PATH_MAX], finished[PATH_MAX];
    if (!state_path(finished, is_analysis(game) ? ANALYSED_NAME : FINISHED_NAME))
        return NO_HOME;
    memcpy(old, keep->path, sizeof old);
    bool had_own = !has_finished_name(old) && keeps(keep, old);
    bool over = final_position(game).to_move == KALAH_NOBODY;
    if (!over && had_own)
        return save_record(game, keep->path, (replaceable){.seen = &keep->seen});

    char path[PATH_MAX];
    if (over)
        memcpy(path, finished, sizeof path);
    else if (!fresh_path(path))
        return ENAMETOOLONG;
    int error = make_folders(path);
    if (!error)
        error = save_record(game, path, (replaceable){0});
    if (error && had_own)
        return error;
    if (had_own)
        unlink(old);
    memcpy(keep->path, path, sizeof path);
    if (!error)
        stat(path, &keep->seen);
    return error;
}

void keep_game(keeper *keep, kalah_game *game)
{
    keep->error = keep->named ? save_record(game, keep->path, (replaceable){.seen = &keep->seen})
                              : keep_in_state_folder(keep, game);
    if (keep->error != CHANGED_ELSEWHERE)
        return;
    if (keep->named)
        memcpy(keep->lost, keep->path, sizeof keep->lost);
    keep->named = false;
    *keep->path = '\0';
    keep->error = keep_in_state_folder(keep, game);
}

static DIR *open_state_folder(void)
{
    char path[PATH_MAX];
    return state_path(path, "") ? opendir(path) : NULL;
}

/* Gives the path of the folder's next file whose name ends in `suffix`. */
static bool next_file(DIR *folder, const char *suffix, char path[PATH_MAX])
{
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const char *end = strrchr(entry->d_name, '.');
        if (end && strcmp(end, suffix) == 0 && state_path(path, entry->d_name))
            return true;
    }
    return false;
}

void clear_abandoned_drafts(void)
{
    DIR *folder = open_state_folder();
    if (!folder)
        return;
    for (char path[PATH_MAX]; next_file(folder, DRAFT_SUFFIX, path);) {
        *strrchr(path, '.') = '\0';
        check_output(path, (replaceable){0});
    }
    closedir(folder);
}

bool find_latest_game(char path[PATH_MAX], bool only_unfinished)
{
    char candidate[PATH_MAX];
    struct stat latest = {0}, file;
    bool found = false;
    DIR *folder = open_state_folder();
    if (!folder)
        return false;
    while (next_file(folder, ".kalah", candidate)) {
        if (only_unfinished && has_finished_name(candidate))
            continue;
        if (stat(candidate, &file) == 0 && S_ISREG(file.st_mode) &&
            (!found || is_later(&file, &latest))) {
            memcpy(path, candidate, PATH_MAX);
            latest = file;
            found = true;
        }
    }
    closedir(folder);
    return found;
}
