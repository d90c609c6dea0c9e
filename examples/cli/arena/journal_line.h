/* A finished game as one line of the journal. Tabs separate these fields:
 *
 *     the game's number
 *     how many moves the referee made at random for each player, as "0,2"
 *     the moves, each followed by a space: MOVE, or MOVE:BEST:LOSS:MARGIN if its loss is proved
 *     the cause of a forfeit, or nothing */
#ifndef CLI_ARENA_JOURNAL_LINE_H
#define CLI_ARENA_JOURNAL_LINE_H

#include "results/match_game.h"

/* False, with errno set, if it fails. */
bool write_journal_line(int descriptor, const match_game *played);

/* `text` is the line after its number. It must give a whole game from `played->plan`. */
kalah_status read_journal_line(match_game *played, const char *text);

#endif
