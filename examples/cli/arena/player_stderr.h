/* Passes on what the players write to their standard error: each line after its player's name, made
 * safe for a terminal, and only so many in all. */
#ifndef CLI_ARENA_RELAY_H
#define CLI_ARENA_RELAY_H

#include "players/contestant.h"

#include <sys/select.h>

typedef struct relay {
    roster *players;
    struct error_stream *streams; /* one for each player */
    uint64_t most_lines;          /* from each */
} relay;

/* Sets each program's `errors`, and returns an exit status. Close the relay even on failure. */
int open_relay(relay *self, roster *players);

/* It prints what is left first. */
void close_relay(relay *self);

void watch_relay(const relay *self, fd_set *watched);

/* Prints the lines that have come. It never waits. */
void relay_lines(relay *self, const fd_set *ready);

/* Prints all that a player has written. If lines were left out, a forfeit brings out the last few,
 * which may give its cause. */
void relay_game_end(relay *self, int entry, bool has_forfeited);

#endif
