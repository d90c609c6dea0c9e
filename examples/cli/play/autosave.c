#include "autosave.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"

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

static phrase describe_save_failure(const char *path, kalah_status status)
{
    if (status == KALAH_OK)
        return (phrase){""};
    const char *cause = status_text(status);
    if (status == KALAH_ERROR_FILE_KIND || is_special_file(status))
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
    return describe_save_failure(path, status);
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

bool make_folders(char *path)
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

void set_autosave_path(autosave *state, const char *path, bool named)
{
    *state = (autosave){.named = named};
    snprintf(state->path, sizeof state->path, "%s", path);
}

/* A game gets another file when it is finished, and again if play goes on after that. */
static phrase save_in_state_folder(autosave *state, kalah_game *game)
{
    const bool over = final_position(game).to_move == KALAH_NOBODY;
    const bool has_own = check_save(game, state->path) == KALAH_OK;
    if (has_own && over == has_finished_name(state->path))
        return save_game(game, state->path, false);

    char path[PATH_MAX], earlier[PATH_MAX];
    if (!(over ? state_path(path, is_analysis(game) ? ANALYSED_NAME : FINISHED_NAME)
               : fresh_path(path, "")))
        return phrase_of("%s", _("Not saved: there is no home folder."));
    if (!make_folders(path))
        return describe_save_failure(path, KALAH_ERROR_IO);
    if (over && (state->from_record || is_other_file(check_save(game, path))) &&
        fresh_path(earlier, EARLIER_PREFIX))
        (void)rename(path, earlier);
    phrase failure = save_game(game, path, false);
    if (*failure.text && over && fresh_path(path, EARLIER_PREFIX))
        failure = save_game(game, path, false); /* in case another game just took the name */
    if (*failure.text)
        return failure;
    if (over)
        state->from_record = false;
    if (over && has_own)
        unlink(state->path);
    memcpy(state->path, path, sizeof path);
    return failure;
}

void autosave_game(autosave *state, kalah_game *game)
{
    if (state->named) {
        state->failure = save_game(game, state->path, state->overwrite);
        if (!*state->failure.text)
            state->overwrite = false;
        if (!*state->failure.text || state->overwrite ||
            !is_other_file(check_save(game, state->path)))
            return;
        memcpy(state->conflict_path, state->path, sizeof state->conflict_path);
        state->named = false;
        *state->path = '\0';
    }
    state->failure = save_in_state_folder(state, game);
}

void remove_stale_temporary_files(kalah_game *game)
{
    char path[PATH_MAX];
    file_search search = {.pattern = "*.*.part"};
    while (state_path(path, "") && next_file(&search, path)) {
        /* NAME.1.part is a temporary file of NAME, and checking a save of NAME removes it. */
        *strrchr(search.path, '.') = '\0';
        *strrchr(search.path, '.') = '\0';
        check_save(game, search.path);
    }
}

bool find_latest_game(char path[PATH_MAX], bool only_unfinished)
{
    char folder[PATH_MAX];
    file_search search = {.pattern = "*.kalah"};
    struct stat latest = {0};
    *path = '\0';
    while (state_path(folder, "") && next_file(&search, folder)) {
        if ((!only_unfinished || !has_finished_name(search.path)) &&
            (!*path || modified_later(&search.file, &latest))) {
            memcpy(path, search.path, PATH_MAX);
            latest = search.file;
        }
    }
    return *path != '\0';
}
