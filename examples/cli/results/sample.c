#include "sample.h"

#include <math.h>

#define NORMAL_QUANTILE 1.96
#define MIN_CLUSTERS 3

void add_cluster(sample *values, cluster played)
{
    values->clusters += played.games > 0;
    values->total += played.total;
    values->games += played.games;
    values->total_squares += played.total * played.total;
    values->game_squares += played.games * played.games;
    values->products += played.total * played.games;
}

/* The standard error of a ratio estimator, under cluster sampling. */
static double standard_error(const sample *values)
{
    const double mean = values->total / values->games;
    const double residual_squares =
        values->total_squares - 2 * mean * values->products + mean * mean * values->game_squares;
    return sqrt(fmax(residual_squares, 0) * values->clusters / (values->clusters - 1)) /
           values->games;
}

/* Student's t, by its Cornish-Fisher expansion: within 1% from two degrees of freedom. */
static double student_quantile(double degrees)
{
    return NORMAL_QUANTILE +
           (2.372 + (2.823 + (2.556 + 1.590 / degrees) / degrees) / degrees) / degrees;
}

estimate estimate_mean(sample values)
{
    estimate made = {.has_mean = values.games > 0, .has_interval = values.clusters >= MIN_CLUSTERS};
    if (made.has_mean)
        made.mean = values.total / values.games;
    if (made.has_interval) {
        const double half_width = student_quantile(values.clusters - 1) * standard_error(&values);
        made.low = made.mean - half_width;
        made.high = made.mean + half_width;
    }
    return made;
}

/* Agresti and Coull's "plus four" interval: it adds one cluster won and one lost. Without them,
 * winning all of a few games would give an interval of no width. */
estimate estimate_share(sample values)
{
    estimate made = estimate_mean(values);
    const double games = fmax(2, values.games / fmax(values.clusters, 1));
    add_cluster(&values, (cluster){games, games});
    add_cluster(&values, (cluster){0, games});
    const double centre = values.total / values.games;
    const double half_width = NORMAL_QUANTILE * standard_error(&values);
    made.low = fmax(centre - half_width, 0);
    made.high = fmin(centre + half_width, 1);
    made.has_interval = made.has_mean;
    return made;
}
