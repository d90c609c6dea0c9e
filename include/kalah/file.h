/* Saving a file whole or not at all, and never over work that it would lose.
 *
 * Every file that the library writes goes this way. The bytes go to a temporary file beside the
 * target, named FILE.1.part or with the next free number. That is synced to the disk, and renamed
 * over the old file under a lock, FILE.kalah-lock. It takes the old file's permissions. Links are
 * followed. A folder, a device or a read-only file is never replaced. An ISO C build only writes
 * the temporary file and renames it. After KALAH_ERROR_IO, errno tells why. Thread safe. */
#ifndef KALAH_FILE_H
#define KALAH_FILE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Start from `= {0}`; a null pointer stands for all zeros. */
typedef struct kalah_save_options {
    bool overwrite;  /* replace the old file whatever it holds */
    bool check_only; /* save nothing: only find what would refuse the save, and clear any
                        temporary files that a killed process left */
} kalah_save_options;

/* Looks at an old file that is not empty. Returns KALAH_OK if it may be replaced, or else the
 * status for the save to fail with. It is called again just before the rename. */
typedef kalah_status (*kalah_replace_fn)(const char *path, const void *context);

/* Saves `size` bytes. With a null `may_replace`, an old file that is not empty is
 * KALAH_ERROR_FILE_KIND. For a game, use kalah_record_save(). */
KALAH_API kalah_status kalah_file_save(const char *path, const void *bytes, size_t size,
                                       kalah_replace_fn may_replace, const void *context,
                                       const kalah_save_options *options);

#ifdef __cplusplus
}
#endif

#endif
