/* The referee's side of ManKalah. A line that cannot be sent shows later, as a missing answer. */
#include "bot.h"

#include "protocol/mankalah.h"

static void send_message(bot *player, mankalah_message message)
{
    send_line(&player->child, write_mankalah_message(&message).text, "\n");
}

static void greet(bot *player, kalah_side seat)
{
    send_message(player, (mankalah_message){.kind = MANKALAH_START, .side = seat});
}

static void notify(bot *player, const move_notice *notice)
{
    if (notice->move == KALAH_SWAP && notice->is_own)
        return;
    send_message(player, (mankalah_message){.kind = MANKALAH_CHANGE,
                                            .move = notice->move,
                                            .board = notice->after,
                                            .turn = notice->is_last      ? TURN_END
                                                    : notice->moves_next ? TURN_YOU
                                                                         : TURN_OPPONENT});
}

/* The last line that was sent has asked already. */
static forfeit ask(bot *player, move_request *request)
{
    line_reader *in = &player->child.output;
    const double ms = request->ms + startup_allowance(player);
    set_deadline(in, ms + GRACE_MS);
    do {
        if (!read_line(in))
            return explain_silence(player, ms);
    } while (in->length == 0);
    const int move = in->too_long ? 0 : read_mankalah_move(in->line, in->length);
    return move ? take_move(request, move, quoted_line(in))
                : (forfeit){.kind = ANSWER_MALFORMED, .output = quoted_line(in)};
}

static void dismiss(bot *player)
{
    send_message(player, (mankalah_message){.kind = MANKALAH_END});
}

const bot_protocol mankalah_protocol = {.prefix = "mankalah:",
                                        .is_one_game_a_process = true,
                                        .knows_pie = true,
                                        .greet = greet,
                                        .ask = ask,
                                        .notify = notify,
                                        .dismiss = dismiss};
