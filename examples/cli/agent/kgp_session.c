#include "kgp_session.h"

#include "clock.h"
#include "common/signals.h"

/* Erlangen's server sends a board before it is ready for the answer. It drops one that comes too
 * soon, at times without an error. So a yield waits this long, and an earlier move is repeated. */
#define SERVER_READY_MS 10

/* After its error, the answer is sent again up to so many times. */
#define MAX_REPEATS 8

static void end_session(kgp_session *session, int status)
{
    session->status = session->has_ended ? session->status : status;
    session->has_ended = true;
}

static void send_command(kgp_session *session, const char *line)
{
    printf("%s\r\n", line);
    if (output_error())
        end_session(session, FAILED);
}

static phrase move_line(const kgp_request *request)
{
    return write_kgp_reply(request->id, phrase_of("move %d", request->move).text);
}

void send_move(kgp_session *session, kgp_request *request, int move)
{
    request->move = move;
    request->may_be_dropped = now_ms() < request->came_ms + SERVER_READY_MS;
    send_command(session, move_line(request).text);
}

static void repeat_early_moves(kgp_session *session)
{
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++)
        if (each->is_open && each->may_be_dropped && now_ms() >= each->came_ms + SERVER_READY_MS)
            send_move(session, each, each->move);
}

/* Both lines go in one write, so that a server which is not ready takes neither. */
void yield_request(kgp_session *session, kgp_request *request, int move)
{
    request->move = move;
    request->is_open = false;
    sleep_until(request->came_ms + SERVER_READY_MS);
    send_command(session, phrase_of("%s\r\n%s", move_line(request).text,
                                    write_kgp_reply(request->id, "yield").text)
                              .text);
}

/* Each of these answers one command, and returns null or the error to send. */

static const char *on_version(kgp_session *session, const kgp_command *message)
{
    int32_t major;
    if (message->argument_count != 3 || !read_kgp_integer(&major, message->argument[0]))
        return "Expected a version of three numbers";
    if (major != KGP_MAJOR_VERSION) {
        send_command(session, write_kgp_error(message->id, "Only version 1 is supported").text);
        send_command(session, "goodbye");
        end_session(session,
                    fail(BAD_INPUT, _("the server speaks version %d of KGP, not 1"), (int)major));
        return NULL;
    }
    if (session->is_greeted)
        return "The session has begun already";
    session->is_greeted = true;
    const int level = session->given->level ? (int)session->given->level : KALAH_MAX_LEVEL;
    send_command(session, phrase_of("set info:name \"libkalah level %d\"", level).text);
    send_command(session, "mode freeplay");
    return NULL;
}

static kgp_request *find_request(kgp_session *session, kgp_id id)
{
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++)
        if (each->is_open && is_same_id(each->id, id))
            return each;
    return NULL;
}

/* The latest closed requests are kept, since an error may yet refer to them. */
static kgp_request *make_room(kgp_session *session)
{
    kgp_request *oldest = session->requests;
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++)
        if (each->is_open == oldest->is_open ? each->serial < oldest->serial : oldest->is_open)
            oldest = each;
    if (oldest->is_open)
        yield_request(session, oldest, oldest->move);
    return oldest;
}

/* 0 for no limit. A limit on each move needs no care, since the server then says stop. */
static uint64_t time_for_request(const kgp_session *session, const kalah_position *board)
{
    if (!session->has_game_clock || !session->knows_clock)
        return session->given->time_ms;
    return time_for_move(board, 1000.0 * session->clock_seconds, session->given->time_ms);
}

static const char *on_state(kgp_session *session, const kgp_command *message)
{
    kalah_position board;
    if (message->argument_count != 1)
        return "Expected one board";
    const char *error = read_kgp_board(&board, message->argument[0]);
    if (error)
        return error;
    /* Replies to two boards without IDs could not be told apart, so the later replaces the other.
     */
    kgp_request *request = find_request(session, message->id);
    if (request && message->id.is_given)
        return "That ID is in use";
    const uint64_t ms = time_for_request(session, &board);
    request = request ? request : make_room(session);
    *request = (kgp_request){.is_open = true,
                             .serial = ++session->requests_made,
                             .id = message->id,
                             .board = board,
                             .came_ms = now_ms(),
                             .deadline_ms = ms ? now_ms() + (double)ms : 0};
    return NULL;
}

