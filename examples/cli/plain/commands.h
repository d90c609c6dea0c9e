/* What a player can type besides moves: hints, settings, variations and files. */
#ifndef CLI_PLAIN_COMMANDS_H
#define CLI_PLAIN_COMMANDS_H

#include "output.h"

/* Runs the line that was just read. False if it is not a command, and so may be moves. */
bool run_command(plain_game *ui);

#endif
