/* The positions from which a match's pairs of games are played. These return an exit status, and
 * have said why if it is not DONE. */
#ifndef CLI_OPENINGS_H
#define CLI_OPENINGS_H

#include "common/options.h"
#include "dice.h"

/* Start from `= {0}`. */
typedef struct openings {
    kalah_position start;

    /* Private. */
    const options *given;
    uint64_t moves;
    dice chance; /* no player rolls these, so a seed gives any two the same openings */
    kalah_position *used;
    size_t used_count;
    void *used_tree;
    bool have_run_out;
} openings;

/* `given` has its games and its seed filled in, and must outlast them. */
int prepare_openings(openings *supply, const options *given);
void free_openings(openings *supply);

/* One that is new, for as long as one can be found. */
int next_opening(openings *supply, kalah_position *drawn);

#endif
