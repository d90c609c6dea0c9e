/* Keeps a game on disk as it goes, so that however the program ends, nothing is lost.
 *
 * Unless the player names a file, each game in progress has its own in the state folder
 * (~/.local/state/kalah). The latest finished one is last.kalah there, or last-analysis.kalah; the
 * one before it is renamed finished-DATE.kalah. */
#ifndef CLI_KEEPER_H
#define CLI_KEEPER_H

#include "common/text.h"

#include <limits.h>

/* Start from `= {0}`. */
typedef struct keeper {
    char path[PATH_MAX]; /* empty until the game has a file */
    bool named;          /* the player chose `path` */
    bool overwrite;      /* the next save may replace whatever is there */
    bool from_record;    /* --record may have opened a last*.kalah: rename it, do not replace */
    phrase failure;      /* why the latest save failed; or empty */
    char lost[PATH_MAX]; /* a named file that another program wrote to, and that we have left */
} keeper;

#define ANALYSIS_TAG "Analysis"

bool is_analysis(const kalah_game *game);

/* Makes later saves go to `path`. */
void keep_in(keeper *keep, const char *path, bool named);
void keep_game(keeper *keep, kalah_game *game);

/* Saves a game so that it opens at the end of its current line. Gives why that failed, or "". */
phrase save_game(kalah_game *game, const char *path, bool overwrite);

/* The status that a save would give. It saves nothing, but removes the file's abandoned drafts. */
kalah_status check_save(kalah_game *game, const char *path);

/* Whether a save was refused because the file holds something else. */
bool is_other_file(kalah_status status);

/* The path of a file in the state folder; false if there can be none. */
bool state_path(char path[PATH_MAX], const char *name);
bool is_in_state_folder(const char *path);

/* Finds the game in the state folder that was saved last. */
bool find_latest_game(char path[PATH_MAX], bool only_unfinished);

void clear_abandoned_drafts(kalah_game *game);

#endif
