#include "signals.h"

#include "text.h"

#include <poll.h>
#include <signal.h>

static volatile sig_atomic_t caught;
static kalah_engine *volatile busy_engine;

static void on_signal(int number)
{
    caught = number;
    kalah_engine_cancel(busy_engine);
}

void catch_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        sigaction(endings[i], NULL, &before);
        bool under_nohup = endings[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(endings[i], &action, NULL);
    }
    /* Past a limit on file size, a write should fail as on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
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

bool wait_for_input(int descriptor, int ms)
{
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    return !caught && poll(&input, 1, ms) > 0;
}

void pass_on_signal(void)
{
    if (caught && caught != SIGINT) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}
