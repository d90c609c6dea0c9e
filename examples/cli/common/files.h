/* Records on disk, and writing any file so that a failure harms no earlier one. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "text.h"

/* `path` may be "-". Returns an exit status and prints nothing: `why` gets the cause. */
int load_record(kalah_game **game, const char *path, kalah_rules rules, phrase *why);

/* These write a temporary file and rename it. They return 0 or an errno. */
int replace_file(const char *path, const char *bytes, size_t size);
int save_record(const kalah_game *game, const char *path);

/* The caller frees it. Null on failure, with errno set. */
char *record_text(const kalah_game *game);

bool same_file(const char *path, const char *other);

#endif
