/* Writing a file so that nothing is lost: it is written as a draft, which then takes the place of
 * the file that its path leads to. These calls return 0, an errno, or one of the codes below. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>
#include <sys/stat.h>

#define DRAFT_SUFFIX ".kalah-part"

enum { OTHER_KIND = -1, CHANGED_ELSEWHERE = -2 };

/* What a file must be, if it is not missing or empty, to be replaced. Either part may be null. */
typedef struct replaceable {
    bool (*is_own_kind)(const char *path);
    struct stat *seen; /* just as this shows it. A write brings that up to date */
} replaceable;

int replace_file(const char *path, replaceable only, const char *text);

/* Finds now what would make replace_file() fail later, and clears a draft that a kill left. */
int check_output(const char *path, replaceable only);

/* Reports such a failure, and returns the exit status. `kind` is as in "a game's record". */
int refuse_output(const char *path, int error, const char *kind);

bool is_same_file(const struct stat *one, const struct stat *other);
bool is_later(const struct stat *one, const struct stat *other);
bool is_unchanged(const struct stat *now, const struct stat *seen);

#endif