/* A stop may cross a yield, so one for a closed request is no error. */
static const char *on_stop(kgp_session *session, const kgp_command *message)
{
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++) {
        if (message->reference.is_given && !is_same_id(each->id, message->reference))
            continue;
        if (each->is_open)
            session->allowed_ms = now_ms() - each->came_ms;
        *each = (kgp_request){0};
    }
    return NULL;
}

static const char *on_ping(kgp_session *session, const kgp_command *message)
{
    send_command(session, write_kgp_reply(message->id, "pong").text);
    return NULL;
}

static const char *on_set(kgp_session *session, const kgp_command *message)
{
    if (message->argument_count != 2)
        return "Expected an option and its value";
    if (is_word(message->argument[0], "time:mode"))
        session->has_game_clock = is_word(message->argument[1], "absolute");
    if (!is_word(message->argument[0], "time:clock"))
        return NULL;
    session->knows_clock = read_kgp_integer(&session->clock_seconds, message->argument[1]);
    return session->knows_clock ? NULL : "Expected a whole number of seconds";
}

static const char *on_goodbye(kgp_session *session, const kgp_command *message)
{
    (void)message;
    end_session(session, DONE);
    return NULL;
}

/* The answered request that an error is about, or null. Erlangen's errors have no reference, so
 * they are taken to be about the latest request. */
static kgp_request *find_refused(kgp_session *session, kgp_id reference)
{
    kgp_request *found = NULL;
    for (kgp_request *each = session->requests; each < session->requests + MAX_REQUESTS; each++) {
        const bool matches = reference.is_given ? is_same_id(each->id, reference)
                                                : each->serial == session->requests_made;
        if (matches && each->move && (!found || each->serial > found->serial))
            found = each;
    }
    return found;
}

/* An error gets no error in reply: two programs could trade them for ever. */
static const char *on_error(kgp_session *session, const kgp_command *message)
{
    kgp_request *refused = find_refused(session, message->reference);
    if (!message->argument_count || !is_word(message->argument[0], "No state associated with id") ||
        !refused || refused->repeats++ >= MAX_REPEATS)
        warn_user(_("the server says: %s"), printable(session->in.line).text);
    else if (refused->is_open)
        send_move(session, refused, refused->move);
    else
        yield_request(session, refused, refused->move);
    return NULL;
}

static const char *answer_command(kgp_session *session, const kgp_command *message)
{
    static const struct {
        const char *name;
        const char *(*answer)(kgp_session *session, const kgp_command *message);
    } known[] = {{"kgp", on_version}, {"state", on_state}, {"stop", on_stop},
                 {"ping", on_ping},   {"set", on_set},     {"goodbye", on_goodbye},
                 {"error", on_error}, {"ok", NULL},        {"pong", NULL},
                 {"", NULL}};
    for (int i = 0; i < COUNT_OF(known); i++)
        if (is_word(message->name, known[i].name))
            return known[i].answer ? known[i].answer(session, message) : NULL;
    return "Unknown command";
}

void read_commands(kgp_session *session, double wait_ms)
{
    line_reader *in = &session->in;
    const uint64_t requests_before = session->requests_made;
    set_deadline(in, wait_ms);
    while (!session->has_ended && session->requests_made == requests_before) {
        if (!read_line(in)) {
            if (!in->late || in->error || interrupted())
                end_session(session, DONE);
            else
                repeat_early_moves(session);
            return;
        }
        kgp_command message;
        const char *error = read_kgp_command(&message, in);
        error = error ? error : answer_command(session, &message);
        if (error)
            send_command(session, write_kgp_error(message.id, error).text);
    }
}
