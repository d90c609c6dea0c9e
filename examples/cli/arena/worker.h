/* A child process that referees the games that it is sent. Processes, unlike threads, each have
 * their own signals and their own players' pipes. The calls return an exit status. */
#ifndef CLI_ARENA_WORKER_H
#define CLI_ARENA_WORKER_H

#include "results/match_game.h"
#include "settings.h"

#include <sys/types.h>

/* Start from `= {0}`. */
typedef struct worker {
    pid_t id; /* 0 unless it is running */
    int socket;
    bool is_busy;
    fixture plan; /* while it is busy */
} worker;

int start_workers(worker *workers, int count, const match_settings *settings);

/* A game still in play is abandoned. The others' players get their time to exit. */
void stop_workers(worker *workers, int count);

void send_fixture(worker *to, const fixture *plan);

/* Call it once the socket can be read. It does not report a signal. Free the game even on
 * failure. */
int receive_game(worker *from, match_game *played);

#endif
