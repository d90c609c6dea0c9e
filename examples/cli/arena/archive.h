/* A folder with a record of each game. These return an exit status, and have said why if it is not
 * DONE. */
#ifndef CLI_ARCHIVE_H
#define CLI_ARCHIVE_H

#include "contestant.h"
#include "score.h"

/* Makes the folder if it is missing. It refuses one in which a game would replace a file. */
int open_archive(const char *folder, uint64_t games);

int archive_bout(const char *folder, const bout *played, const contestant players[2]);

#endif
