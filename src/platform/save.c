/* Temporary files are numbered, so that several processes may write to one path. */
#include "save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define TEMPORARY_NAMES 1000
#define TEMPORARY_SUFFIX_BYTES sizeof ".-2147483648.part"

/* Writers take the lowest free numbers, so the search for abandoned files ends after this many
 * unused numbers in a row. */
#define WIDEST_GAP 16

/* A rename replaces a file, and any lock on it. So locks are on empty files beside it. Writers wait
 * for the first, which is held for a moment. The second may be held for days. */
#define RENAME_LOCK_SUFFIX ".kalah-lock"
#define BUSY_LOCK_SUFFIX ".kalah-busy"

kalah_status kalah_read_first_bytes(const char *path, void *bytes, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return KALAH_ERROR_IO;
    *size = fread(bytes, 1, *size, file);
    const bool failed = ferror(file);
    (void)fclose(file);
    return failed ? KALAH_ERROR_IO : KALAH_OK;
}

static kalah_status status_of_errno(void)
{
    return errno == ENOMEM ? KALAH_ERROR_MEMORY : KALAH_ERROR_IO;
}

static char *target_of(const char *path)
{
    errno = ENOENT;
    return *path ? kalah_file_target(path) : NULL;
}

static kalah_status lock_beside(file_lock *lock, const char *target, const char *suffix, bool waits)
{
    const size_t size = strlen(target) + strlen(suffix) + 1;
    lock->path = malloc(size);
    if (!lock->path)
        return KALAH_ERROR_MEMORY;
    (void)snprintf(lock->path, size, "%s%s", target, suffix);
    const kalah_status status = kalah_lock_take(lock, waits);
    if (status != KALAH_OK) {
        free(lock->path);
        lock->path = NULL;
    }
    return status;
}

void kalah_unlock_file(file_lock *lock)
{
    const int cause = errno;
    if (lock->path)
        kalah_lock_release(lock);
    free(lock->path);
    lock->path = NULL;
    errno = cause;
}

kalah_status kalah_lock_file(file_lock *lock, const char *path)
{
    char *target = target_of(path);
    const kalah_status status =
        target ? lock_beside(lock, target, BUSY_LOCK_SUFFIX, false) : status_of_errno();
    free(target);
    return status;
}

static void name_temporary_file(file_save *save, int number)
{
    size_t size = strlen(save->target) + TEMPORARY_SUFFIX_BYTES;
    (void)snprintf(save->path, size, "%s.%d.part", save->target, number);
}

static void clear_abandoned_files(file_save *save)
{
    for (int number = 1, gap = 0; gap < WIDEST_GAP && number <= TEMPORARY_NAMES; number++) {
        char start[MAGIC_BYTES];
        size_t size = sizeof start;
        name_temporary_file(save, number);
        /* Only ordinary files are read: opening a named pipe would wait for a writer. */
        char *ordinary = kalah_file_target(save->path);
        const bool found = ordinary && kalah_read_first_bytes(save->path, start, &size) == KALAH_OK;
        free(ordinary);
        gap = found ? 0 : gap + 1;
        if (found && memcmp(start, save->magic, size) == 0)
            kalah_temporary_file_remove_if_abandoned(save->path);
    }
}

/* Whether the target is missing, empty, or one that may be replaced. */
static kalah_status check_target(const file_save *save, bool *is_missing)
{
    char first;
    size_t size = 1;
    const kalah_status status = kalah_read_first_bytes(save->target, &first, &size);
    *is_missing = status != KALAH_OK && errno == ENOENT;
    if (status != KALAH_OK)
        return *is_missing ? KALAH_OK : status;
    if (size == 0 || save->overwrite)
        return KALAH_OK;
    return save->may_replace ? save->may_replace(save->target, save->context)
                             : KALAH_ERROR_FILE_KIND;
}

static kalah_status create_temporary_file(file_save *save, uint64_t bytes)
{
    save->path = malloc(strlen(save->target) + TEMPORARY_SUFFIX_BYTES);
    if (!save->path)
        return KALAH_ERROR_MEMORY;
    clear_abandoned_files(save);
    bool is_new;
    const kalah_status status = check_target(save, &is_new);
    if (status != KALAH_OK)
        return status;
    save->skips_sync_if_new &= is_new;

    bool taken = true;
    for (int number = 1; !save->stream && taken && number <= TEMPORARY_NAMES; number++) {
        name_temporary_file(save, number);
        save->stream = kalah_temporary_file_create(save->path, save->target, &taken);
    }
    if (!save->stream)
        return KALAH_ERROR_IO;
    return kalah_file_room(save->path) < bytes ? KALAH_ERROR_DISK_SPACE : KALAH_OK;
}

kalah_status kalah_save_start(file_save *save, const char *path, uint64_t bytes)
{
    save->target = target_of(path);
    if (!save->target)
        return status_of_errno();
    kalah_status status = create_temporary_file(save, bytes);
    return status == KALAH_OK ? status : kalah_save_finish(save, status);
}

/* Writing may take long, so the target is looked at again. The lock keeps another writer from
 * coming between that look and the rename. */
static kalah_status replace_target(file_save *save)
{
    if (!save->skips_sync_if_new && !kalah_file_sync(save->stream))
        return KALAH_ERROR_IO;
    file_lock lock = {0};
    bool is_new = false;
    kalah_status status = lock_beside(&lock, save->target, RENAME_LOCK_SUFFIX, true);
    if (status == KALAH_OK)
        status = check_target(save, &is_new);
    if (status == KALAH_OK && save->skips_sync_if_new && !is_new && !kalah_file_sync(save->stream))
        status = KALAH_ERROR_IO;
    if (status == KALAH_OK) {
        if (!kalah_temporary_file_rename(save->stream, save->path, save->target))
            status = KALAH_ERROR_IO;
        save->stream = NULL;
    }
    kalah_unlock_file(&lock);
    if (status != KALAH_OK || (save->skips_sync_if_new && is_new))
        return status;
    return kalah_sync_folder_of(save->target) ? KALAH_OK : KALAH_ERROR_IO;
}

kalah_status kalah_save_finish(file_save *save, kalah_status status)
{
    if (status == KALAH_OK)
        status = replace_target(save);
    const int cause = errno;
    if (save->stream)
        kalah_temporary_file_discard(save->stream, save->path);
    free(save->path);
    free(save->target);
    *save = (file_save){0};
    errno = cause;
    return status;
}

kalah_status kalah_file_save(const char *path, const void *bytes, size_t size,
                             kalah_replace_fn may_replace, const void *context,
                             const kalah_save_options *options)
{
    if (!path || !bytes)
        return KALAH_ERROR_ARGUMENT;
    const kalah_save_options asked = options ? *options : (kalah_save_options){0};
    char magic[MAGIC_BYTES] = {0};
    memcpy(magic, bytes, size < sizeof magic ? size : sizeof magic);
    file_save save = {.magic = magic,
                      .may_replace = may_replace,
                      .context = context,
                      .overwrite = asked.overwrite};
    const kalah_status status = kalah_save_start(&save, path, size);
    if (status != KALAH_OK)
        return status;
    if (asked.check_only) {
        (void)kalah_save_finish(&save, KALAH_STOPPED);
        return KALAH_OK;
    }
    const bool is_whole = fwrite(bytes, 1, size, save.stream) == size;
    return kalah_save_finish(&save, is_whole ? KALAH_OK : KALAH_ERROR_IO);
}
