/* A KGP client's side of the dialogue: it answers the server's commands, and keeps the list of
 * boards that wait for a move. It does no thinking. */
#ifndef CLI_AGENT_KGP_SESSION_H
#define CLI_AGENT_KGP_SESSION_H

#include "common/options.h"
#include "protocol/kgp.h"

/* Past so many, the oldest request is yielded. */
#define MAX_REQUESTS 256

typedef struct kgp_request {
    bool is_open;
    uint64_t serial; /* a later request has a higher one */
    kgp_id id;
    kalah_position board;
    double came_ms;
    double deadline_ms;  /* 0 to think until the server says stop */
    bool may_be_dropped; /* its last move went before the server can be trusted to take it */
    int repeats;         /* of its answer, after errors */

    /* For the search. */
    int move, depth; /* the move last sent, or 0; and how deep it was found */
    int slices;      /* that have run to their end */
    double spent_ms;
} kgp_request;

/* Start with `given` and `in`, and the rest zero. */
typedef struct kgp_session {
    const options *given;
    line_reader in;
    kgp_request requests[MAX_REQUESTS];
    uint64_t requests_made;
    double allowed_ms; /* how long the server last let a request run before it said stop; or 0 */
    bool has_ended;
    int status; /* the exit status, once it has ended */

    /* Private. */
    bool is_greeted, has_game_clock, knows_clock;
    int32_t clock_seconds; /* from the server's time:clock */
} kgp_session;

/* Answers the lines that have come, or that come within `wait_ms`. It returns after a new request,
 * so that this gets a move before any later line can end it. */
void read_commands(kgp_session *session, double wait_ms);

void send_move(kgp_session *session, kgp_request *request, int move);

/* Tells the server that this move is the last, and closes the request. */
void yield_request(kgp_session *session, kgp_request *request, int move);

#endif
