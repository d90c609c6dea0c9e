/* When a solve reads and saves its checkpoint. Without one, these do nothing. */
#ifndef KALAH_ENGINE_CALLS_CHECKPOINT_H
#define KALAH_ENGINE_CALLS_CHECKPOINT_H

#include "../checkpoint/checkpoint.h"

#include <errno.h>

typedef struct keeper {
    search_context *search;
    const char *path;  /* or null */
    checkpoint before; /* what the search went on from; zeros if nothing */
    double every_ms, saved_ms;
    int cause; /* the errno of a save that failed */
} keeper;

/* Gives a search that has just started all that its checkpoint holds. */
kalah_status kalah_keeper_start(keeper *self, search_context *search,
                                const kalah_question *question);

/* If a save fails, so does the job: the file before it stays, and little is lost yet. */
void kalah_keeper_save_if_due(keeper *self);
void kalah_keeper_save_at_end(keeper *self);

static inline kalah_status with_cause(const keeper *self, kalah_status status)
{
    if (status == KALAH_ERROR_IO)
        errno = self->cause;
    return status;
}

#endif
