/* Reading records, and telling files apart. The library does all saving. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "options.h"

#include <sys/stat.h>

/* `path` may be "-", and `given` null. Returns an exit status and prints nothing: `fault` gets the
 * cause. */
int load_record(kalah_game **game, const char *path, const options *given, kalah_fault *fault);

bool reads_as_record(const char *path, const options *given);

/* `path`, so that "-" is a file and not standard input. */
const char *as_file_name(const char *path);

/* These report a save that failed, and return the exit status. `kind` is what the file would have
 * to be, as in "an endgame file"; `other_work` completes "FILE holds ...". */
int refuse_output(const char *path, kalah_status status, const char *kind, const char *other_work);
int refuse_record_output(const char *path, kalah_status status);

bool same_inode(const struct stat *one, const struct stat *other);
bool modified_later(const struct stat *one, const struct stat *other);
bool same_file(const char *path, const char *other);

/* What follows the last slash, if there is one. */
const char *base_name(const char *path);

#endif
