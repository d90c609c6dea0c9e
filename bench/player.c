/* The player's speed: the same search by each set of kernels, and the cost of a trivial call. */
#include "../src/engine/engine.h"
#include "common.h"

#define NODES 1000000
#define ROUNDS 5 /* the quickest counts */
#define TRIVIAL_CALLS 20000

static double ns_per_node(const kernels *loops, const kalah_position *start)
{
    double least = NO_TIME_LIMIT;
    for (int round = 0; round < ROUNDS; round++) {
        kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1});
        engine->tables.kernels = *loops;
        kalah_result result;
        require(kalah_best(engine, start, &(kalah_limits){.nodes = NODES}, &result), "playing");
        kalah_engine_destroy(engine);
        double ns = 1e6 * result.ms / (double)result.nodes;
        least = ns < least ? ns : least;
    }
    return least;
}

static void time_kernels(int pits, int stones)
{
    const kalah_position start = start_of(KALAH_STANDARD, pits, stones);
    double fastest = 0;
    const kernel_list usable = kalah_usable_kernels();
    for (const kernels *loops = usable.set; loops < usable.set + usable.count; loops++) {
        double ns = ns_per_node(loops, &start);
        fastest = fastest > 0 ? fastest : ns;
        printf("Kalah(%d,%d), %-8s %4.0f ns a node, %.1f times the first\n", pits, stones,
               loops->name, ns, ns / fastest);
    }
}

static double us_per_call(bool solving)
{
    kalah_engine *engine = new_engine((kalah_engine_options){.whole_machine = true});
    uint64_t seed = 1;
    double start = seconds_now();
    for (int i = 0; i < TRIVIAL_CALLS; i++) {
        const kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 4);
        kalah_result result;
        require((solving ? kalah_solve : kalah_best)(engine, &position, &(kalah_limits){.level = 1},
                                                     &result),
                "a trivial call");
    }
    kalah_engine_destroy(engine);
    return 1e6 * (seconds_now() - start) / TRIVIAL_CALLS;
}

int main(void)
{
    time_kernels(6, 6);
    time_kernels(11, 9);
    printf("With four stones: level 1 takes %.1f us a call, and a solve %.1f us\n",
           us_per_call(false), us_per_call(true));
    return 0;
}
