/* Records on disk. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "options.h"
#include "output.h"

/* `path` may be "-", and `given` null. Returns an exit status and prints nothing: `fault` gets the
 * cause. */
int load_record(kalah_game **game, const char *path, const options *given, kalah_fault *fault);

/* `path`, so that "-" is a file and not standard input. */
const char *as_file_name(const char *path);

bool is_record_file(const char *path);

/* Both keep the undone moves too. Saving returns as replace_file() does. The text is the caller's
 * to free; on failure it is null, with errno set. */
int save_record(kalah_game *game, const char *path, replaceable only);
char *record_text(kalah_game *game);

bool same_file(const char *path, const char *other);

/* What follows the last slash, if there is one. */
const char *base_name(const char *path);

#endif
