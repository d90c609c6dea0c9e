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
    int errors[2]; /* pipes with the standard error of each seat; the caller closes them */
    bool is_busy;
    fixture plan; /* while it is busy */
} worker;

typedef struct worker_news {
    enum {
        SEATS_CHANGED, /* it waits for confirm_seats(), so that no two players share a pipe */
        PLAYER_SILENT, /* a first answer is overdue */
        GAME_ENDED     /* receive_game() gives it */
    } kind;
    int entry[2]; /* the places in the roster of those who now have its seats; or of the silent one
                   */
} worker_news;

int start_workers(worker *workers, int count, const match_settings *settings);

/* A game still in play is abandoned. The others' players get their time to exit. */
void stop_workers(worker *workers, int count);

void send_fixture(worker *to, const fixture *plan);

/* Call it once the socket can be read. It does not report a signal. */
int receive_news(worker *from, worker_news *news);

void confirm_seats(const worker *to);

/* It does not report a signal. Free the game even on failure. */
int receive_game(worker *from, match_game *played);

#endif
