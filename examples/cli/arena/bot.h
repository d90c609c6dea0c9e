/* A player that is a command: it gets a position a line, and answers with a move or a turn. */
#ifndef CLI_ARENA_BOT_H
#define CLI_ARENA_BOT_H

#include "common/options.h"
#include "forfeit.h"
#include "process.h"

typedef struct bot {
    char **arguments;
    process child;
    bool has_answered; /* since it was started */
    bool has_ever_moved;
    int early_forfeits; /* games forfeited before that */
    bool cannot_start;  /* the match must stop */
} bot;

/* Starts the command, and returns an exit status. */
int open_bot(bot *player, const char *command_line);
void close_bot(bot *player);

/* Plays the bot's answer on `trial`, a game with no moves yet. If it gives no legal answer in time,
 * this returns the cause and stops the bot. The next question starts it afresh. */
forfeit ask_bot(bot *player, kalah_game *trial, const options *given);

#endif
