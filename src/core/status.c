#include <kalah/position.h>

/* In the order of kalah_status. */
static const char *const messages[] = {
    "success",
    "stopped before the end",
    "an argument is null or out of range",
    "the buffer is too short",
    "not enough memory",
    "too long",
    "no such rule set",
    "a row needs 1 to 12 pits",
#if KALAH_MAX_STONES == 288
    "a board holds at most 288 stones",
#else
    "a board holds at most 255 stones",
#endif
    "the side to move is unknown or does not fit the board",
    "no such pit",
    "the pit is empty",
    "the game is over",
    "expected a number",
    "unexpected character or end of text",
    "the rows differ in length",
    "a file operation failed",
    "not a file of this kind",
    "the file is in a newer format",
    "the file is cut short",
    "the file is damaged",
    "the file is for other rules or another board",
    "endgame tables cover 1 to 8 pits, and not avalanche",
    "not enough disk space",
    "the file changed while in use",
    "the solver contradicted itself: a bug, or faulty memory",
    "not UTF-8",
    "the text is ambiguous",
    "the answers contradict each other",
    "no start within 2 stones of a draw was found",
    "the file holds other work, which would be lost",
    "the file is in use by another solve",
    "the game has no such move at that point",
    "a checkpoint or a certificate holds at most 255 stones",
    "no swap is on offer",
};

const char *kalah_status_message(kalah_status status)
{
    if ((unsigned)status >= sizeof messages / sizeof messages[0])
        return "unknown status";
    return messages[status];
}

const char *kalah_version(void)
{
    return KALAH_VERSION;
}
