/* One of a match's two players. Calls that return an int return an exit status. */
#ifndef CLI_ARENA_CONTESTANT_H
#define CLI_ARENA_CONTESTANT_H

#include "bot.h"
#include "rng.h"

/* Start from `= {0}`. With neither a level nor a command, it moves at random. */
typedef struct contestant {
    phrase name; /* safe to print */
    uint32_t level;
    const char *command_line;
    bot program;

    /* Private. */
    kalah_engine *engine;
    uint64_t seed;
    rng generator;
} contestant;

/* Reads both players from the command's operands. */
int name_contestants(contestant players[2], const options *given);

int open_contestant(contestant *player, const options *given);
void close_contestant(contestant *player);

void seed_contestant(contestant *player, uint64_t seed);

/* Plays at least one move and at most the whole turn, or else sets `cause`. */
int take_turn(contestant *player, kalah_game *game, const options *given, forfeit *cause);

#endif
