/* When a solve reads and saves its checkpoint. Without one, these do nothing. */
#ifndef KALAH_ENGINE_SOLVE_AUTOSAVE_H
#define KALAH_ENGINE_SOLVE_AUTOSAVE_H

#include "checkpoint.h"

typedef struct autosave {
    search_context *search;
    const char *path; /* or null */
    file_lock lock;
    checkpoint before; /* what the search went on from; zeros if nothing */
    double every_ms, saved_ms;
    kalah_status failure; /* of a save */
    int cause;            /* its errno */
} autosave;

/* Locks the checkpoint, and gives a search that has just started all that it holds. */
kalah_status kalah_autosave_start(autosave *self, search_context *search,
                                  const kalah_question *question);

/* If a save fails, the call stops, so that no more work is done that could not be kept. */
void kalah_autosave_if_due(autosave *self);
void kalah_autosave_at_end(autosave *self);

/* Unlocks the file, and says how the call ends: with the failure of a save, if it only stopped. */
kalah_status kalah_autosave_finish(autosave *self, kalah_status of_search);

#endif
