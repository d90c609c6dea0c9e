/* A mean over games, with its 95% interval. The two games of an opening are not independent: an
 * opening that one side wins by force gives a win and a loss. So one observation is a
 * cluster of games. */
#ifndef CLI_RESULTS_SAMPLE_H
#define CLI_RESULTS_SAMPLE_H

#include <stdbool.h>

typedef struct cluster {
    double total, games;
} cluster;

static inline void add_games(cluster *to, cluster more)
{
    *to = (cluster){to->total + more.total, to->games + more.games};
}

/* Start from `= {0}`. */
typedef struct sample {
    double clusters, total, games;
    double total_squares, game_squares, products;
} sample;

typedef struct estimate {
    double mean, low, high;
    bool has_mean, has_interval;
} estimate;

void add_cluster(sample *values, cluster played);

estimate estimate_mean(sample values);

/* For values from 0 to 1. */
estimate estimate_share(sample values);

#endif
