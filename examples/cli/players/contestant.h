/* A contestant is a player as the command line names it. It holds no state of play: that is in
 * seated_player.h. */
#ifndef CLI_PLAYERS_CONTESTANT_H
#define CLI_PLAYERS_CONTESTANT_H

#include "bot.h"
#include "common/options.h"

/* With neither a level nor a protocol, it moves at random. */
typedef struct contestant {
    phrase name; /* safe to print */
    uint32_t level;
    const bot_protocol *protocol;
    char **arguments;
} contestant;

typedef struct roster {
    contestant *entry;
    int count;
} roster;

/* Reads the command's operands, and checks that each program exists. Returns an exit status. Free
 * the roster even on failure. */
int read_roster(roster *players, const options *given);
void free_roster(roster *players);

/* The first player that speaks `protocol`, or null. */
const contestant *find_by_protocol(const roster *players, const bot_protocol *protocol);

#endif
