/* The server does not say how long a move may take, and may ask for several at once. So the search
 * runs in slices, each for the request that has had the least time, and the engine's callback reads
 * the server's lines. A slice starts its search afresh. So the first is planned to last as long as
 * the server last allowed, and each later one is longer. */
#include "kgp_agent.h"

#include "common/setup.h"
#include "common/signals.h"
#include "kgp_session.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

/* The first search only makes sure that there is a move. Nothing is read during it. */
#define FIRST_SEARCH_NODES 2000

#define USUAL_MOVE_MS 5000 /* Erlangen's; until a stop shows the server's own */
#define MIN_SLICE_MS 10
#define MAX_SLICE_MS 3600000
#define FIRST_SHARED_SLICE_MS 100 /* while another request waits */
#define SLICE_GROWTH 3

/* The rest is a margin, so that a search can end and report before the stop. */
#define PLANNED_SHARE 0.95

#define IDLE_MS 1000

typedef struct agent {
    kgp_session session;
    kalah_engine *engine;
    uint64_t seed;
    kgp_request *current; /* in the slice that is running; or null */
    uint64_t requests_before;
    int endgame_pits; /* 0 without --endgame */
    bool has_file_open;
} agent;

/* A new request ends the slice, and may have taken the place of the current one. */
static bool slice_goes_on(const agent *self)
{
    return !self->session.has_ended && self->session.requests_made == self->requests_before &&
           self->current->is_open;
}

static bool poll_server(const kalah_progress *progress, void *context)
{
    agent *self = context;
    (void)progress;
    if (self->current && slice_goes_on(self))
        read_commands(&self->session, 0);
    return !self->current || slice_goes_on(self);
}

/* A new slice's shallow moves must not replace a deeper one. */
static bool send_if_better(const kalah_position *position, const kalah_result *result,
                           void *context)
{
    agent *self = context;
    kgp_request *request = self->current;
    (void)position;
    if (request && slice_goes_on(self) && (result->exact || result->depth >= request->depth)) {
        request->depth = result->depth;
        if (result->move != request->move)
            send_move(&self->session, request, result->move);
    }
    return true;
}

static int stones_sown_for_north(const kalah_position *board, int pit)
{
    const int pits = board->pits, lap = 2 * pits + 1, stones = board->pit[KALAH_SOUTH][pit - 1];
    const int past_kalah = stones % lap - (pits + 1 - pit);
    return stones / lap * pits + (past_kalah < 0 ? 0 : past_kalah < pits ? past_kalah : pits);
}

/* A pit, if the board needs no search or allows none; or 0. The engine refuses a board on which
 * North's row is empty. There a move that sows nothing into that row keeps all the stones. */
static int move_without_search(const kalah_position *board)
{
    int best = 0, choices = 0;
    for (int pit = 1; pit <= board->pits; pit++) {
        if (!board->pit[KALAH_SOUTH][pit - 1])
            continue;
        choices++;
        if (!best || stones_sown_for_north(board, pit) <= stones_sown_for_north(board, best))
            best = pit;
    }
    return choices == 1 || kalah_check(board) != KALAH_OK ? best : 0;
}

/* The engine refuses a board of another width than its endgame file's, so that is closed for it. */
static kalah_status search(agent *self, const kalah_position *board, const kalah_limits *limits,
                           kalah_result *result)
{
    const bool fits_file = board->pits == self->endgame_pits;
    if (fits_file != self->has_file_open) {
        const kalah_status status =
            kalah_endgame_open(self->engine, fits_file ? self->session.given->endgame : NULL, NULL);
        if (status != KALAH_OK)
            return status;
        self->has_file_open = fits_file;
    }
    return kalah_best(self->engine, board, limits, result);
}

/* Below full strength, or under --nodes, one search gives the final move. */
static bool searches_once(const options *given)
{
    return given->nodes || (given->level && given->level < KALAH_MAX_LEVEL);
}

static kalah_limits first_limits(const agent *self)
{
    const options *given = self->session.given;
    const uint64_t nodes =
        given->nodes && given->nodes < FIRST_SEARCH_NODES ? given->nodes : FIRST_SEARCH_NODES;
    return (kalah_limits){.nodes = nodes, .level = (uint32_t)given->level, .seed = self->seed};
}

