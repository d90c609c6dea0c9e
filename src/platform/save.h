/* Saves a file completely or not at all: writes a temporary file, then renames it over the target.
 * <kalah/file.h> states the guarantees. This is ISO C, on top of files.h. */
#ifndef KALAH_PLATFORM_SAVE_H
#define KALAH_PLATFORM_SAVE_H

#include "files.h"

#include <kalah/file.h>

/* A file's first bytes, which tell its kind. */
#define MAGIC_BYTES 8

/* A file being written under a temporary name. */
typedef struct file_save {
    /* The caller sets these, and zeroes the rest. */
    const char *magic;            /* tells this kind's abandoned temporary files from others */
    kalah_replace_fn may_replace; /* as for kalah_file_save() */
    const void *context;
    bool overwrite;
    bool skips_sync_if_new; /* for a file that can be made again, should a power cut tear it */

    FILE *stream;
    char *path;   /* of the temporary file */
    char *target; /* the file that it will replace */
} file_save;

/* Refuses to start on a file that may not be replaced, or if `bytes` would not fit on the disk. */
kalah_status kalah_save_start(file_save *save, const char *path, uint64_t bytes);

/* Renames the temporary file if `status` is KALAH_OK, and removes it otherwise. */
kalah_status kalah_save_finish(file_save *save, kalah_status status);

/* Reads up to `*size` bytes from the start of a file, and sets `*size` to how many there were. */
kalah_status kalah_read_first_bytes(const char *path, void *bytes, size_t *size);

/* Locks the file that `path` leads to for a long time. If it is locked already, that is
 * KALAH_ERROR_FILE_BUSY. Start from `= {0}`, which is safe to unlock. Unlocking keeps errno. */
kalah_status kalah_lock_file(file_lock *lock, const char *path);
void kalah_unlock_file(file_lock *lock);

#endif
