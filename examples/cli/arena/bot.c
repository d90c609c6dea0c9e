#include "bot.h"

#include "arguments.h"
#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"
#include "views/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define DEFAULT_ANSWER_MS 5000
#define DEFAULT_STARTUP_MS 5000

/* Allows for pipes and scheduling, so that a bot may use its whole time limit. */
#define GRACE_MS 100

/* The match stops if a command forfeits this many games before its first move. */
#define MAX_EARLY_FORFEITS 10

#define EXIT_MS 1000
#define MAX_QUOTED_COLUMNS 40

int open_bot(bot *player, const char *command_line)
{
    char **arguments = player->arguments = split_arguments(command_line);
    if (!arguments && errno != EINVAL)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    if (!arguments)
        return fail(BAD_INPUT, _("a quote is not closed in: %s"), printable(command_line).text);
    int error = arguments[0] ? start_process(&player->child, arguments) : ENOENT;
    if (error)
        return fail(BAD_INPUT,
                    _("cannot start \"%s\": %s; a player is random, level N, or a command such as "
                      "'python3 bot.py'"),
                    printable(arguments[0] ? arguments[0] : "").text, _(errno_message(error)));
    return DONE;
}

void close_bot(bot *player)
{
    stop_process(&player->child, EXIT_MS);
    free((void *)player->arguments);
}

static phrase quoted_line(const line_reader *in)
{
    const int length = wrapped_length(in->line, MAX_QUOTED_COLUMNS);
    return printable(phrase_of("\"%.*s%s\"", length, in->line, in->line[length] ? "..." : "").text);
}

/* Skips blank lines and comments, as a batch does. */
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

/* Whether the bot has never moved, and the position that it was sent is still in the pipe. */
static bool has_never_read(const bot *player)
{
    return !player->has_ever_moved && player->child.id && wait_for_input(player->child.input[0], 0);
}

static forfeit classify_silence(bot *player, long long ms)
{
    const line_reader *in = &player->child.output;
    if (in->late && in->length > 0)
        return (forfeit){.kind = NO_END_OF_LINE, .number = ms, .output = quoted_line(in)};
    if (in->late)
        return (forfeit){.kind = player->has_answered ? NO_ANSWER : NO_FIRST_ANSWER, .number = ms};
    player->cannot_start = has_never_read(player);
    const int status = stop_process(&player->child, EXIT_MS);
    if (status == -1)
        return (forfeit){.kind = CLOSED_OUTPUT};
    if (WIFSIGNALED(status))
        return (forfeit){.kind = CRASHED, .number = WTERMSIG(status)};
    return (forfeit){.kind = EXITED, .number = WEXITSTATUS(status)};
}

/* Plays the answer on a game that has no moves. */
static forfeit try_answer(kalah_game *trial, const line_reader *in, const options *given)
{
    if (in->too_long)
        return (forfeit){.kind = ANSWER_TOO_LONG, .number = MAX_LINE_BYTES};
    kalah_position position = current_position(trial);
    const int mover = position.to_move;
    forfeit cause = {.output = quoted_line(in)};
    if (kalah_text_play_as(trial, &given->reading, in->line, in->length, &cause.error.fault) !=
        KALAH_OK) {
        cause.kind = ANSWER_REFUSED;
        cause.error.fault.line = cause.error.fault.column = 0;
    } else if (kalah_game_played(trial) == 0) {
        cause.kind = ANSWER_EMPTY;
    }
    for (size_t made = 0; made < kalah_game_played(trial); made++) {
        kalah_game_position(trial, made, &position);
        if (position.to_move != mover)
            cause.kind = ANSWER_PAST_TURN;
    }
    return cause;
}

/* The position's text. The rule set's name is added if the text alone would be misread. */
static phrase question_for(const kalah_position *position)
{
    phrase line = position_text(position);
    kalah_position read;
    if (position->rules != KALAH_STANDARD ||
        kalah_text_position_as(&read, NULL, line.text, strlen(line.text), NULL) != KALAH_OK)
        append(&line, " %s", kalah_rules_name((kalah_rules)position->rules));
    return line;
}

static forfeit exchange_lines(bot *player, kalah_game *trial, const options *given)
{
    process *child = &player->child;
    const int error = child->id ? 0 : start_process(child, player->arguments);
    if (error)
        return (forfeit){.kind = NOT_RESTARTED, .number = error};
    if (player->has_answered && read_answer(&child->output, 0))
        return (forfeit){.kind = WROTE_UNASKED, .output = quoted_line(&child->output)};

    const kalah_position position = current_position(trial);
    if (!send_line(child, question_for(&position).text))
        return (forfeit){.kind = NOT_READING};
    double ms = given->time_ms ? (double)given->time_ms : DEFAULT_ANSWER_MS;
    if (!player->has_answered)
        ms += given->startup_ms ? (double)given->startup_ms : DEFAULT_STARTUP_MS;
    return read_answer(&child->output, ms + GRACE_MS) ? try_answer(trial, &child->output, given)
                                                      : classify_silence(player, (long long)ms);
}

forfeit ask_bot(bot *player, kalah_game *trial, const options *given)
{
    const forfeit cause = exchange_lines(player, trial, given);
    player->has_answered = !cause.kind;
    player->has_ever_moved |= player->has_answered;
    player->cannot_start |=
        !player->has_ever_moved && ++player->early_forfeits == MAX_EARLY_FORFEITS;
    if (has_never_read(player) && !player->child.output.late) /* it may have printed its usage */
        player->cannot_start |= stop_process(&player->child, EXIT_MS) > 0;
    if (cause.kind)
        stop_process(&player->child, 0);
    return cause;
}
