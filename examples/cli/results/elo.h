/* Elo ratings, by maximum likelihood in the Bradley-Terry model. */
#ifndef CLI_RESULTS_ELO_H
#define CLI_RESULTS_ELO_H

#include "sample.h"

/* The share of the points that a player expects, who is rated `lead` above the opponent. */
double expected_share(double lead);

typedef struct cross_table {
    int players;
    const double *games;  /* [one * players + other] */
    const double *points; /* each player's total */
} cross_table;

/* Gives ratings whose mean is 0. */
void fit_ratings(const cross_table *table, double *ratings);

/* One player's rating. The ends of its interval are the ratings at which the player would expect
 * the ends of `share`, so they are infinite if those are 0 or 1. */
estimate rating_estimate(const cross_table *table, const double *ratings, int which,
                         estimate share);

#endif
