/* A match's saves as the player meets them: what is asked first, and what is said afterwards. */
#include "saving.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

size_t named_moves_at_risk(const match *play, int pit)
{
    size_t played = kalah_game_played(play->game);
    bool replaces = play->keep.named && pit != kalah_game_move_at(play->game, played);
    return replaces ? kalah_game_length(play->game) - played : 0;
}

void go_on_in_a_copy(match *play)
{
    play->keep = (keeper){0};
}

bool would_overwrite(const match *play, const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && !keeps(&play->keep, path) &&
           is_record_file(path);
}

static phrase save_failure(const char *path, int error)
{
    if (error == NO_HOME)
        return phrase_of(
            "%s", TR("Not saved: there is no home folder.", "Не сохранено: нет домашней папки."));
    return phrase_of(TR("Not saved: %s: %s.", "Не сохранено: %s: %s."), printable(path).text,
                     error == OTHER_KIND ? TR("it is not a game's record", "это не запись партии")
                                         : strerror(error));
}

phrase save_warning(const match *play)
{
    if (play->keep.error)
        return save_failure(play->keep.path, play->keep.error);
    if (!*play->keep.lost)
        return phrase_of("%s", "");
    return phrase_of(TR("Another program changed %s; this game is now kept apart.",
                        "Файл %s изменён другой программой; партия хранится отдельно."),
                     printable(play->keep.lost).text);
}

bool save_match(match *play, const char *path, phrase *said)
{
    int error = save_record(play->game, path, (replaceable){.is_own_kind = is_record_file});
    *said = error ? save_failure(path, error)
                  : phrase_of(TR("Saved to %s.", "Сохранено в %s."), printable(path).text);
    if (!error && *save_warning(play).text)
        keep_in(&play->keep, path, true); /* a place that works */
    else if (!error && same_file(path, play->keep.path))
        stat(path, &play->keep.seen);
    return !error;
}

/* The last resort: the record goes where the player can still copy it. */
static void rescue_game(const match *play)
{
    char *text = record_text(play->game);
    fail(FAILED, "%s", save_warning(play).text);
    if (text)
        fputs(text, stderr);
    free(text);
}

static void tell_where_saved(const match *play)
{
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool in_home =
        length > 1 && strncmp(play->keep.path, home, length) == 0 && play->keep.path[length] == '/';
    phrase path = phrase_of("%s%s", in_home ? "~" : "",
                            printable(play->keep.path + (in_home ? length : 0)).text);
    if (final_position(play->game).to_move == KALAH_NOBODY)
        print(stderr,
              TR("To study the game: kalah review %s\n", "Разбор партии: kalah review %s\n"),
              path.text);
    else
        print(stderr,
              TR("The game is saved. To go on: kalah play %s%s\n",
                 "Партия сохранена. Продолжить: kalah play %s%s\n"),
              play->keep.named ? "--save " : "--resume", play->keep.named ? path.text : "");
}

void note_displacement(match *play)
{
    if (*play->keep.lost)
        play->displaced =
            phrase_of("another program changed %s, so the game went to %s",
                      printable(play->keep.lost).text, printable(play->keep.path).text);
}

int finish_saving(match *play, int status)
{
    fflush(stdout);
    if (play->keep.error)
        keep_game(&play->keep, play->game);
    note_displacement(play);
    if (*play->displaced.text)
        fail(FAILED, "%s", play->displaced.text);
    /* A script with no home folder has lost nothing that it asked for. */
    if (status == DONE && (*play->displaced.text || (play->keep.error && play->keep.named)))
        status = FAILED;
    if (play->keep.error) {
        rescue_game(play);
    } else if (*play->keep.path && kalah_game_length(play->game) > 0 && isatty(STDERR_FILENO) &&
               !play->given->no_save) {
        tell_where_saved(play);
    }
    return status;
}
