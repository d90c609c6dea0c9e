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
    if (send_all(socket, &header, sizeof header))
        send_all(socket, played->moves, header.move_count * sizeof *played->moves);
}

/* The child's whole life. If the parent is killed, the socket's end stops it after its game. */
static _Noreturn void work(int socket, const match_settings *settings)
{
    signal(SIGTERM, SIG_DFL); /* stop_workers() needs it, even if the parent ignores it */
    catch_signals();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    referee self = {.settings = settings};
    int status = DONE;
    for (fixture plan; status == DONE && receive_all(socket, &plan, sizeof plan);) {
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

/* Returns 0 or an errno. */
static int start_worker(worker *workers, int index, const match_settings *settings)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return errno;
    errno = EMFILE; /* for a socket that select() could not watch */
    const pid_t id = ends[0] < FD_SETSIZE ? fork() : -1;
    const int error = id < 0 ? errno : 0;
    workers[index] = (worker){.id = error ? 0 : id, .socket = ends[0]};
    if (id == 0) {
        for (int i = 0; i <= index; i++)
            close(workers[i].socket);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        work(ends[1], settings);
    }
    close(ends[1]);
    if (error)
        close(ends[0]);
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
