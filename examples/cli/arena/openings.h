/* The positions from which a match's pairs of games start. The calls return an exit status. */
#ifndef CLI_ARENA_OPENINGS_H
#define CLI_ARENA_OPENINGS_H

#include "common/options.h"
#include "players/rng.h"

/* Start from `= {0}`. */
typedef struct openings {
    kalah_position start;
    kalah_pie pie;  /* it applies from each opening */
    uint64_t moves; /* random ones, after the start */

    /* Private. */
    const options *given;
    rng generator; /* not the players', so that the openings depend only on the seed */
    kalah_position *used;
    size_t used_count;
    void *used_tree;
    bool have_run_out;
} openings;

/* `given` must have its games and seed set, and must outlive `self`. */
int prepare_openings(openings *self, const options *given);
void free_openings(openings *self);

bool has_uneven_starts(const options *given);

/* Gives an unused opening. Once none can be found, openings repeat. */
int next_opening(openings *self, kalah_position *drawn);

#endif
