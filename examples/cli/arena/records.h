/* The folder of --records, with a record of each game. The calls return an exit status. */
#ifndef CLI_ARENA_RECORDS_H
#define CLI_ARENA_RECORDS_H

#include "journal.h"

/* Makes the folder if it is missing. It refuses one in which a game would replace a file, unless
 * that game is in the journal. */
int open_records_folder(const char *folder, uint64_t games, const journal *resumed);

/* It replaces only a record of the same game. */
int save_game_record(const char *folder, const match_game *played, const roster *players);

#endif
