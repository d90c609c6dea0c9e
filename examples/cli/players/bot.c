#include "bot.h"

#include "common/signals.h"

#include <kalah/pie.h>

#include <sys/wait.h>

#define EXIT_MS 1000
#define MAX_QUOTED_COLUMNS 40

/* Up to this limit, the forfeit comes soon enough to explain a silence. */
#define SHORT_WAIT_MS 10000

void start_bot(bot *self, kalah_side seat)
{
    if (self->child.id)
        return;
    self->has_answered = false;
    self->start_error = start_process(&self->child, self->arguments, self->outlet.errors);
    if (!self->start_error && self->protocol->greet)
        self->protocol->greet(self, seat);
}

/* Returns what stop_process() does. */
static int dismiss(bot *self, int timeout_ms)
{
    if (self->child.id && self->protocol->dismiss)
        self->protocol->dismiss(self);
    return stop_process(&self->child, timeout_ms);
}

void stop_bot(bot *self)
{
    dismiss(self, interrupted() ? GRACE_MS : EXIT_MS);
}

double startup_allowance(const bot *self)
{
    return self->has_answered ? 0 : self->startup_ms;
}

double expect_answer(bot *self, const move_request *request)
{
    const double ms = request->ms + startup_allowance(self);
    self->deadline_ms = now_ms() + ms + GRACE_MS;
    self->watches_silence = !self->has_answered && request->ms > SHORT_WAIT_MS;
    set_deadline(&self->child.output, self->watches_silence ? self->startup_ms : ms + GRACE_MS);
    return ms;
}

bool await_line(bot *self)
{
    line_reader *in = &self->child.output;
    if (read_line(in))
        return true;
    if (!in->late || !self->watches_silence || self->has_answered)
        return false;
    self->watches_silence = false;
    self->outlet.report_silence(self->outlet.context);
    set_deadline(in, self->deadline_ms - now_ms());
    return read_line(in);
}

phrase quoted_line(const line_reader *in)
{
    const int length = wrapped_length(in->line, MAX_QUOTED_COLUMNS);
    return printable(phrase_of("\"%.*s%s\"", length, in->line, in->line[length] ? "..." : "").text);
}

/* Whether the bot has never answered, and what it was sent is still in the pipe. */
static bool has_never_read(const bot *self)
{
    return !self->has_answered && self->child.id && wait_for_input(self->child.input[0], 0);
}

forfeit explain_silence(bot *self, double ms)
{
    const line_reader *in = &self->child.output;
    forfeit cause = {.kind = self->has_answered ? NO_ANSWER : NO_FIRST_ANSWER,
                     .number = (long long)ms};
    if (in->late && in->length > 0) {
        cause.kind = NO_END_OF_LINE;
        cause.output = quoted_line(in);
    }
    if (in->late || interrupted())
        return cause;
    cause.could_not_start = has_never_read(self);
    const int status = stop_process(&self->child, EXIT_MS);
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

forfeit ask_bot(bot *self, move_request *request)
{
    if (self->start_error)
        return (forfeit){.kind = NOT_STARTED, .number = self->start_error, .could_not_start = true};
    forfeit cause = self->protocol->ask(self, request);
    self->has_answered |= !cause.kind;
    if (!cause.kind)
        return cause;
    if (has_never_read(self) && !self->child.output.late) /* it may have printed its usage */
        cause.could_not_start = dismiss(self, EXIT_MS) > 0;
    dismiss(self, self->protocol->dismiss ? GRACE_MS : 0);
    return cause;
}
