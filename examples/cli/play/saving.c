#include "saving.h"

#include "common/failure.h"
#include "common/setup.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool would_overwrite(const session *play, const char *path)
{
    return check_save(play->game, path) == KALAH_ERROR_FILE_OTHER_WORK;
}

phrase save_warning(const session *play)
{
    if (*play->autosave.failure.text || !*play->autosave.conflict_path)
        return play->autosave.failure;
    return phrase_of(_("Another program changed %s; this game now has its own file."),
                     printable(play->autosave.conflict_path).text);
}

bool save_game_as(session *play, const char *path, bool confirmed, phrase *reply)
{
    *reply = save_game(play->game, path, confirmed && would_overwrite(play, path));
    if (*reply->text)
        return false;
    *reply = phrase_of(_("Saved to %s."), printable(path).text);
    /* If the autosave is failing, it moves to this path, which works. */
    if (*save_warning(play).text)
        set_autosave_path(&play->autosave, path, true);
    return true;
}

/* If the game cannot be saved, its record is printed for the player to copy. */
static void print_unsaved_record(const session *play)
{
    static char text[KALAH_TEXT_MAX_BYTES + 1];
    warn_user("%s", play->autosave.failure.text);
    if (kalah_record_write(play->game, text, sizeof text, NULL) == KALAH_OK)
        fputs(text, stderr);
}

static void print_where_saved(const session *play)
{
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool in_home = length > 1 && strncmp(play->autosave.path, home, length) == 0 &&
                   play->autosave.path[length] == '/';
    phrase path = phrase_of("%s%s", in_home ? "~" : "",
                            printable(play->autosave.path + (in_home ? length : 0)).text);
    if (final_position(play->game).to_move == KALAH_NOBODY)
        print_line(stderr, _("To study the game: kalah review %s"), path.text);
    else
        print_line(stderr, _("The game is saved. To go on: kalah play %s"),
                   play->autosave.named ? phrase_of("--save %s", path.text).text : "--resume");
}

static int finish_saving(session *play, int status)
{
    fflush(stdout);
    if (*play->autosave.failure.text)
        autosave_game(&play->autosave, play->game);
    note_save_conflict(play);
    if (*play->conflict_note.text)
        warn_user("%s", play->conflict_note.text);
    /* A failed autosave is an error only if --save asked for it. */
    if (status == DONE &&
        (*play->conflict_note.text || (*play->autosave.failure.text && play->autosave.named)))
        status = FAILED;
    if (*play->autosave.failure.text) {
        print_unsaved_record(play);
    } else if (*play->autosave.path && kalah_game_total_moves(play->game) > 0 &&
               isatty(STDERR_FILENO) && !play->given->no_save) {
        print_where_saved(play);
    }
    return status;
}

int close_session(session *play, int status)
{
    status = finish_saving(play, status);
    close_engine(play->engine);
    kalah_game_destroy(play->game);
    return status;
}
