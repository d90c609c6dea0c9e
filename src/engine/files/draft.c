/* Drafts are numbered, so that several processes may write to one path. */
#include "draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_NAMES 1000
#define DRAFT_SUFFIX_BYTES sizeof ".-2147483648.part"

/* Writers take the lowest free numbers, so drafts are not sought past a gap this wide. */
#define WIDEST_GAP 16

typedef enum contents { MISSING, UNREADABLE, NOTHING, SAME_KIND, SOMETHING_ELSE } contents;

static contents contents_of(const char *path, const char *magic)
{
    char start[MAGIC_BYTES];
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT ? MISSING : UNREADABLE;
    size_t size = fread(start, 1, sizeof start, file);
    bool failed = ferror(file);
    (void)fclose(file);
    if (failed || size == 0)
        return failed ? UNREADABLE : NOTHING;
    return memcmp(start, magic, size) == 0 ? SAME_KIND : SOMETHING_ELSE;
}

static void name_draft(file_draft *draft, int number)
{
    size_t size = strlen(draft->target) + DRAFT_SUFFIX_BYTES;
    (void)snprintf(draft->path, size, "%s.%d.part", draft->target, number);
}

static void clear_abandoned_drafts(file_draft *draft)
{
    for (int number = 1, gap = 0; gap < WIDEST_GAP && number <= DRAFT_NAMES; number++) {
        name_draft(draft, number);
        contents found = contents_of(draft->path, draft->magic);
        gap = found == MISSING ? gap + 1 : 0;
        if (found == NOTHING || found == SAME_KIND)
            kalah_draft_file_remove_if_abandoned(draft->path);
    }
}

static kalah_status create_draft(file_draft *draft, uint64_t bytes)
{
    contents old = contents_of(draft->target, draft->magic);
    if (old == UNREADABLE || old == SOMETHING_ELSE)
        return old == UNREADABLE ? KALAH_ERROR_IO : KALAH_ERROR_FILE_KIND;
    draft->path = malloc(strlen(draft->target) + DRAFT_SUFFIX_BYTES);
    if (!draft->path)
        return KALAH_ERROR_MEMORY;

    clear_abandoned_drafts(draft);
    bool taken = true;
    for (int number = 1; !draft->stream && taken && number <= DRAFT_NAMES; number++) {
        name_draft(draft, number);
        draft->stream = kalah_draft_file_create(draft->path, &taken);
    }
    if (!draft->stream)
        return KALAH_ERROR_IO;
    return kalah_file_room(draft->path) < bytes ? KALAH_ERROR_DISK_SPACE : KALAH_OK;
}

kalah_status kalah_draft_start(file_draft *draft, const char *path, const char *magic,
                               uint64_t bytes)
{
    errno = ENOENT;
    *draft = (file_draft){.target = *path ? kalah_file_target(path) : NULL, .magic = magic};
    if (!draft->target)
        return errno == ENOMEM ? KALAH_ERROR_MEMORY : KALAH_ERROR_IO;
    kalah_status status = create_draft(draft, bytes);
    return status == KALAH_OK ? status : kalah_draft_finish(draft, status);
}

/* Writing may take long, so the target is looked at again. */
static kalah_status prepare_to_replace(const file_draft *draft)
{
    contents old = contents_of(draft->target, draft->magic);
    if (old == SOMETHING_ELSE)
        return KALAH_ERROR_FILE_KIND;
    /* Waiting for the disk takes longer than building. It is needed only so that a power cut cannot
     * lose an old file; a new one that it tears fails its checksums. */
    return (old == MISSING && !draft->durable) || kalah_file_sync(draft->stream) ? KALAH_OK
                                                                                 : KALAH_ERROR_IO;
}

kalah_status kalah_draft_finish(file_draft *draft, kalah_status status)
{
    if (status == KALAH_OK)
        status = prepare_to_replace(draft);
    int cause = errno;
    if (status == KALAH_OK && !kalah_draft_file_rename(draft->stream, draft->path, draft->target)) {
        status = KALAH_ERROR_IO;
        cause = errno;
    } else if (status != KALAH_OK && draft->stream) {
        kalah_draft_file_discard(draft->stream, draft->path);
    }
    free(draft->path);
    free(draft->target);
    *draft = (file_draft){0};
    errno = cause;
    return status;
}
