/* Puts a new file in its place, whole or not at all, and harms no other file. */
#ifndef KALAH_ENGINE_FILES_DRAFT_H
#define KALAH_ENGINE_FILES_DRAFT_H

#include "../../platform/files.h"

/* A file's first bytes, which tell its kind. */
#define MAGIC_BYTES 8

/* A file being written under a temporary name. */
typedef struct file_draft {
    FILE *stream;
    char *path, *target;
    const char *magic;
    bool durable; /* set it if even a new file must outlast a power cut */
} file_draft;

/* Refuses to replace anything but an empty file or one of the same kind, or to start what would not
 * fit on the disk. */
kalah_status kalah_draft_start(file_draft *draft, const char *path, const char *magic,
                               uint64_t bytes);

/* Renames the draft if `status` is KALAH_OK, and removes it otherwise. */
kalah_status kalah_draft_finish(file_draft *draft, kalah_status status);

#endif
