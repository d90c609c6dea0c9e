/* A mean over games, with its 95% interval. The two games of an opening are not independent: an
 * opening that one side wins by force gives a win and a loss. So a pair is one observation. */
#ifndef CLI_SAMPLE_H
#define CLI_SAMPLE_H

#include <stdbool.h>

/* A game may be missing from a pair. */
typedef struct pair {
    double total, games;
} pair;

/* Start from `= {0}`. */
typedef struct sample {
    double pairs, total, games;
    double total_squares, game_squares, products;
} sample;

typedef struct estimate {
    double mean, low, high;
    bool has_mean, has_interval;
} estimate;

void add_pair(sample *values, pair played);

estimate estimate_mean(sample values);

/* For values from 0 to 1. */
estimate estimate_share(sample values);

#endif
