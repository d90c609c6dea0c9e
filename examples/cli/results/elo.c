#include "elo.h"

#include <math.h>

#define ELO_PER_DECADE 400
#define MAX_ITERATIONS 10000
#define TOLERANCE 1e-4
#define WIDEST_LEAD 8000
#define BISECTIONS 40

double expected_share(double lead)
{
    return 1 / (1 + pow(10, -lead / ELO_PER_DECADE));
}

/* Each player gets one drawn game more, spread over the opponents. Without it, winning or losing
 * every game would give an infinite rating. */
static double newton_step(const cross_table *table, const double *ratings, int player)
{
    double expected = 0, slope = 0;
    for (int other = 0; other < table->players; other++) {
        if (other == player)
            continue;
        const double games =
            table->games[player * table->players + other] + 1.0 / (table->players - 1);
        const double share = expected_share(ratings[player] - ratings[other]);
        expected += games * share;
        slope += games * share * (1 - share) * log(10) / ELO_PER_DECADE;
    }
    /* Far from the answer, a whole step would overshoot. */
    const double step = (table->points[player] + 0.5 - expected) / slope;
    return fmax(-ELO_PER_DECADE / 4.0, fmin(step, ELO_PER_DECADE / 4.0));
}

void fit_ratings(const cross_table *table, double *ratings)
{
    for (int player = 0; player < table->players; player++)
        ratings[player] = 0;
    double largest_step = INFINITY, total = 0;
    for (int i = 0; i < MAX_ITERATIONS && largest_step > TOLERANCE; i++) {
        largest_step = 0;
        for (int player = 0; player < table->players; player++) {
            const double step = newton_step(table, ratings, player);
            ratings[player] += step;
            total += step;
            largest_step = fmax(largest_step, fabs(step));
        }
    }
    for (int player = 0; player < table->players; player++)
        ratings[player] -= total / table->players;
}

/* The rating at which `player` would expect `share` from its games, with the others' held fixed. */
static double rating_for(const cross_table *table, const double *ratings, int player, double share)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? -INFINITY : INFINITY;
    double low = -WIDEST_LEAD, high = WIDEST_LEAD;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        double surplus = 0;
        for (int other = 0; other < table->players; other++)
            surplus += table->games[player * table->players + other] *
                       (expected_share(middle - ratings[other]) - share);
        *(surplus < 0 ? &low : &high) = middle;
    }
    return low;
}

estimate rating_estimate(const cross_table *table, const double *ratings, int player,
                         estimate share)
{
    const double rating = ratings[player];
    estimate made = {rating, 0, 0, share.has_mean, share.has_interval};
    /* The mean of all the ratings moves with this one, and is then set to 0 again. */
    const double kept = 1 - 1.0 / table->players;
    if (share.has_interval) {
        made.low = rating + kept * fmin(rating_for(table, ratings, player, share.low) - rating, 0);
        made.high =
            rating + kept * fmax(rating_for(table, ratings, player, share.high) - rating, 0);
    }
    return made;
}
