#include "program.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[4096];

int enter_scratch(void **state)
{
    const char *temporary = getenv("TMPDIR"), *program = getenv("KALAH");
    (void)state;
    snprintf(scratch, sizeof scratch, "%s/kalah-test-XXXXXX", temporary ? temporary : "/tmp");
    return !program || !mkdtemp(scratch) || chdir(scratch) != 0 || symlink(program, "kalah") != 0;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *walk)
{
    (void)file, (void)kind, (void)walk;
    return remove(path);
}

int leave_scratch(void **state)
{
    (void)state;
    return chdir("/") != 0 || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
}

void become_shell(const char *command)
{
    static const char *const foreign[] = {"LC_ALL",         "LC_CTYPE", "LC_MESSAGES", "NO_COLOR",
                                          "XDG_STATE_HOME", "LINES",    "COLUMNS"};
    char script[8192];
    for (size_t i = 0; i < COUNT_OF(foreign); i++)
        unsetenv(foreign[i]);
    setenv("HOME", scratch, 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    static const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    snprintf(script, sizeof script, "PATH=$HOME:$PATH; %s", command);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

int status_from(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

static void take_text(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

const outcome *shell(const char *command)
{
    static outcome result;
    FILE *out = tmpfile(), *err = tmpfile();
    assert_true(out && err);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        if (!freopen("/dev/null", "r", stdin))
            _exit(127);
        become_shell(command);
    }
    struct rusage usage;
    assert_int_equal(wait4(child, &result.status, 0, &usage), child);
    result.peak_kilobytes = usage.ru_maxrss;
    result.signal = WIFSIGNALED(result.status) ? WTERMSIG(result.status) : 0;
    result.status = status_from(result.status);
    take_text(out, result.out, sizeof result.out);
    take_text(err, result.err, sizeof result.err);
    return &result;
}

const char *output_of(const char *command)
{
    const outcome *result = shell(command);
    if (result->status != 0)
        fail_msg("%s: status %d: %s", command, result->status, result->err);
    return result->out;
}

void assert_refused(const char *command, int status, const char *cause)
{
    const outcome *result = shell(command);
    if (result->status != status || *result->out || count_of(result->err, "\n") != 1 ||
        !strstr(result->err, cause))
        fail_msg("%s: status %d: %s%s", command, result->status, result->out, result->err);
}

void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

double number_after(const char *text, const char *key)
{
    assert_holds(text, key);
    for (const char *found; (found = strstr(text, key)) != NULL;)
        text = found + strlen(key);
    return strtod(text, NULL);
}

const char *filled_in(const char *format, const char *part)
{
    static char command[2048];
    const char *place = strchr(format, '@');
    snprintf(command, sizeof command, "%.*s%s%s", (int)(place - format), format, part, place + 1);
    return command;
}
