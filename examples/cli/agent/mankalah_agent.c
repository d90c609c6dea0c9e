#include "mankalah_agent.h"

#include "clock.h"
#include "common/lines.h"
#include "common/setup.h"
#include "common/signals.h"
#include "protocol/mankalah.h"

#include <unistd.h>

/* Without --time or --clock. A share of the hour would be minutes. */
#define DEFAULT_MOVE_MS 1000

typedef struct agent {
    const options *given;
    kalah_engine *engine;
    kalah_position start;
    uint64_t seed;
    kalah_side side; /* KALAH_NOBODY before START */
    kalah_pie pie;
    double left_ms;
    bool has_ended, had_bad_line;
} agent;

static bool has_one_move(const kalah_position *position, kalah_pie pie)
{
    const unsigned moves = kalah_pie_legal_moves(position, pie);
    return (moves & (moves - 1)) == 0;
}

static int make_move(agent *self, const kalah_position *position)
{
    const options *given = self->given;
    const double began = now_ms();
    const kalah_limits limits = {
        .nodes = has_one_move(position, self->pie) ? 1 : given->nodes,
        .time_ms =
            time_for_move(position, self->left_ms,
                          given->time_ms || given->clock_ms ? given->time_ms : DEFAULT_MOVE_MS),
        .level = (uint32_t)given->level,
        .seed = self->seed};
    kalah_result result;
    const kalah_status status = kalah_pie_best(self->engine, position, self->pie, &limits, &result);
    if (status != KALAH_OK)
        return fail_in_engine(status, given);
    puts(write_mankalah_move(result.move).text);
    if (result.move == KALAH_SWAP) { /* the referee does not echo it */
        self->side = !self->side;
        self->pie = KALAH_PIE_NONE;
    }
    const int error = output_error();
    self->left_ms -= now_ms() - began;
    return error ? FAILED : DONE;
}

static int skip_line(agent *self, const line_reader *in, const char *cause)
{
    self->had_bad_line = true;
    return fail(DONE, _("%s: line %zu: %s"), source_name("-").text, in->number, cause);
}

static int start_game(agent *self, kalah_side side)
{
    self->side = side;
    self->pie = KALAH_PIE_MOVE;
    self->left_ms = self->given->clock_ms ? (double)self->given->clock_ms : MANKALAH_CLOCK_MS;
    return side == KALAH_SOUTH ? make_move(self, &self->start) : DONE;
}

static int follow_change(agent *self, const line_reader *in, const mankalah_message *change)
{
    if (self->side == KALAH_NOBODY)
        return skip_line(self, in, _("CHANGE came before START"));
    const kalah_side side = change->move == KALAH_SWAP ? !self->side : self->side;
    kalah_position position = change->board;
    position.to_move = (uint8_t)side;
    const kalah_status fault = change->turn == TURN_YOU ? kalah_check(&position) : KALAH_OK;
    if (fault != KALAH_OK)
        return skip_line(self, in, status_text(fault));

    self->side = side;
    self->pie = self->pie == KALAH_PIE_MOVE && side == KALAH_NORTH && change->move != KALAH_SWAP
                    ? KALAH_PIE_OFFERED
                    : KALAH_PIE_NONE;
    return change->turn == TURN_YOU ? make_move(self, &position) : DONE;
}

static int answer_line(agent *self, const line_reader *in)
{
    mankalah_message message;
    if (in->length == 0)
        return DONE;
    if (in->too_long || !read_mankalah_message(&message, in->line, in->length))
        return skip_line(self, in,
                         phrase_of(_("expected START;SIDE, CHANGE;MOVE;STATE;TURN or END, not "
                                     "\"%s\""),
                                   printable(in->line).text)
                             .text);
    self->has_ended = message.kind == MANKALAH_END;
    if (message.kind == MANKALAH_START)
        return start_game(self, message.side);
    return self->has_ended ? DONE : follow_change(self, in, &message);
}

int play_mankalah(const options *given)
{
    agent self = {.given = given, .seed = seed_of(given), .side = KALAH_NOBODY};
    line_reader in = {.descriptor = STDIN_FILENO, .source = "-"};
    int status = set_up_position(&self.start, given);
    if (status == DONE)
        status = open_engine(&self.engine, given, NULL, NULL);
    while (status == DONE && !self.has_ended && read_line(&in))
        status = answer_line(&self, &in);
    close_engine(self.engine);
    status = finish_lines(&in, status);
    return status == DONE && self.had_bad_line ? BAD_INPUT : status;
}
