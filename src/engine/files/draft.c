/* Drafts are numbered, so that several processes may write to one path. */
#include "draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_NAMES 1000
#define DRAFT_SUFFIX_BYTES sizeof ".-2147483648.part"

/* Writers take the lowest free numbers, so drafts are not sought past a gap this wide. */
#define WIDEST_GAP 16

/* A rename replaces a file, and any lock on it. So locks are on empty files beside it. Writers wait
 * for the first, which is held for a moment. The second may be held for days. */
#define RENAME_LOCK_SUFFIX ".kalah-lock"
#define JOB_LOCK_SUFFIX ".kalah-busy"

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
        target ? lock_beside(lock, target, JOB_LOCK_SUFFIX, false) : status_of_errno();
    free(target);
    return status;
}

static void name_draft(file_draft *draft, int number)
{
    size_t size = strlen(draft->target) + DRAFT_SUFFIX_BYTES;
    (void)snprintf(draft->path, size, "%s.%d.part", draft->target, number);
}

static void clear_abandoned_drafts(file_draft *draft)
{
    for (int number = 1, gap = 0; gap < WIDEST_GAP && number <= DRAFT_NAMES; number++) {
        char start[MAGIC_BYTES];
        size_t size = sizeof start;
        name_draft(draft, number);
        const bool found = kalah_read_first_bytes(draft->path, start, &size) == KALAH_OK;
        gap = found ? 0 : gap + 1;
        if (found && memcmp(start, draft->magic, size) == 0)
            kalah_draft_file_remove_if_abandoned(draft->path);
    }
}

/* Whether the target is missing, empty, or one that may be replaced. */
static kalah_status check_target(const file_draft *draft, bool *is_missing)
{
    char first;
    size_t size = 1;
    const kalah_status status = kalah_read_first_bytes(draft->target, &first, &size);
    *is_missing = status != KALAH_OK && errno == ENOENT;
    if (status != KALAH_OK)
        return *is_missing ? KALAH_OK : status;
    if (size == 0 || draft->overwrite)
        return KALAH_OK;
    return draft->may_replace ? draft->may_replace(draft->target, draft->context)
                              : KALAH_ERROR_FILE_KIND;
}

static kalah_status create_draft(file_draft *draft, uint64_t bytes)
{
    draft->path = malloc(strlen(draft->target) + DRAFT_SUFFIX_BYTES);
    if (!draft->path)
        return KALAH_ERROR_MEMORY;
    clear_abandoned_drafts(draft);
    bool is_new;
    const kalah_status status = check_target(draft, &is_new);
    if (status != KALAH_OK)
        return status;
    draft->skips_sync_if_new &= is_new;

    bool taken = true;
    for (int number = 1; !draft->stream && taken && number <= DRAFT_NAMES; number++) {
        name_draft(draft, number);
        draft->stream = kalah_draft_file_create(draft->path, draft->target, &taken);
    }
    if (!draft->stream)
        return KALAH_ERROR_IO;
    return kalah_file_room(draft->path) < bytes ? KALAH_ERROR_DISK_SPACE : KALAH_OK;
}

kalah_status kalah_draft_start(file_draft *draft, const char *path, uint64_t bytes)
{
    draft->target = target_of(path);
    if (!draft->target)
        return status_of_errno();
    kalah_status status = create_draft(draft, bytes);
    return status == KALAH_OK ? status : kalah_draft_finish(draft, status);
}

/* Writing may take long, so the target is looked at again. The lock keeps another writer from
 * coming between that look and the rename. */
static kalah_status replace_target(file_draft *draft)
{
    if (!draft->skips_sync_if_new && !kalah_file_sync(draft->stream))
        return KALAH_ERROR_IO;
    file_lock lock = {0};
    bool is_new = false;
    kalah_status status = lock_beside(&lock, draft->target, RENAME_LOCK_SUFFIX, true);
    if (status == KALAH_OK)
        status = check_target(draft, &is_new);
    if (status == KALAH_OK && draft->skips_sync_if_new && !is_new &&
        !kalah_file_sync(draft->stream))
        status = KALAH_ERROR_IO;
    if (status == KALAH_OK) {
        if (!kalah_draft_file_rename(draft->stream, draft->path, draft->target))
            status = KALAH_ERROR_IO;
        draft->stream = NULL;
    }
    kalah_unlock_file(&lock);
    return status == KALAH_OK && !kalah_sync_folder_of(draft->target) ? KALAH_ERROR_IO : status;
}

kalah_status kalah_draft_finish(file_draft *draft, kalah_status status)
{
    if (status == KALAH_OK)
        status = replace_target(draft);
    const int cause = errno;
    if (draft->stream)
        kalah_draft_file_discard(draft->stream, draft->path);
    free(draft->path);
    free(draft->target);
    *draft = (file_draft){0};
    errno = cause;
    return status;
}
