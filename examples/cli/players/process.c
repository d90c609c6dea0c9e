#include "process.h"

#include "common/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX puts it in no header */

/* Where programs are sought if PATH is not set. */
#define DEFAULT_PATH "/usr/bin:/bin"

static int check_executable(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0 || access(path, X_OK) != 0)
        return errno;
    return S_ISDIR(file.st_mode) ? EISDIR : 0;
}

int find_program(const char *name)
{
    if (!*name || strchr(name, '/'))
        return check_executable(name);
    const char *listed = getenv("PATH");
    for (const char *folder = listed ? listed : DEFAULT_PATH;; folder++) {
        char path[PATH_MAX];
        const int length = (int)strcspn(folder, ":");
        snprintf(path, sizeof path, "%.*s%s%s", length, folder, length ? "/" : "", name);
        if (check_executable(path) == 0)
            return 0;
        if (!*(folder += length))
            return ENOENT;
    }
}

int open_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return 0;
}

/* The child gets its own process group, so that its children can be killed with it. */
static int spawn(pid_t *id, char *const *arguments, int input, int output, int errors)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    if ((error = posix_spawnattr_init(&attributes)) == 0) {
        error = posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        error = error ? error : posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
        error = error ? error : posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        error = error ? error : posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
        error = error ? error
                      : posix_spawnp(id, arguments[0], &actions, &attributes, arguments, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int start_process(process *child, char *const *arguments, int errors)
{
    int output[2], error = open_pipe(child->input);
    if (error)
        return error;
    if ((error = open_pipe(output)) == 0) {
        error = spawn(&child->id, arguments, child->input[0], output[1], errors);
        close(output[1]);
        if (error)
            close(output[0]);
    }
    if (error) {
        close(child->input[0]);
        close(child->input[1]);
        child->id = 0;
        return error;
    }
    fcntl(child->input[1], F_SETFL, O_NONBLOCK);
    child->output = (line_reader){.descriptor = output[0]};
    return 0;
}

bool send_line(process *child, const char *line, const char *ending)
{
    return dprintf(child->input[1], "%s%s", line, ending) > 0;
}

int stop_process(process *child, int timeout_ms)
{
    if (!child->id)
        return -1;
    close(child->input[0]);
    close(child->input[1]);
    int status = -1;
    const double deadline = now_ms() + timeout_ms;
    pid_t ended;
    while ((ended = waitpid(child->id, &status, WNOHANG)) == 0 && now_ms() < deadline)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    kill(-child->id, SIGKILL);
    if (ended == 0) {
        kill(child->id, SIGKILL); /* in case it has left its group */
        waitpid(child->id, NULL, 0);
    }
    close(child->output.descriptor);
    child->id = 0;
    return ended > 0 ? status : -1;
}
