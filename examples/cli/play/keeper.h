/* Keeps a game on disk as it goes, so that however the program ends, nothing is lost.
 *
 * Unless the player names a file, each game in progress has its own in the state folder
 * (~/.local/state/kalah), and the latest finished one is last.kalah there. A finished
 * analysis is last-analysis.kalah, so that it does not displace a game that was played. */
#ifndef CLI_KEEPER_H
#define CLI_KEEPER_H

#include "common/output.h"

#include <kalah/kalah.h>

#include <limits.h>

/* As a keeper's error. */
enum { NO_HOME = CHANGED_ELSEWHERE - 1 };

/* Start from `= {0}`. */
typedef struct keeper {
    char path[PATH_MAX]; /* empty until the first save is tried */
    bool named;          /* the player chose `path` */
    struct stat seen;    /* the file as we left it: if it has changed, it is another program's */
    int error;           /* of the latest save, as from replace_file() */
    char lost[PATH_MAX]; /* a named file that another program wrote to, and that we have left */
} keeper;

#define ANALYSIS_TAG "Analysis"

bool is_analysis(const kalah_game *game);

/* Makes later saves go to `path`. */
void keep_in(keeper *keep, const char *path, bool named);

/* Saves the whole game, with its undone moves. */
void keep_game(keeper *keep, kalah_game *game);

/* Whether `path` is the keeper's file, just as it left it. */
bool keeps(const keeper *keep, const char *path);

/* The path of a file in the state folder; false if there can be none. */
bool state_path(char path[PATH_MAX], const char *name);
bool is_in_state_folder(const char *path);

/* Finds the game in the state folder that was saved last. */
bool find_latest_game(char path[PATH_MAX], bool only_unfinished);

void clear_abandoned_drafts(void);

#endif
