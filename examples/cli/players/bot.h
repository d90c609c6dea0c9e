/* A bot is a contestant's program while it runs. A table of calls speaks its protocol. */
#ifndef CLI_PLAYERS_BOT_H
#define CLI_PLAYERS_BOT_H

#include "forfeit.h"
#include "process.h"
#include "rng.h"

/* Allows for pipes and scheduling, so that a bot may use its whole time limit. */
#define GRACE_MS 100

typedef struct move_request {
    kalah_position position;
    kalah_pie pie;
    double ms; /* the limit, without the allowance for start-up */
    const kalah_text_options *reading;
    rng *generator;

    /* The reply; start these from 0. */
    kalah_turn answer; /* legal moves, at most a turn */
    bool is_random;    /* the referee chose it */
    kalah_status status;
} move_request;

typedef struct move_notice {
    int move;
    kalah_position after;
    bool is_own, is_last, moves_next;
} move_notice;

typedef struct bot bot;

/* Only `ask` is required. */
typedef struct bot_protocol {
    const char *prefix; /* of the player's name on the command line */
    bool restarts_each_game, knows_pie;
    bool thinks_until_stopped;                 /* so the referee divides its clock for it */
    bool ends_when_decided;                    /* its games end once the winner is certain */
    double default_clock_ms;                   /* 0 for no clock */
    void (*greet)(bot *self, kalah_side seat); /* a process that has just started */
    forfeit (*ask)(bot *self, move_request *request);
    void (*notify)(bot *self, const move_notice *notice);
    void (*dismiss)(bot *self);
} bot_protocol;

extern const bot_protocol plain_protocol, plain_pie_protocol, mankalah_protocol, kgp_protocol;

/* How a bot is heard, apart from its answers. */
typedef struct bot_outlet {
    int errors; /* the descriptor of its standard error */
    /* Called when the start-up time has passed with no answer, and a long wait lies ahead. */
    void (*report_silence)(void *context);
    void *context;
} bot_outlet;

/* Start with the first four, and the rest zero. */
struct bot {
    const bot_protocol *protocol;
    char *const *arguments;
    bot_outlet outlet;
    double startup_ms;

    process child;
    int start_error;
    bool has_answered;  /* since it was started */
    double deadline_ms; /* of the answer that is awaited */
    bool watches_silence;

    /* For KGP. */
    bool has_mode, has_left;
    uint64_t last_id;
};

/* Starts the program, unless it is running. A failure is reported by the next ask_bot(). */
void start_bot(bot *self, kalah_side seat);

/* Fills in the request's answer. If there is no legal one in time, this returns the cause and stops
 * the program. */
forfeit ask_bot(bot *self, move_request *request);

void stop_bot(bot *self);

/* For the protocols. */

/* The extra time that the next answer may take. */
double startup_allowance(const bot *self);

/* Starts the time for an answer, and returns its limit. */
double expect_answer(bot *self, const move_request *request);

/* read_line(), within that time. */
bool await_line(bot *self);

/* Why no line came in `ms`. */
forfeit explain_silence(bot *self, double ms);

/* Makes `move` the answer if it is legal. `written` is how the program gave it. */
forfeit take_move(move_request *request, int move, phrase written);

phrase quoted_line(const line_reader *in);

#endif
