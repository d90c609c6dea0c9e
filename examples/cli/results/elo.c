#include "elo.h"

#include <math.h>

#define ELO_SCALE 400
#define MAX_ITERATIONS 10000
#define TOLERANCE 1e-4
#define WIDEST_LEAD 8000
#define BISECTIONS 40

double expected_share(double lead)
{
    return 1 / (1 + pow(10, -lead / ELO_SCALE));
}

/* Each player gets one drawn game more, spread over the opponents. Without it, winning or losing
 * every game would give an infinite rating. */
static double newton_step(const cross_table *table, const double *ratings, int which)
{
    double expected = 0, slope = 0;
    for (int other = 0; other < table->players; other++) {
        if (other == which)
            continue;
        const double games =
            table->games[which * table->players + other] + 1.0 / (table->players - 1);
        const double share = expected_share(ratings[which] - ratings[other]);
        expected += games * share;
        slope += games * share * (1 - share) * log(10) / ELO_SCALE;
    }
    /* Far from the answer, a whole step would overshoot. */
    const double step = (table->points[which] + 0.5 - expected) / slope;
    return fmax(-ELO_SCALE / 4.0, fmin(step, ELO_SCALE / 4.0));
}

void fit_ratings(const cross_table *table, double *ratings)
{
    for (int which = 0; which < table->players; which++)
        ratings[which] = 0;
    double largest_step = INFINITY, total = 0;
    for (int i = 0; i < MAX_ITERATIONS && largest_step > TOLERANCE; i++) {
        largest_step = 0;
        for (int which = 0; which < table->players; which++) {
            const double step = newton_step(table, ratings, which);
            ratings[which] += step;
            total += step;
            largest_step = fmax(largest_step, fabs(step));
        }
    }
    for (int which = 0; which < table->players; which++)
        ratings[which] -= total / table->players;
}

/* The rating at which `which` would expect `share` from its games, with the others' held fixed. */
static double rating_for(const cross_table *table, const double *ratings, int which, double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? -INFINITY : INFINITY;
    double low = -WIDEST_LEAD, high = WIDEST_LEAD;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        double surplus = 0;
        for (int other = 0; other < table->players; other++)
            surplus += table->games[which * table->players + other] *
                       (expected_share(middle - ratings[other]) - share);
        *(surplus < 0 ? &low : &high) = middle;
    }
    return low;
}

estimate rating_estimate(const cross_table *table, const double *ratings, int which, estimate share)
{
    const double rating = ratings[which];
    estimate made = {rating, 0, 0, share.has_mean, share.has_interval};
    /* The mean of all the ratings moves with this one, and is then set to 0 again. */
    const double kept = 1 - 1.0 / table->players;
    if (share.has_interval) {
        made.low = rating + kept * fmin(rating_for(table, ratings, which, share.low) - rating, 0);
        made.high = rating + kept * fmax(rating_for(table, ratings, which, share.high) - rating, 0);
    }
    return made;
}
