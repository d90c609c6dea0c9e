#include "keeper.h"

#include "common/failure.h"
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
#define EARLIER_PREFIX "finished-"

bool is_analysis(const kalah_game *game)
{
    const char *tag = kalah_game_tag(game, ANALYSIS_TAG);
    return tag && strcmp(tag, "yes") == 0;
}

static bool has_finished_name(const char *path)
{
    const char *name = base_name(path);
    return strcmp(name, FINISHED_NAME) == 0 || strcmp(name, ANALYSED_NAME) == 0 ||
           strncmp(name, EARLIER_PREFIX, strlen(EARLIER_PREFIX)) == 0;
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

static phrase failure_of(const char *path, kalah_status status)
{
    if (status == KALAH_OK)
        return (phrase){""};
    const char *cause = status_text(status);
    if (status == KALAH_ERROR_FILE_KIND || (status == KALAH_ERROR_IO && errno == EEXIST))
        cause = _("it is not a game's record with a Format tag");
    return phrase_of(_("Not saved: %s: %s."), printable(path).text, cause);
}

phrase save_game(kalah_game *game, const char *path, bool overwrite)
{
    const size_t played = kalah_game_played(game);
    kalah_game_seek(game, kalah_game_length(game));
    const kalah_status status =
        kalah_record_save(game, path, &(kalah_save_options){.overwrite = overwrite});
    kalah_game_seek(game, played);
    return failure_of(path, status);
}

kalah_status check_save(kalah_game *game, const char *path)
{
    return kalah_record_save(game, path, &(kalah_save_options){.check_only = true});
}

bool is_other_file(kalah_status status)
{
    return status == KALAH_ERROR_FILE_KIND || status == KALAH_ERROR_FILE_OTHER_WORK ||
           status == KALAH_ERROR_FILE_NEWER;
}

/* On failure, `path` is left as the folder that could not be made. */
static bool make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static bool fresh_path(char path[PATH_MAX], const char *prefix)
{
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
    phrase stem = phrase_of("%s%s-%ld", prefix, date, (long)getpid());
    while (state_path(path, phrase_of("%s.kalah", stem.text).text)) {
        if (access(path, F_OK) != 0)
            return true;
        append(&stem, "+");
    }
    return false;
}

void keep_in(keeper *keep, const char *path, bool named)
{
    *keep = (keeper){.named = named};
    snprintf(keep->path, sizeof keep->path, "%s", path);
}

/* A game gets another file when it is finished, and again if play goes on after that. */
static phrase keep_in_state_folder(keeper *keep, kalah_game *game)
{
    const bool over = final_position(game).to_move == KALAH_NOBODY;
    const bool has_own = check_save(game, keep->path) == KALAH_OK;
    if (has_own && over == has_finished_name(keep->path))
        return save_game(game, keep->path, false);

    char path[PATH_MAX], earlier[PATH_MAX];
    if (!(over ? state_path(path, is_analysis(game) ? ANALYSED_NAME : FINISHED_NAME)
               : fresh_path(path, "")))
        return phrase_of("%s", _("Not saved: there is no home folder."));
    if (!make_folders(path))
        return failure_of(path, KALAH_ERROR_IO);
    if (over && (keep->from_record || is_other_file(check_save(game, path))) &&
        fresh_path(earlier, EARLIER_PREFIX))
        (void)rename(path, earlier);
    phrase failure = save_game(game, path, false);
    if (*failure.text && over && fresh_path(path, EARLIER_PREFIX))
        failure = save_game(game, path, false); /* in case another game just took the name */
    if (*failure.text)
        return failure;
    if (over)
        keep->from_record = false;
    if (over && has_own)
        unlink(keep->path);
    memcpy(keep->path, path, sizeof path);
    return failure;
}

void keep_game(keeper *keep, kalah_game *game)
{
    if (keep->named) {
        keep->failure = save_game(game, keep->path, keep->overwrite);
        if (!*keep->failure.text)
            keep->overwrite = false;
        if (!*keep->failure.text || keep->overwrite || !is_other_file(check_save(game, keep->path)))
            return;
        memcpy(keep->lost, keep->path, sizeof keep->lost);
        keep->named = false;
        *keep->path = '\0';
    }
    keep->failure = keep_in_state_folder(keep, game);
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

void clear_abandoned_drafts(kalah_game *game)
{
    DIR *folder = open_state_folder();
    if (!folder)
        return;
    for (char path[PATH_MAX]; next_file(folder, ".part", path);) {
        *strrchr(path, '.') = '\0'; /* NAME.1.part is a draft of NAME */
        char *number = strrchr(base_name(path), '.');
        if (number) {
            *number = '\0';
            check_save(game, path); /* which clears its drafts */
        }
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
            (!found || modified_later(&file, &latest))) {
            memcpy(path, candidate, PATH_MAX);
            latest = file;
            found = true;
        }
    }
    closedir(folder);
    return found;
}
