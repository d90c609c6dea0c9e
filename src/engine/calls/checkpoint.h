/* When a solve reads and saves its checkpoint. Without one, these do nothing. */
#ifndef KALAH_ENGINE_CALLS_CHECKPOINT_H
#define KALAH_ENGINE_CALLS_CHECKPOINT_H

#include "../checkpoint/checkpoint.h"

typedef struct keeper {
    search_context *search;
    const char *path; /* or null */
    file_lock lock;
    checkpoint before; /* what the search went on from; zeros if nothing */
    double every_ms, saved_ms;
    kalah_status failure; /* of a save */
    int cause;            /* its errno */
} keeper;

/* Locks the checkpoint, and gives a search that has just started all that it holds. */
kalah_status kalah_keeper_start(keeper *self, search_context *search,
                                const kalah_question *question);

/* If a save fails, the job stops: the file before it stays, and little is lost yet. */
void kalah_keeper_save_if_due(keeper *self);
void kalah_keeper_save_at_end(keeper *self);

/* Unlocks the file, and says how the call ends: a save that failed is worse news than a stop. */
kalah_status kalah_keeper_finish(keeper *self, kalah_status of_search);

#endif
