/* The folder of --records, with a record of each game. The calls return an exit status. */
#ifndef CLI_ARENA_RECORDS_H
#define CLI_ARENA_RECORDS_H

#include "contestant.h"
#include "score.h"

/* Makes the folder if it is missing. It refuses one in which a game would replace a file. */
int open_records_folder(const char *folder, uint64_t games);

int save_game_record(const char *folder, const match_game *played, const contestant players[2]);

#endif
