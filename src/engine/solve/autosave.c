#include "autosave.h"

#include "../../platform/save.h"
#include "growth.h"

#include <errno.h>

/* The default that <kalah/proof.h> states. */
#define SAVE_EVERY_MS 180000

static kalah_status restore_from_file(autosave *self)
{
    search_context *search = self->search;
    mapped_file file;
    kalah_status status = kalah_checkpoint_map(&file, &self->before, self->path, search->position);
    if (status != KALAH_OK)
        return status == KALAH_ERROR_IO && errno == ENOENT ? KALAH_OK : status;
    if (file.size)
        status = kalah_checkpoint_restore(search, &file, &self->before,
                                          kalah_most_proof_table_bytes(search->tables));
    kalah_file_unmap(&file);
    return status;
}

kalah_status kalah_autosave_start(autosave *self, search_context *search,
                                  const kalah_question *question)
{
    *self =
        (autosave){.search = search,
                   .path = question->checkpoint,
                   .every_ms = question->save_every_ms ? question->save_every_ms : SAVE_EVERY_MS};
    if (!self->path)
        return KALAH_OK;
    if (!fits_in_file(search->position))
        return KALAH_ERROR_FILE_STONES;
    kalah_status status = kalah_lock_file(&self->lock, self->path);
    if (status == KALAH_OK)
        status = kalah_checkpoint_check_path(self->path, search->position);
    if (status == KALAH_OK)
        status = restore_from_file(self);
    if (status != KALAH_OK)
        kalah_unlock_file(&self->lock);
    return status;
}

static void save(autosave *self)
{
    self->failure = kalah_checkpoint_save(self->search, &self->before, self->path);
    self->cause = errno;
    self->saved_ms = kalah_call_ms(self->search->call);
}

void kalah_autosave_if_due(autosave *self)
{
    engine_call *call = self->search->call;
    if (!self->path || self->failure || kalah_call_ms(call) < self->saved_ms + self->every_ms)
        return;
    save(self);
    if (self->failure)
        kalah_call_fail(call, KALAH_STOPPED);
}

/* A call that stopped before it proved anything has nothing to add to an old file. */
void kalah_autosave_at_end(autosave *self)
{
    const uint64_t old_nodes = self->before.info.nodes;
    if (self->path && !self->failure && (!old_nodes || self->search->position_nodes > old_nodes))
        save(self);
}

kalah_status kalah_autosave_finish(autosave *self, kalah_status of_search)
{
    kalah_unlock_file(&self->lock);
    if (!self->failure || (of_search != KALAH_OK && of_search != KALAH_STOPPED))
        return of_search;
    errno = self->cause;
    return self->failure;
}
