#include "bot.h"

#include "common/signals.h"

#include <kalah/pie.h>

#include <sys/wait.h>

#define EXIT_MS 1000
#define MAX_QUOTED_COLUMNS 40

void start_bot(bot *player, kalah_side seat)
{
    if (player->child.id)
        return;
    player->has_answered = false;
    player->start_error = start_process(&player->child, player->arguments, player->errors);
    if (!player->start_error && player->protocol->greet)
        player->protocol->greet(player, seat);
}

/* Returns what stop_process() does. */
static int dismiss(bot *player, int timeout_ms)
{
    if (player->child.id && player->protocol->dismiss)
        player->protocol->dismiss(player);
    return stop_process(&player->child, timeout_ms);
}

void stop_bot(bot *player)
{
    dismiss(player, interrupted() ? GRACE_MS : EXIT_MS);
}

double startup_allowance(const bot *player)
{
    return player->has_answered ? 0 : player->startup_ms;
}

phrase quoted_line(const line_reader *in)
{
    const int length = wrapped_length(in->line, MAX_QUOTED_COLUMNS);
    return printable(phrase_of("\"%.*s%s\"", length, in->line, in->line[length] ? "..." : "").text);
}

/* Whether the bot has never answered, and what it was sent is still in the pipe. */
static bool has_never_read(const bot *player)
{
    return !player->has_answered && player->child.id && wait_for_input(player->child.input[0], 0);
}

forfeit explain_silence(bot *player, double ms)
{
    const line_reader *in = &player->child.output;
    forfeit cause = {.kind = player->has_answered ? NO_ANSWER : NO_FIRST_ANSWER,
                     .number = (long long)ms};
    if (in->late && in->length > 0) {
        cause.kind = NO_END_OF_LINE;
        cause.output = quoted_line(in);
    }
    if (in->late || interrupted())
        return cause;
    cause.could_not_start = has_never_read(player);
    const int status = stop_process(&player->child, EXIT_MS);
    cause.kind = status == -1 ? CLOSED_OUTPUT : WIFSIGNALED(status) ? CRASHED : EXITED;
    cause.number = cause.kind == CRASHED ? WTERMSIG(status) : WEXITSTATUS(status);
    return cause;
}

forfeit take_move(move_request *request, int move, phrase written)
{
    kalah_position after = request->position;
    kalah_pie pie = request->pie;
    const kalah_status status = kalah_pie_move(&after, &pie, move);
    if (status != KALAH_OK)
        return (forfeit){.kind = ANSWER_ILLEGAL, .number = status, .output = written};
    request->answer = (kalah_turn){1, {(uint8_t)move}};
    return (forfeit){0};
}

forfeit ask_bot(bot *player, move_request *request)
{
    if (player->start_error)
        return (forfeit){
            .kind = NOT_STARTED, .number = player->start_error, .could_not_start = true};
    forfeit cause = player->protocol->ask(player, request);
    player->has_answered |= !cause.kind;
    if (!cause.kind)
        return cause;
    if (has_never_read(player) && !player->child.output.late) /* it may have printed its usage */
        cause.could_not_start = dismiss(player, EXIT_MS) > 0;
    dismiss(player, player->protocol->dismiss ? GRACE_MS : 0);
    return cause;
}
