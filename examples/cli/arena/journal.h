/* Keeps a match's finished games in the state folder, so that --resume can go on after any
 * interruption. The file's name, match-KEY-SEED-XXXXXX, has a hash of the players and options. It
 * is removed when the match ends. Each game adds a line, as journal_line.h describes.
 *
 * The calls that return an int return an exit status. */
#ifndef CLI_ARENA_JOURNAL_H
#define CLI_ARENA_JOURNAL_H

#include "results/match_game.h"
#include "settings.h"

#include <limits.h>

typedef struct journal {
    uint64_t games; /* in the file */

    /* Private. */
    uint64_t key;
    const match_settings *settings;
    char path[PATH_MAX];
    int descriptor; /* or -1 */
    bool has_failed;
    char *text;         /* of a resumed file */
    const char **lines; /* in `text`, by game number; each is null or starts after the number */
} journal;

/* `given` is the command line, without the defaults. No file is made until a game is added. */
journal new_journal(const options *given, const match_settings *settings);

/* Whether --resume would find a match. */
bool has_interrupted_match(const journal *self, const options *given);

/* Reads the latest such match, and gives its seed. */
int resume_journal(journal *self, const options *given, uint64_t *seed);

bool is_in_journal(const journal *self, uint64_t number);

/* Fills in the game of `played->plan`. Free it even on failure. */
int restore_game(const journal *self, match_game *played);

/* After a failure it warns, and keeps no more games. */
void add_to_journal(journal *self, const match_game *played);

void close_journal(journal *self, bool remove_file);

#endif
