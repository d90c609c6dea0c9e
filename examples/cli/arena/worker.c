#include "worker.h"

#include "common/signals.h"
#include "referee.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The judged moves follow it. Both ends are one program, so structs go as they are. */
typedef struct game_header {
    forfeit forfeit;
    uint32_t random_moves[2];
    size_t move_count;
} game_header;

static bool send_all(int socket, const void *bytes, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        const ssize_t count = send(socket, (const char *)bytes + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool receive_all(int socket, void *bytes, size_t size)
{
    for (size_t got = 0; got < size;) {
        const ssize_t count = read(socket, (char *)bytes + got, size - got);
        if (count == 0 || (count < 0 && (errno != EINTR || interrupted())))
            return false;
        got += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static void send_game(int socket, const match_game *played)
{
    const game_header header = {.forfeit = played->forfeit,
                                .random_moves = {played->random_moves[0], played->random_moves[1]},
                                .move_count = kalah_game_played(played->game)};
    const worker_news news = {.kind = GAME_ENDED};
    if (send_all(socket, &news, sizeof news) && send_all(socket, &header, sizeof header))
        send_all(socket, played->moves, header.move_count * sizeof *played->moves);
}

/* What the parent knows of one of the child's seats. */
typedef struct seat_link {
    int socket;
    int entry; /* or -1 */
} seat_link;

static void report_silence(void *context)
{
    const seat_link *seat = context;
    const worker_news news = {.kind = PLAYER_SILENT, .entry = {seat->entry}};
    send_all(seat->socket, &news, sizeof news);
}

/* False if the parent has gone. */
static bool announce_seats(const referee *self, seat_link seats[2])
{
    worker_news news = {.kind = SEATS_CHANGED};
    bool has_changed = false, confirmation;
    for (int i = 0; i < 2; i++) {
        news.entry[i] = (int)(self->seated[i].who - self->settings->players.entry);
        has_changed |= seats[i].entry != news.entry[i];
        seats[i].entry = news.entry[i];
    }
    return !has_changed || (send_all(seats->socket, &news, sizeof news) &&
                            receive_all(seats->socket, &confirmation, sizeof confirmation));
}

/* The child's whole life. If the parent is killed, the socket's end stops it after its game. */
static _Noreturn void work(int socket, const int errors[2], const match_settings *settings)
{
    signal(SIGTERM, SIG_DFL); /* stop_workers() needs it, even if the parent ignores it */
    catch_signals();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    seat_link seats[] = {{socket, -1}, {socket, -1}};
    referee self = {.settings = settings};
    for (int i = 0; i < 2; i++)
        self.outlets[i] = (bot_outlet){errors[i], report_silence, &seats[i]};
    int status = DONE;
    for (fixture plan; status == DONE && receive_all(socket, &plan, sizeof plan);) {
        if ((status = seat_players(&self, &plan)) != DONE || !announce_seats(&self, seats))
            break;
        match_game played = {.plan = plan};
        status = referee_game(&self, &played);
        if (status == DONE)
            send_game(socket, &played);
        free_match_game(&played);
    }
    close_referee(&self);
    pass_on_signal();
    exit(status);
}

/* A worker's socket, and then a pipe for each seat. The parent has end 0 of each. */
#define CHANNELS 3

/* These two return 0 or an errno. */

static int open_channels(int ends[CHANNELS][2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends[0]) != 0)
        return errno;
    fcntl(ends[0][1], F_SETFD, FD_CLOEXEC);
    int error = 0;
    for (int i = 1; !error && i < CHANNELS; i++)
        error = open_pipe(ends[i]);
    for (int i = 0; !error && i < CHANNELS; i++)
        error = ends[i][0] < FD_SETSIZE ? 0 : EMFILE; /* select() could not watch it */
    return error;
}

static int start_worker(worker *workers, int index, const match_settings *settings)
{
    int ends[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    int error = open_channels(ends);
    const pid_t id = error ? -1 : fork();
    if (id < 0 && !error)
        error = errno;
    if (!error)
        workers[index] =
            (worker){.id = id, .socket = ends[0][0], .errors = {ends[1][0], ends[2][0]}};
    if (id == 0) {
        for (const worker *each = workers; each <= workers + index; each++) {
            close(each->socket);
            close(each->errors[0]);
            close(each->errors[1]);
        }
        work(ends[0][1], (int[]){ends[1][1], ends[2][1]}, settings);
    }
    for (int i = 0; i < CHANNELS && ends[i][0] >= 0; i++) {
        close(ends[i][1]);
        if (error)
            close(ends[i][0]);
    }
    return error;
}

int start_workers(worker *workers, int count, const match_settings *settings)
{
    int error = 0;
    fflush(stdout); /* or each child would print it again */
    for (int i = 0; !error && i < count; i++)
        error = start_worker(workers, i, settings);
    return error ? fail(FAILED, _("cannot start a process for the games: %s"),
                        _(errno_message(error)))
                 : DONE;
}

/* Returns the status from waitpid(). */
static int await_exit(worker *child)
{
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    child->id = 0;
    return status;
}

void stop_workers(worker *workers, int count)
{
    for (worker *each = workers; each < workers + count; each++) {
        if (each->id && each->is_busy)
            kill(each->id, SIGTERM);
        if (each->id)
            close(each->socket);
    }
    for (worker *each = workers; each < workers + count; each++)
        if (each->id)
            await_exit(each);
}

void send_fixture(worker *to, const fixture *plan)
{
    to->plan = *plan;
    to->is_busy = true;
    send_all(to->socket, plan, sizeof *plan); /* receive_game() reports a failure */
}

/* A signal that asks a worker to stop is meant for the whole match. */
static int explain_exit(worker *child)
{
    if (interrupted())
        return INTERRUPTED;
    close(child->socket);
    const int status = await_exit(child);
    if (WIFEXITED(status))
        return WEXITSTATUS(status) ? WEXITSTATUS(status) : FAILED;
    const int number = WTERMSIG(status);
    if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT)
        raise(number);
    return interrupted() ? INTERRUPTED
                         : fail(FAILED, _("the process that played a game was stopped: %s"),
                                signal_text(number));
}

int receive_news(worker *from, worker_news *news)
{
    return receive_all(from->socket, news, sizeof *news) ? DONE : explain_exit(from);
}

void confirm_seats(const worker *to)
{
    const bool confirmation = true;
    send_all(to->socket, &confirmation, sizeof confirmation);
}

int receive_game(worker *from, match_game *played)
{
    game_header header;
    *played = (match_game){.plan = from->plan};
    if (!receive_all(from->socket, &header, sizeof header))
        return explain_exit(from);
    played->forfeit = header.forfeit;
    played->random_moves[0] = header.random_moves[0];
    played->random_moves[1] = header.random_moves[1];
    played->moves = calloc(header.move_count + 1, sizeof *played->moves);
    if (!played->moves)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    if (!receive_all(from->socket, played->moves, header.move_count * sizeof *played->moves))
        return explain_exit(from);
    from->is_busy = false;
    const kalah_status status = replay_moves(played, header.move_count);
    return status == KALAH_OK ? DONE : fail_with(status, NULL);
}
