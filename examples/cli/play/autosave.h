/* Keeps a game on disk as it goes, so that however the program ends, nothing is lost.
 *
 * Unless the player names a file, each game in progress has its own in the state folder
 * (~/.local/state/kalah). The latest finished one is last.kalah there, or last-analysis.kalah; the
 * one before it is renamed finished-DATE.kalah. */
#ifndef CLI_PLAY_AUTOSAVE_H
#define CLI_PLAY_AUTOSAVE_H

#include "common/text.h"

#include <limits.h>

/* Start from `= {0}`. */
typedef struct autosave {
    char path[PATH_MAX]; /* empty until the game has a file */
    bool named;          /* the player chose `path` */
    bool overwrite;      /* the next save may replace whatever is there */
    bool from_record;    /* --record may have opened a last*.kalah: rename it, do not replace */
    phrase failure;      /* why the latest save failed; or empty */
    char conflict_path[PATH_MAX]; /* a file of --save that another program changed, so that we no
                                     longer use it */
} autosave;

#define ANALYSIS_TAG "Analysis"

bool is_analysis(const kalah_game *game);

/* Makes later saves go to `path`. */
void set_autosave_path(autosave *state, const char *path, bool named);
void autosave_game(autosave *state, kalah_game *game);

/* Saves a game so that it opens at the end of its current line. Returns the error, or "". */
phrase save_game(kalah_game *game, const char *path, bool overwrite);

/* The status that a save would give. It saves nothing, but removes stale temporary files. */
kalah_status check_save(kalah_game *game, const char *path);

/* Whether a save was refused because the file holds something else. */
bool is_other_file(kalah_status status);

/* The path of a file in the state folder; false if there can be none. */
bool state_path(char path[PATH_MAX], const char *name);
bool is_in_state_folder(const char *path);

/* Makes the folders above a file. On failure, `path` is left as the one that could not be made. */
bool make_folders(char *path);

/* Finds the game in the state folder that was saved last. */
bool find_latest_game(char path[PATH_MAX], bool only_unfinished);

void remove_stale_temporary_files(kalah_game *game);

#endif
