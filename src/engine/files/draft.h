/* Puts a new file in its place, whole or not at all, and harms no other file. */
#ifndef KALAH_ENGINE_FILES_DRAFT_H
#define KALAH_ENGINE_FILES_DRAFT_H

#include "../../platform/files.h"

#include <kalah/file.h>

/* A file's first bytes, which tell its kind. */
#define MAGIC_BYTES 8

/* A file being written under a temporary name. */
typedef struct file_draft {
    /* The caller sets these, and zeroes the rest. */
    const char *magic;            /* tells this kind's abandoned drafts from other people's files */
    kalah_replace_fn may_replace; /* as for kalah_file_save() */
    const void *context;
    bool overwrite;
    bool skips_sync_if_new; /* for a file that can be made again, should a power cut tear it */

    FILE *stream;
    char *path, *target;
} file_draft;

/* Refuses to start on a file that may not be replaced, or if `bytes` would not fit on the disk. */
kalah_status kalah_draft_start(file_draft *draft, const char *path, uint64_t bytes);

/* Renames the draft if `status` is KALAH_OK, and removes it otherwise. */
kalah_status kalah_draft_finish(file_draft *draft, kalah_status status);

/* Reads up to `*size` bytes from the start of a file, and sets `*size` to how many there were. */
kalah_status kalah_read_first_bytes(const char *path, void *bytes, size_t *size);

/* Locks the file that `path` leads to for a long job; if another job has, it is
 * KALAH_ERROR_FILE_BUSY. Start from `= {0}`, which may be unlocked too. Unlocking keeps errno. */
kalah_status kalah_lock_file(file_lock *lock, const char *path);
void kalah_unlock_file(file_lock *lock);

#endif
