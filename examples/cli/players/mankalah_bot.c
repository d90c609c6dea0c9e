/* The referee's side of ManKalah. A line that cannot be sent shows later, as a missing answer. */
#include "bot.h"

#include "protocol/mankalah.h"

static void send_message(bot *self, mankalah_message message)
{
    send_line(&self->child, write_mankalah_message(&message).text, "\n");
}

static void greet(bot *self, kalah_side seat)
{
    send_message(self, (mankalah_message){.kind = MANKALAH_START, .side = seat});
}

static void notify(bot *self, const move_notice *notice)
{
    if (notice->move == KALAH_SWAP && notice->is_own)
        return;
    send_message(self, (mankalah_message){.kind = MANKALAH_CHANGE,
                                          .move = notice->move,
                                          .board = notice->after,
                                          .turn = notice->is_last      ? TURN_END
                                                  : notice->moves_next ? TURN_YOU
                                                                       : TURN_OPPONENT});
}

/* This sends nothing: START;South, or a CHANGE that ends in YOU, was the request. Like
 * ManKalah.jar, it takes the next line as the answer even if that was written early. */
static forfeit ask(bot *self, move_request *request)
{
    line_reader *in = &self->child.output;
    const double ms = expect_answer(self, request);
    do {
        if (!await_line(self))
            return explain_silence(self, ms);
    } while (in->length == 0);
    const int move = in->too_long ? 0 : read_mankalah_move(in->line, in->length);
    return move ? take_move(request, move, quoted_line(in))
                : (forfeit){.kind = ANSWER_MALFORMED, .output = quoted_line(in)};
}

static void dismiss(bot *self)
{
    send_message(self, (mankalah_message){.kind = MANKALAH_END});
}

const bot_protocol mankalah_protocol = {.prefix = "mankalah:",
                                        .restarts_each_game = true,
                                        .knows_pie = true,
                                        .default_clock_ms = MANKALAH_CLOCK_MS,
                                        .greet = greet,
                                        .ask = ask,
                                        .notify = notify,
                                        .dismiss = dismiss};
