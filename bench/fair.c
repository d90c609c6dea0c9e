/* Times kalah_start_fair() on games without a list. Where it could only estimate, a far longer
 * search gives a second opinion, beside the same for random starts. */
#include "common.h"

#include <math.h>

#define SEEDS 10
#define OPINION_NODES 10000000

static double distance_from_draw(kalah_engine *engine, const kalah_position *start)
{
    kalah_result result;
    kalah_engine_clear(engine);
    require(kalah_best(engine, start, &(kalah_limits){.nodes = OPINION_NODES}, &result), "judging");
    return fabs(result.score);
}

static void measure(kalah_engine *engine, kalah_rules rules, int pits, int stones)
{
    tally seconds = {0}, fair = {0}, random = {0};
    int proved = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        kalah_position start;
        kalah_fairness found;
        double began = seconds_now();
        require(kalah_start_fair(&start, rules, pits, stones, KALAH_SOUTH, seed, &found), "fair");
        tally_add(&seconds, seconds_now() - began);
        if (found.exact && found.margin == 0) {
            proved++;
            continue;
        }
        tally_add(&fair, distance_from_draw(engine, &start));
        require(kalah_start_random(&start, rules, pits, stones, KALAH_SOUTH, seed), "random");
        tally_add(&random, distance_from_draw(engine, &start));
    }
    printf("Kalah(%d,%d) %-20s %5.2f s  %2d of %d proved drawn", pits, stones,
           kalah_rules_name(rules), tally_mean(&seconds), proved, SEEDS);
    if (proved < SEEDS)
        printf("; the rest seem %.1f from a draw, and random starts %.1f", tally_mean(&fair),
               tally_mean(&random));
    putchar('\n');
    fflush(stdout);
}

int main(void)
{
    kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1, .memory_mb = 512});
    measure(engine, KALAH_STANDARD, 4, 4);
    measure(engine, KALAH_STANDARD_STUCK, 6, 3);
    measure(engine, KALAH_STANDARD_STUCK, 6, 4);
    measure(engine, KALAH_STANDARD, 6, 6);
    measure(engine, KALAH_STANDARD, 8, 4);
    measure(engine, KALAH_AVALANCHE, 6, 4);
    kalah_engine_destroy(engine);
    return 0;
}
