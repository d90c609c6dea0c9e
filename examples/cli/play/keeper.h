/* Keeps a game on disk as it goes, so that however the program ends, nothing is lost.
 *
 * Unless the player names a file, each game in progress has its own in the state folder
 * (~/.local/state/kalah), and the latest finished one is last.kalah there. */
#ifndef CLI_KEEPER_H
#define CLI_KEEPER_H

#include <kalah/kalah.h>

#include <limits.h>
#include <sys/stat.h>

/* Start from `= {0}`. */
typedef struct keeper {
    char path[PATH_MAX]; /* empty until the first save */
    bool named;          /* the player chose `path` */
    struct stat seen;    /* the file as we left it: if it has changed, it is another program's */
    int error;           /* the errno of the latest save, or 0 */
} keeper;

/* Makes later saves go to `path`. */
void keep_in(keeper *keep, const char *path, bool named);

void keep_game(keeper *keep, const kalah_game *game);

/* Finds the game in the state folder that was saved last. */
bool find_latest_game(char path[PATH_MAX], bool only_unfinished);

#endif
