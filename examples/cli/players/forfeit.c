#include "forfeit.h"

#include <signal.h>
#include <string.h>

/* The catalogues hold the common signals. */
const char *signal_text(int number)
{
    static const char *const common[] = {[SIGSEGV] = N_("Segmentation fault"),
                                         [SIGABRT] = N_("Aborted"),
                                         [SIGKILL] = N_("Killed"),
                                         [SIGFPE] = N_("Floating point exception"),
                                         [SIGBUS] = N_("Bus error"),
                                         [SIGILL] = N_("Illegal instruction"),
                                         [SIGTERM] = N_("Terminated"),
                                         [SIGPIPE] = N_("Broken pipe")};
    return number < COUNT_OF(common) && common[number] ? _(common[number]) : strsignal(number);
}

phrase describe_forfeit(const forfeit *cause)
{
    const char *output = cause->output.text;
    const long long number = cause->number;
    switch (cause->kind) {
    case NOT_STARTED:
        /* TRANSLATORS: these say what a player's program did, and follow "it". */
        return phrase_of(_("could not be started: %s"), _(errno_message((int)number)));
    case NOT_READING:
        return phrase_of("%s", _("does not read its input"));
    case WROTE_UNASKED:
        return phrase_of(_("wrote %s unasked; other output belongs on standard error"), output);
    case NO_FIRST_ANSWER:
        return phrase_of(_("gave no answer in %lld ms; does it flush its output after each line?"),
                         number);
    case NO_ANSWER:
        return phrase_of(_("gave no answer in %lld ms"), number);
    case NO_END_OF_LINE:
        return phrase_of(_("wrote %s, but no end of line in %lld ms"), output, number);
    case OUT_OF_TIME:
        return phrase_of(_("used up its %lld ms for the game"), number);
    case NO_MODE:
        return phrase_of(_("did not ask for a mode in %lld ms; does it speak KGP on its standard "
                           "output, and flush each line?"),
                         number);
    case NO_PONG:
        return phrase_of(_("gave no move, and then no pong in %lld ms"), number);
    case OTHER_MODE:
        return phrase_of(_("wrote %s, but the only mode here is freeplay"), output);
    case SAID_GOODBYE:
        return phrase_of("%s", _("said goodbye"));
    case CLOSED_OUTPUT:
        return phrase_of("%s", _("closed its output"));
    case CRASHED:
        return phrase_of(_("crashed: %s"), signal_text((int)number));
    case EXITED:
        return phrase_of(_("exited with status %lld"), number);
    case ANSWER_TOO_LONG:
        return phrase_of(_("answered with more than %lld bytes"), number);
    case ANSWER_REFUSED:
        return describe_error(phrase_of(_("answered %s"), output).text, &cause->error);
    case ANSWER_EMPTY:
        return phrase_of(_("answered %s, which is no move"), output);
    case ANSWER_PAST_TURN:
        return phrase_of(_("answered %s, which goes on past its turn"), output);
    case ANSWER_MALFORMED:
        return phrase_of(
            _("answered %s, not MOVE;PIT or SWAP; other output belongs on standard error"), output);
    case ANSWER_ILLEGAL:
        return phrase_of(_("made the illegal move %s: %s"), output,
                         status_text((kalah_status)number));
    case FROM_JOURNAL:
        return cause->output;
    default:
        return (phrase){""};
    }
}

phrase describe_forfeit_in_english(const forfeit *cause)
{
    const language *chosen = use_language(ENGLISH);
    const phrase text = describe_forfeit(cause);
    use_language(chosen);
    return text;
}
