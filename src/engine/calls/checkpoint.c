#include "checkpoint.h"

#include "../files/draft.h"
#include "../solver/growth.h"

#include <errno.h>

#define SAVE_EVERY_MS 180000

kalah_status kalah_checkpoint_describe(const char *path, kalah_checkpoint_info *info)
{
    if (!path || !info)
        return KALAH_ERROR_ARGUMENT;
    mapped_file file;
    checkpoint header;
    kalah_status status = kalah_checkpoint_map(&file, &header, path, NULL);
    if (status != KALAH_OK)
        return status;
    if (file.size)
        *info = header.info;
    else
        status = KALAH_ERROR_FILE_KIND;
    kalah_file_unmap(&file);
    return status;
}

static kalah_status go_on(keeper *self)
{
    search_context *search = self->search;
    mapped_file file;
    kalah_status status = kalah_checkpoint_map(&file, &self->before, self->path, search->position);
    if (status != KALAH_OK)
        return status == KALAH_ERROR_IO && errno == ENOENT ? KALAH_OK : status;
    if (file.size)
        kalah_checkpoint_restore(search, &file, &self->before, largest_proof_table(search->tables));
    kalah_file_unmap(&file);
    return status;
}

kalah_status kalah_keeper_start(keeper *self, search_context *search,
                                const kalah_question *question)
{
    *self = (keeper){.search = search,
                     .path = question->checkpoint,
                     .every_ms = question->save_every_ms ? question->save_every_ms : SAVE_EVERY_MS};
    if (!self->path)
        return KALAH_OK;
    kalah_status status = kalah_lock_file(&self->lock, self->path);
    if (status == KALAH_OK)
        status = kalah_checkpoint_check_path(self->path, search->position);
    if (status == KALAH_OK)
        status = go_on(self);
    if (status != KALAH_OK)
        kalah_unlock_file(&self->lock);
    return status;
}

static void save(keeper *self)
{
    self->failure = kalah_checkpoint_save(self->search, &self->before, self->path);
    self->cause = errno;
    self->saved_ms = kalah_job_ms(&self->search->job);
}

void kalah_keeper_save_if_due(keeper *self)
{
    job *work = &self->search->job;
    if (!self->path || self->failure || kalah_job_ms(work) < self->saved_ms + self->every_ms)
        return;
    save(self);
    if (self->failure)
        kalah_job_fail(work, KALAH_STOPPED);
}

/* A call that never came to prove anything would only make an old file poorer. */
void kalah_keeper_save_at_end(keeper *self)
{
    const uint64_t old_nodes = self->before.info.nodes;
    if (self->path && !self->failure && (!old_nodes || self->search->proof_nodes > old_nodes))
        save(self);
}

kalah_status kalah_keeper_finish(keeper *self, kalah_status of_search)
{
    kalah_unlock_file(&self->lock);
    if (!self->failure || (of_search != KALAH_OK && of_search != KALAH_STOPPED))
        return of_search;
    errno = self->cause;
    return self->failure;
}
