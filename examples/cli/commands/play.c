#include "commands.h"

#include "common/failure.h"
#include "common/signals.h"
#include "plain/loop.h"
#include "play/saving.h"
#include "screen/loop.h"
#include "screen/terminal.h"

#include <unistd.h>

int run_play(const options *given)
{
    int (*front_end)(session *) = play_line_by_line;
#ifdef HAVE_CURSES
    if (!given->plain && has_full_screen())
        front_end = play_full_screen;
#endif
    session play;
    /* Only a terminal resumes a saved game by default: a script must always get the same game. */
    int status = open_session(&play, given, isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
    if (status == DONE)
        status = front_end(&play);
    return close_session(&play, interrupted() ? INTERRUPTED : status);
}
