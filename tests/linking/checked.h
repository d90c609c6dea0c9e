/* Makes a sample from the docs exit when a call fails. KALAH_STOPPED is no failure in a sample that
 * mentions it: MAY_STOP says so. */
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
