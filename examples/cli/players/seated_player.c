#include "seated_player.h"

#include "agent/clock.h"
#include "common/setup.h"
#include "common/signals.h"
#include "views/names.h"

#include <math.h>

#define DEFAULT_ANSWER_MS 5000
#define DEFAULT_STARTUP_MS 5000

int open_player(seated_player *self, const contestant *who, const options *given, bot_outlet outlet)
{
    *self = (seated_player){.who = who, .given = given, .clock_ms = (double)given->clock_ms};
    if (!given->clock_ms && who->protocol)
        self->clock_ms = who->protocol->default_clock_ms;
    self->bot.protocol = who->protocol;
    self->bot.arguments = who->arguments;
    self->bot.outlet = outlet;
    self->bot.startup_ms = given->startup_ms ? (double)given->startup_ms : DEFAULT_STARTUP_MS;
    return who->level ? open_engine(&self->engine, given, NULL, NULL) : DONE;
}

void close_player(seated_player *self)
{
    stop_bot(&self->bot);
    close_engine(self->engine);
    *self = (seated_player){0};
}

void begin_game(seated_player *self, kalah_side seat, uint64_t seed)
{
    self->seed = seed;
    self->generator = seeded_rng(seed);
    self->left_ms = self->clock_ms;
    self->random_moves = 0;
    if (self->who->protocol)
        start_bot(&self->bot, seat);
}

void end_game(seated_player *self)
{
    if (self->who->protocol && self->who->protocol->restarts_each_game)
        stop_bot(&self->bot);
}

void notify_player(seated_player *self, const move_notice *notice)
{
    if (self->bot.child.id && self->who->protocol->notify)
        self->who->protocol->notify(&self->bot, notice);
}

static void ask_level(const seated_player *self, move_request *request)
{
    kalah_limits limits = limits_of(self->given);
    limits.level = self->who->level;
    limits.seed = self->seed;
    if (self->clock_ms > 0)
        limits.time_ms = time_for_move(&request->position, self->left_ms, limits.time_ms);
    kalah_result result;
    cancel_on_signal(self->engine);
    request->status =
        kalah_pie_best(self->engine, &request->position, request->pie, &limits, &result);
    if (request->status == KALAH_OK)
        request->answer = turn_of(&result);
}

static double time_limit(const seated_player *self, const kalah_position *position)
{
    const uint64_t most_ms = self->given->time_ms;
    if (self->clock_ms == 0)
        return most_ms ? (double)most_ms : DEFAULT_ANSWER_MS;
    if (self->who->protocol->thinks_until_stopped)
        return time_for_move(position, self->left_ms, most_ms);
    return most_ms ? fmin((double)most_ms, self->left_ms) : self->left_ms;
}

static forfeit ask_within_limit(seated_player *self, move_request *request)
{
    request->ms = time_limit(self, &request->position);
    const forfeit cause = ask_bot(&self->bot, request);
    self->random_moves += request->is_random && !cause.kind;
    if (cause.kind == NO_ANSWER && self->clock_ms > 0 && request->ms >= self->left_ms)
        return (forfeit){.kind = OUT_OF_TIME, .number = (long long)self->clock_ms};
    return cause;
}

kalah_status choose_moves(seated_player *self, const kalah_game *game, kalah_turn *moves,
                          forfeit *cause)
{
    move_request request = {.position = current_position(game),
                            .pie = kalah_game_pie(game, kalah_game_played(game)),
                            .reading = &self->given->reading,
                            .generator = &self->generator};
    const double clock_starts =
        now_ms() + (self->who->protocol ? startup_allowance(&self->bot) : 0);
    if (self->who->protocol) {
        *cause = ask_within_limit(self, &request);
    } else if (self->who->level) {
        ask_level(self, &request);
    } else {
        const unsigned legal = kalah_pie_legal_moves(&request.position, request.pie);
        request.answer = (kalah_turn){1, {(uint8_t)random_move(&self->generator, legal)}};
    }
    self->left_ms -= fmax(now_ms() - clock_starts, 0);
    *moves = request.answer;
    return interrupted() ? KALAH_STOPPED : request.status;
}
