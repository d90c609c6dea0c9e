/* Reading records, and telling files apart. The library does all saving. */
#ifndef CLI_COMMON_FILES_H
#define CLI_COMMON_FILES_H

#include "failure.h"
#include "options.h"

#include <dirent.h>
#include <limits.h>
#include <sys/stat.h>

/* `path` may be "-", and `given` null. Returns an exit status and prints nothing: `error` gets the
 * cause. */
int load_record(kalah_game **game, const char *path, const options *given, read_error *error);

bool reads_as_record(const char *path, const options *given);

/* Turns "-" into "./-", so that it names a file and not standard input. */
const char *as_file_name(const char *path);

/* Whether a save was refused because the path is a device or a pipe. It reads errno. */
bool is_special_file(kalah_status status);

typedef enum output_kind { RECORD_FILE, CHART_FILE, ENDGAME_FILE, CERTIFICATE_FILE } output_kind;

/* Says that the file `name` is not of this kind, and so is not replaced. */
phrase describe_other_kind(const char *name, output_kind kind);

/* Reports a save that failed, and returns the exit status. */
int refuse_output(const char *path, kalah_status status, output_kind kind);

bool same_inode(const struct stat *one, const struct stat *other);
bool modified_later(const struct stat *one, const struct stat *other);
bool same_file(const char *path, const char *other);

/* What follows the last slash, if there is one. */
const char *base_name(const char *path);

/* Start from `= {.pattern = "*.kalah"}`, and call next_file() until it returns false. */
typedef struct file_search {
    const char *pattern;
    DIR *entries;
    char path[PATH_MAX];
    struct stat file;
} file_search;

/* Finds the next regular file that matches. `folder` ends in a slash, or is "" for ".". */
bool next_file(file_search *search, const char *folder);

#endif
