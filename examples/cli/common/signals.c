#include "signals.h"

#include "failure.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t caught;
static kalah_engine *volatile busy_engine;

/* Prepared in advance, because a signal handler cannot format text. */
static struct {
    phrase message, screen_reset;
    struct termios modes;
} bus_error_exit;

static void on_signal(int number)
{
    caught = number;
    kalah_engine_cancel(busy_engine);
}

static bool put_raw(int descriptor, const char *text)
{
    return write(descriptor, text, strlen(text)) >= 0;
}

/* Exiting loses nothing: games are saved after each move, and batches after each line. */
static void on_bus_error(int number)
{
    static atomic_flag leaving = ATOMIC_FLAG_INIT;
    (void)number;
    while (atomic_flag_test_and_set(&leaving))
        pause();
    if (*bus_error_exit.screen_reset.text &&
        put_raw(STDOUT_FILENO, bus_error_exit.screen_reset.text))
        tcsetattr(STDIN_FILENO, TCSANOW, &bus_error_exit.modes);
    put_raw(STDERR_FILENO, bus_error_exit.message.text);
    _exit(FAILED);
}

void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigemptyset(&action.sa_mask);
    /* Ignored signals stay ignored, as nohup and background jobs expect. */
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    /* Past a limit on file size, a write should fail as on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

void guard_mapped_file(const char *path)
{
    bus_error_exit.message =
        phrase_of("%skalah: %s: %s\n", isatty(STDERR_FILENO) ? "\n" : "", printable(path).text,
                  _("the file changed while in use, or can no longer be read"));
    signal(SIGBUS, on_bus_error);
}

void reset_screen_on_fault(const char *sequence, const struct termios *modes)
{
    bus_error_exit.screen_reset = phrase_of("%s", sequence);
    bus_error_exit.modes = *modes;
}

void cancel_on_signal(kalah_engine *engine)
{
    busy_engine = engine;
    if (caught)
        kalah_engine_cancel(engine);
}

bool interrupted(void)
{
    return caught != 0;
}

double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

void sleep_until(double ms)
{
    const long long wait = (long long)(1e6 * (ms - now_ms()));
    if (wait > 0)
        nanosleep(&(struct timespec){(time_t)(wait / 1000000000), (long)(wait % 1000000000)}, NULL);
}

/* Not poll(), which on macOS does not work on a terminal. */
bool wait_for_input(int descriptor, int ms)
{
    if (descriptor >= FD_SETSIZE)
        return !caught;
    fd_set input;
    FD_ZERO(&input);
    FD_SET(descriptor, &input);
    struct timeval wait = {.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000};
    int ready = caught ? 0 : select(descriptor + 1, &input, NULL, NULL, &wait);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

void pass_on_signal(void)
{
    if (caught) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
