#include "commands.h"

#include "common/failure.h"
#include "common/signals.h"
#include "play/front_ends.h"

#include <unistd.h>

int run_play(const options *given)
{
    int (*front_end)(match *) = play_line_by_line;
#ifdef HAVE_CURSES
    if (!given->plain && has_full_screen())
        front_end = play_full_screen;
#endif
    match play;
    /* A script must get the same game each time, so only a person's goes on unasked. */
    int status = open_match(&play, given, isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
    if (status == DONE)
        status = front_end(&play);
    return close_match(&play, interrupted() ? INTERRUPTED : status);
}