static kalah_status send_first_move(agent *self, kgp_request *request)
{
    const kalah_limits limits = first_limits(self);
    kalah_result result = {.move = move_without_search(&request->board), .exact = true};
    const kalah_status status =
        result.move ? KALAH_OK : search(self, &request->board, &limits, &result);
    if (status != KALAH_OK)
        return status;
    if (result.exact)
        yield_request(&self->session, request, result.move);
    else
        send_move(&self->session, request, result.move);
    return KALAH_OK;
}

static kalah_limits next_slice(const agent *self, const kgp_request *request, bool is_alone)
{
    const options *given = self->session.given;
    kalah_limits limits = {
        .nodes = given->nodes, .level = (uint32_t)given->level, .seed = self->seed};
    const double left = request->deadline_ms > 0 ? fmax(request->deadline_ms - now_ms(), 1) : 0;
    const double allowed = self->session.allowed_ms > 0 ? self->session.allowed_ms : USUAL_MOVE_MS;
    const double first = is_alone ? allowed * PLANNED_SHARE : FIRST_SHARED_SLICE_MS;
    const double slice =
        fmin(fmax(first, MIN_SLICE_MS) * pow(SLICE_GROWTH, request->slices), MAX_SLICE_MS);
    const bool takes_the_rest = searches_once(given) || (left > 0 && (is_alone || left < slice));
    limits.time_ms = (uint32_t)ceil(takes_the_rest ? left : slice);
    return limits;
}

static kalah_status search_slice(agent *self, kgp_request *request, bool is_alone)
{
    kgp_session *session = &self->session;
    const kalah_limits limits = next_slice(self, request, is_alone);
    const kalah_position board = request->board;
    const uint64_t serial = request->serial;
    kalah_result result = {0};
    self->current = request;
    self->requests_before = session->requests_made;
    const kalah_status status = search(self, &board, &limits, &result);
    const bool ran_to_end = status == KALAH_OK && slice_goes_on(self);
    if (ran_to_end && (result.exact || searches_once(session->given)))
        yield_request(session, request, result.move);
    else if (ran_to_end)
        send_if_better(&board, &result, self);
    self->current = NULL;
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;
    if (request->serial == serial) {
        request->spent_ms += result.ms;
        request->slices += ran_to_end;
    }
    return KALAH_OK;
}

/* Yields the requests whose time is up. Then it serves the one that has had the least, or waits. */
static kalah_status serve(agent *self)
{
    kgp_session *session = &self->session;
    kgp_request *next = NULL;
    int waiting = 0;
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++) {
        if (each->is_open && !each->move)
            return send_first_move(self, each);
        if (each->is_open && each->deadline_ms > 0 && now_ms() + 1 > each->deadline_ms)
            yield_request(session, each, each->move);
        waiting += each->is_open;
        if (each->is_open && (!next || each->spent_ms < next->spent_ms))
            next = each;
    }
    const uint64_t requests_before = session->requests_made;
    read_commands(session, next ? 0 : IDLE_MS);
    const bool is_unchanged = !session->has_ended && session->requests_made == requests_before;
    return next && next->is_open && is_unchanged ? search_slice(self, next, waiting == 1)
                                                 : KALAH_OK;
}

/* A file for other rules would fit no board, so it is refused. Returns an exit status. */
static int inspect_endgame_file(agent *self, const char *path)
{
    kalah_endgame_info info;
    const kalah_status status = kalah_endgame_open(self->engine, path, &info);
    if (status != KALAH_OK)
        return fail_with(status, path);
    self->endgame_pits = (int)info.pits;
    self->has_file_open = true;
    return info.rules == KALAH_STANDARD ? DONE : fail_with(KALAH_ERROR_FILE_RULES, path);
}

int play_kgp(const options *given)
{
    agent *self = calloc(1, sizeof *self);
    if (!self)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    kgp_session *session = &self->session;
    session->given = given;
    session->in =
        (line_reader){.descriptor = STDIN_FILENO, .source = "-", .takes_long_lines = true};
    self->seed = seed_of(given);

    int status = open_engine(&self->engine, given, poll_server, self);
    if (status == DONE && given->endgame)
        status = inspect_endgame_file(self, given->endgame);
    kalah_engine_watch(self->engine, send_if_better, self);
    while (status == DONE && !session->has_ended) {
        const kalah_status served = serve(self);
        status = served == KALAH_OK ? session->status : fail_in_engine(served, given);
    }
    close_engine(self->engine);
    status = finish_lines(&session->in, status);
    free(self);
    return status;
}
