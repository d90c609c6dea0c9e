/* What a match is to play: its players, and its options with the defaults filled in. */
#ifndef CLI_ARENA_SETTINGS_H
#define CLI_ARENA_SETTINGS_H

#include "openings.h"
#include "players/contestant.h"

/* Start from `= {0}`. The calls return an exit status. */
typedef struct match_settings {
    options given; /* `memory_mb` is that of each engine */
    roster players;
    uint64_t total_games;
    uint64_t proof_nodes;
    openings openings;
} match_settings;

int read_settings(match_settings *settings, const options *given);

/* The second step, once the seed is certain. It refuses a game that a player's protocol cannot
 * express. */
int finish_settings(match_settings *settings);

void free_settings(match_settings *settings);

#endif
