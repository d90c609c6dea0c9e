/* Passes on what the players write to their standard error: each line after its player's name, made
 * safe for a terminal, and only so many in all. Each of a worker's two seats has its own pipe, so
 * that games in parallel do not mix. `table` is a worker's index. */
#ifndef CLI_ARENA_PLAYER_STDERR_H
#define CLI_ARENA_PLAYER_STDERR_H

#include "worker.h"

#include <sys/select.h>

/* Start from `= {0}`. */
typedef struct player_stderr {
    const roster *players;
    struct error_stream *streams; /* two for each worker */
    int stream_count;
    uint64_t lines[MAX_PLAYERS]; /* that each has written */
    uint64_t most_lines;         /* to show, from each */
} player_stderr;

/* Takes over the workers' pipes, and returns an exit status. */
int open_stderr(player_stderr *self, const roster *players, const worker *workers, int count);

/* It prints what is left first. */
void close_stderr(player_stderr *self);

void watch_stderr(const player_stderr *self, fd_set *watched);

/* Prints the lines that have come. It never waits. */
void pass_on_stderr(player_stderr *self, const fd_set *ready);

/* Prints all that the old players wrote, and gives the later lines to these entries. */
void reseat_stderr(player_stderr *self, int table, const int entry[2]);

/* Prints all that a game's players have written. `forfeiter` is an entry, or -1. If some of its
 * lines were left out, this brings out the last few, which may give the cause. */
void end_game_stderr(player_stderr *self, int table, int forfeiter);

#endif
