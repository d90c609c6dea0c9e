/* What the library asks of its host's files beyond ISO C. A failure sets errno. */
#ifndef KALAH_PLATFORM_FILES_H
#define KALAH_PLATFORM_FILES_H

#include "platform.h"

#include <stdio.h>

/* A whole file, read only. An empty one has no `bytes`. */
typedef struct mapped_file {
    uint8_t *bytes;
    size_t size;
    bool copied; /* the host cannot map files, so `bytes` is memory of this process's own */

    /* The file stays open: on POSIX to notice a change, and on Windows to forbid one. */
    int descriptor;
    uint64_t modified_ns;
    void *handle;
} mapped_file;

/* A file that would be copied, and has over `room` bytes, is KALAH_ERROR_MEMORY. */
kalah_status kalah_file_map(mapped_file *file, const char *path, uint64_t room);
void kalah_file_unmap(mapped_file *file);

/* Whether the file was written to since it was mapped, so that `bytes` cannot be trusted. */
bool kalah_file_changed(const mapped_file *file);

/* Where `path` leads once links are followed, whether or not a file is there; for the caller to
 * free. Null if that is anything but an ordinary, writable file or nothing. */
char *kalah_file_target(const char *path);

/* A temporary file will replace another once it is complete. Its writer keeps it locked while it
 * is open, which tells it from one that a killed process left behind.
 *
 * It gets the permissions of `target`, if that exists. Creating gives null on failure, with
 * `*taken` set if the name was in use. */
FILE *kalah_temporary_file_create(const char *path, const char *target, bool *taken);
void kalah_temporary_file_remove_if_abandoned(const char *path);

/* Both close the stream, whatever happens. A file that cannot be renamed is removed. */
bool kalah_temporary_file_rename(FILE *stream, const char *path, const char *target);
void kalah_temporary_file_discard(FILE *stream, const char *path);

/* The free bytes on the disk of an existing file; UINT64_MAX if unknown. */
uint64_t kalah_file_room(const char *path);

/* These push what was written, or a file's new name, through to the disk. */
bool kalah_file_sync(FILE *stream);
bool kalah_sync_folder_of(const char *path);

/* An empty file that one holder at a time can lock. It is removed on release; if its holder is
 * killed, the next one takes it over. In ISO C, these calls do nothing. */
typedef struct file_lock {
    char *path; /* the caller sets and owns it */
    int descriptor;
    void *handle;
} file_lock;

/* Without `waits`, a lock that is held is KALAH_ERROR_FILE_BUSY. */
kalah_status kalah_lock_take(file_lock *lock, bool waits);
void kalah_lock_release(file_lock *lock);

#endif
