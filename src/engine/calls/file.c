/* The call of <kalah/file.h>. */
#include "../files/draft.h"

#include <string.h>

kalah_status kalah_file_save(const char *path, const void *bytes, size_t size,
                             kalah_replace_fn may_replace, const void *context,
                             const kalah_save_options *options)
{
    if (!path || !bytes)
        return KALAH_ERROR_ARGUMENT;
    const kalah_save_options asked = options ? *options : (kalah_save_options){0};
    char magic[MAGIC_BYTES] = {0};
    memcpy(magic, bytes, size < sizeof magic ? size : sizeof magic);
    file_draft draft = {.magic = magic,
                        .may_replace = may_replace,
                        .context = context,
                        .overwrite = asked.overwrite};
    const kalah_status status = kalah_draft_start(&draft, path, size);
    if (status != KALAH_OK)
        return status;
    if (asked.check_only) {
        (void)kalah_draft_finish(&draft, KALAH_STOPPED);
        return KALAH_OK;
    }
    const bool is_whole = fwrite(bytes, 1, size, draft.stream) == size;
    return kalah_draft_finish(&draft, is_whole ? KALAH_OK : KALAH_ERROR_IO);
}
