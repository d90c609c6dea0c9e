/* Ends a sample from the docs at a call that fails. One that speaks of stopping may be stopped. */
#include <kalah/kalah.h>
#include <stdio.h>
#include <stdlib.h>

static inline kalah_status checked(kalah_status status, const char *call)
{
    if (status != KALAH_OK && !(status == KALAH_STOPPED && MAY_STOP)) {
        fprintf(stderr, "%s: %s\n", call, kalah_status_message(status));
        exit(EXIT_FAILURE);
    }
    return status;
}
