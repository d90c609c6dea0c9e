/* The server's side of KGP, with the rulings of Erlangen's server: the last move sent in time
 * counts, an illegal one loses, and a client that sent none gets a random one. */
#include "bot.h"

#include "common/signals.h"
#include "protocol/kgp.h"

#include <inttypes.h>
#include <math.h>

/* On a stop, Erlangen's Python client kills the process that searches. If that has only just sent a
 * line, it may still hold the client's output lock, and the client then hangs. */
#define QUIET_BEFORE_STOP_MS 15

/* A client that never falls quiet is stopped after this long. */
#define MAX_STOP_DELAY_MS 100

/* What the referee is waiting for, and what the client has said so far. */
typedef struct exchange {
    enum { FOR_MODE, FOR_MOVES, FOR_QUIET, FOR_PONG } waits;
    uint64_t state_id;
    bool is_over, has_move;
    int32_t move;
    phrase written;  /* the line of that move */
    double heard_ms; /* when its last line came */
    forfeit cause;
} exchange;

/* Erlangen's Python client needs an ID before any reference. Its own IDs are odd. */
static bool send_command(bot *self, kgp_id reference, const char *text)
{
    self->last_id += 2;
    return send_line(&self->child,
                     phrase_of("%" PRIu64 "%s%s", self->last_id, reference.is_given ? "" : " ",
                               write_kgp_reply(reference, text).text)
                         .text,
                     "\r\n");
}

static void greet(bot *self, kalah_side seat)
{
    (void)seat;
    self->last_id = 0;
    self->has_mode = self->has_left = false;
    self->child.output.takes_long_lines = true;
    send_line(&self->child, "kgp 1 0 1", "\r\n");
}

static void dismiss(bot *self)
{
    send_line(&self->child, "goodbye", "\r\n");
}

/* These two return null, or the error to send. */

static const char *on_mode(bot *self, exchange *now, const kgp_command *message)
{
    if (now->waits != FOR_MODE)
        return "The mode is chosen already";
    now->is_over = true;
    self->has_mode = message->argument_count == 1 && is_word(message->argument[0], "freeplay");
    if (self->has_mode)
        return NULL;
    now->cause = (forfeit){.kind = OTHER_MODE, .output = quoted_line(&self->child.output)};
    return "Unsupported activity";
}

static const char *on_move_or_yield(bot *self, exchange *now, const kgp_command *message)
{
    if (message->reference.is_given && message->reference.number > self->last_id)
        return "No command has that ID";
    if (now->waits != FOR_MOVES ||
        (message->reference.is_given && message->reference.number != now->state_id))
        return NULL; /* it is for a request that has ended */
    if (is_word(message->name, "yield")) {
        now->is_over = true;
        return NULL;
    }
    if (message->argument_count != 1 || !read_kgp_integer(&now->move, message->argument[0]))
        return "Expected the number of a pit";
    now->has_move = true;
    now->written = quoted_line(&self->child.output);
    return NULL;
}

static const char *answer_command(bot *self, exchange *now, const kgp_command *message)
{
    const kgp_token name = message->name;
    if (is_word(name, "mode"))
        return on_mode(self, now, message);
    if (is_word(name, "move") || is_word(name, "yield"))
        return on_move_or_yield(self, now, message);
    if (is_word(name, "ping")) {
        send_command(self, message->id, "pong");
    } else if (is_word(name, "pong")) {
        now->is_over = now->waits == FOR_PONG;
    } else if (is_word(name, "goodbye")) {
        now->is_over = true;
        now->cause.kind = SAID_GOODBYE;
    } else if (name.length && !is_word(name, "set") && !is_word(name, "ok") &&
               !is_word(name, "error")) {
        return "Unknown command";
    }
    return NULL;
}

/* Reads commands until the exchange is over, or for `ms`. */
static void listen_for(bot *self, exchange *now, double ms)
{
    line_reader *in = &self->child.output;
    set_deadline(in, ms);
    while (!now->is_over && read_line(in)) {
        now->heard_ms = now_ms();
        kgp_command message;
        const char *error = read_kgp_command(&message, in);
        error = error ? error : answer_command(self, now, &message);
        if (error)
            send_command(self, message.id, write_kgp_error((kgp_id){0}, error).text);
    }
    if (!now->is_over && !in->late) {
        now->is_over = true;
        if (now->waits != FOR_QUIET)
            now->cause = explain_silence(self, ms);
    }
}

/* The request has ended, so no move counts here. A client that leaves forfeits at the next one. */
static void await_quiet(bot *self, double heard_ms)
{
    exchange now = {.waits = FOR_QUIET, .heard_ms = heard_ms};
    const double latest = now_ms() + MAX_STOP_DELAY_MS;
    do
        listen_for(self, &now,
                   fmax(fmin(now.heard_ms + QUIET_BEFORE_STOP_MS, latest) - now_ms(), 0));
    while (!now.is_over && now_ms() < fmin(now.heard_ms + QUIET_BEFORE_STOP_MS, latest));
    self->has_left = now.cause.kind == SAID_GOODBYE;
}

/* For a command that the client must send. */
static forfeit require(bot *self, exchange now, forfeit_kind if_late)
{
    listen_for(self, &now, self->startup_ms + GRACE_MS);
    return now.is_over ? now.cause
                       : (forfeit){.kind = if_late, .number = (long long)self->startup_ms};
}

/* The ping tells a slow client from a dead one, and keeps it from thinking in its opponent's time.
 */
static forfeit move_at_random(bot *self, move_request *request)
{
    request->is_random = true;
    request->answer = (kalah_turn){
        1, {(uint8_t)random_move(request->generator, kalah_legal_moves(&request->position))}};
    if (!send_command(self, (kgp_id){0}, "ping"))
        return (forfeit){.kind = NOT_READING};
    return require(self, (exchange){.waits = FOR_PONG}, NO_PONG);
}

static forfeit request_move(bot *self, move_request *request)
{
    const phrase board = write_kgp_board(&request->position);
    if (!send_command(self, (kgp_id){0}, phrase_of("state %s", board.text).text))
        return (forfeit){.kind = NOT_READING};
    exchange now = {.waits = FOR_MOVES, .state_id = self->last_id};
    listen_for(self, &now, request->ms);
    if (!now.is_over && !now.has_move)
        listen_for(self, &now, GRACE_MS);
    if (now.cause.kind)
        return now.cause;
    await_quiet(self, now.heard_ms);
    send_command(self, (kgp_id){true, now.state_id}, "stop");
    if (!now.has_move)
        return self->has_left ? (forfeit){.kind = SAID_GOODBYE} : move_at_random(self, request);
    /* KGP has no swap, so that number must not pass for one. */
    return take_move(request, now.move == KALAH_SWAP ? 0 : (int)now.move, now.written);
}

static forfeit ask(bot *self, move_request *request)
{
    if (self->has_left)
        return (forfeit){.kind = SAID_GOODBYE};
    const forfeit cause =
        self->has_mode ? (forfeit){0} : require(self, (exchange){.waits = FOR_MODE}, NO_MODE);
    if (cause.kind)
        return cause;
    const unsigned pits = kalah_legal_moves(&request->position);
    if (pits & (pits - 1))
        return request_move(self, request);
    /* As in Erlangen, a forced move is made without asking. */
    return take_move(request, random_move(request->generator, pits), (phrase){""});
}

const bot_protocol kgp_protocol = {.prefix = "kgp:",
                                   .thinks_until_stopped = true,
                                   .ends_when_decided = true,
                                   .greet = greet,
                                   .ask = ask,
                                   .dismiss = dismiss};
