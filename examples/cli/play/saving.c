/* A match's saves as the player meets them: what is asked first, and what is said afterwards. */
#include "saving.h"

#include "common/failure.h"
#include "common/setup.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool would_overwrite(const match *play, const char *path)
{
    return check_save(play->game, path) == KALAH_ERROR_FILE_OTHER_WORK;
}

phrase save_warning(const match *play)
{
    if (*play->keep.failure.text || !*play->keep.lost)
        return play->keep.failure;
    return phrase_of(_("Another program changed %s; this game is now kept apart."),
                     printable(play->keep.lost).text);
}

bool save_match(match *play, const char *path, bool confirmed, phrase *said)
{
    *said = save_game(play->game, path, confirmed && would_overwrite(play, path));
    if (*said->text)
        return false;
    *said = phrase_of(_("Saved to %s."), printable(path).text);
    if (*save_warning(play).text)
        keep_in(&play->keep, path, true); /* a place that works */
    return true;
}

/* The last resort: the record goes where the player can still copy it. */
static void rescue_game(const match *play)
{
    static char text[KALAH_TEXT_MAX_BYTES + 1];
    fail(FAILED, "%s", play->keep.failure.text);
    if (kalah_record_write(play->game, text, sizeof text, NULL) == KALAH_OK)
        fputs(text, stderr);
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
        print_line(stderr, _("To study the game: kalah review %s"), path.text);
    else
        print_line(stderr, _("The game is saved. To go on: kalah play %s"),
                   play->keep.named ? phrase_of("--save %s", path.text).text : "--resume");
}

void note_displacement(match *play)
{
    if (*play->keep.lost)
        play->displaced =
            phrase_of(_("another program changed %s, so the game went to %s"),
                      printable(play->keep.lost).text, printable(play->keep.path).text);
}

int finish_saving(match *play, int status)
{
    fflush(stdout);
    if (*play->keep.failure.text)
        keep_game(&play->keep, play->game);
    note_displacement(play);
    if (*play->displaced.text)
        fail(FAILED, "%s", play->displaced.text);
    /* A script with no home folder has lost nothing that it asked for. */
    if (status == DONE && (*play->displaced.text || (*play->keep.failure.text && play->keep.named)))
        status = FAILED;
    if (*play->keep.failure.text) {
        rescue_game(play);
    } else if (*play->keep.path && kalah_game_total_moves(play->game) > 0 &&
               isatty(STDERR_FILENO) && !play->given->no_save) {
        tell_where_saved(play);
    }
    return status;
}
