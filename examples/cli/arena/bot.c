#include "bot.h"

#include "arguments.h"
#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/work.h"
#include "views/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define DEFAULT_ANSWER_MS 5000
#define DEFAULT_STARTUP_MS 5000

/* For the pipes and the scheduler, so that a bot may think for all of the limit. */
#define GRACE_MS 100

/* A command that forfeits so many games before it has made a move is taken not to work at all. */
#define MOST_FALSE_STARTS 10

#define EXIT_MS 1000
#define MOST_QUOTED_COLUMNS 40

int open_bot(bot *player, const char *command_line)
{
    char **arguments = player->arguments = split_arguments(command_line);
    if (!arguments && errno != EINVAL)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    if (!arguments)
        return fail(BAD_INPUT, "a quote is not closed in: %s", printable(command_line).text);
    int error = arguments[0] ? start_process(&player->child, arguments) : ENOENT;
    if (error)
        return fail(BAD_INPUT,
                    "cannot start \"%s\": %s; a player is random, level N, or a command such as "
                    "'python3 bot.py'",
                    printable(arguments[0] ? arguments[0] : "").text, strerror(error));
    return DONE;
}

void close_bot(bot *player)
{
    stop_process(&player->child, EXIT_MS);
    free((void *)player->arguments);
}

static phrase quoted_line(const line_reader *in)
{
    const int length = wrapped_length(in->line, MOST_QUOTED_COLUMNS);
    return printable(phrase_of("\"%.*s%s\"", length, in->line, in->line[length] ? "..." : "").text);
}

/* Blank lines and comments are passed over, as in a batch. */
static bool read_answer(line_reader *in, double ms)
{
    set_deadline(in, ms);
    while (read_line(in)) {
        const size_t indent = strspn(in->line, " \t");
        if (in->line[indent] != '#' && (indent < in->length || in->too_long))
            return true;
    }
    return false;
}

/* It has made no move, and its position is still in the pipe. */
static bool has_never_read(const bot *player)
{
    return !player->has_ever_moved && player->child.id && wait_for_input(player->child.input[0], 0);
}

static phrase explain_silence(bot *player, double ms)
{
    const line_reader *in = &player->child.output;
    if (in->late && in->length > 0)
        return phrase_of("wrote %s, but no end of line in %.0f ms", quoted_line(in).text, ms);
    if (in->late)
        return phrase_of("gave no answer in %.0f ms%s", ms,
                         player->has_answered ? "" : "; does it flush its output after each line?");
    player->cannot_start = has_never_read(player);
    const int status = stop_process(&player->child, EXIT_MS);
    if (status == -1)
        return phrase_of("closed its output");
    if (WIFSIGNALED(status))
        return phrase_of("crashed: %s", strsignal(WTERMSIG(status)));
    return phrase_of("exited with status %d", WEXITSTATUS(status));
}

/* Plays the answer on a game that has no moves. Gives what is wrong with it, or else nothing. */
static phrase try_answer(kalah_game *trial, const line_reader *in, const options *given)
{
    if (in->too_long)
        return phrase_of("answered with more than %d bytes", MOST_LINE_BYTES);
    kalah_position position = current_position(trial);
    const int mover = position.to_move;
    kalah_fault fault;
    if (kalah_text_play_as(trial, &given->reading, in->line, in->length, &fault) != KALAH_OK) {
        fault.line = fault.column = 0;
        return describe_fault(phrase_of("answered %s", quoted_line(in).text).text, &fault);
    }
    if (kalah_game_played(trial) == 0)
        return phrase_of("answered %s, which is no move", quoted_line(in).text);
    for (size_t made = 0; made < kalah_game_played(trial); made++) {
        kalah_game_position(trial, made, &position);
        if (position.to_move != mover)
            return phrase_of("answered %s, which goes on past its turn", quoted_line(in).text);
    }
    return (phrase){""};
}

/* With the name of its rules, unless it would be read rightly without. */
static phrase question_for(const kalah_position *position)
{
    phrase line = position_text(position);
    kalah_position read;
    if (position->rules != KALAH_STANDARD ||
        kalah_text_position_as(&read, NULL, line.text, strlen(line.text), NULL) != KALAH_OK)
        append(&line, " %s", kalah_rules_name((kalah_rules)position->rules));
    return line;
}

static phrase converse(bot *player, kalah_game *trial, const options *given)
{
    process *child = &player->child;
    const int error = child->id ? 0 : start_process(child, player->arguments);
    if (error)
        return phrase_of("could not be started again: %s", strerror(error));
    if (player->has_answered && read_answer(&child->output, 0))
        return phrase_of("wrote %s unasked; other output belongs on standard error",
                         quoted_line(&child->output).text);

    const kalah_position position = current_position(trial);
    if (!send_line(child, question_for(&position).text))
        return phrase_of("does not read its input");
    double ms = given->time_ms ? (double)given->time_ms : DEFAULT_ANSWER_MS;
    if (!player->has_answered)
        ms += given->startup_ms ? (double)given->startup_ms : DEFAULT_STARTUP_MS;
    return read_answer(&child->output, ms + GRACE_MS) ? try_answer(trial, &child->output, given)
                                                      : explain_silence(player, ms);
}

phrase ask_bot(bot *player, kalah_game *trial, const options *given)
{
    const phrase cause = converse(player, trial, given);
    player->has_answered = !*cause.text;
    player->has_ever_moved |= player->has_answered;
    player->cannot_start |= !player->has_ever_moved && ++player->false_starts == MOST_FALSE_STARTS;
    if (has_never_read(player) && !player->child.output.late) /* it may have printed its usage */
        player->cannot_start |= stop_process(&player->child, EXIT_MS) > 0;
    if (*cause.text)
        stop_process(&player->child, 0);
    return cause;
}
