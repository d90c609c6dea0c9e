/* The same searches by each set of kernels, and the cost of a trivial call. */
#include "../src/engine/engine.h"
#include "common.h"

#define NODES 1000000
#define ROUNDS 5 /* the quickest counts */
#define TRIVIAL_CALLS 20000

typedef kalah_status search_call(kalah_engine *engine, const kalah_position *position,
                                 const kalah_limits *limits, kalah_result *result);

/* On one thread, from empty tables. */
static double least_ms(const kernels *loops, search_call *search, const kalah_position *start,
                       uint64_t nodes)
{
    double least = NO_TIME_LIMIT;
    for (int round = 0; round < ROUNDS; round++) {
        kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1});
        engine->tables.kernels = *loops;
        kalah_result result;
        require(search(engine, start, &(kalah_limits){.nodes = nodes}, &result), "searching");
        kalah_engine_destroy(engine);
        least = result.ms < least ? result.ms : least;
    }
    return least;
}

static void time_kernels(const kernels *loops)
{
    const kalah_position small = start_of(KALAH_STANDARD, 6, 4);
    const kalah_position wide = start_of(KALAH_STANDARD, 11, 9);
    const kalah_position large = start_of(KALAH_STANDARD, 6, 7);
    printf("%-8s the player: %4.0f ns a node on (6,7), %4.0f on (11,9); solving (6,4): %.2f s\n",
           loops->name, 1e6 * least_ms(loops, kalah_best, &large, NODES) / NODES,
           1e6 * least_ms(loops, kalah_best, &wide, NODES) / NODES,
           least_ms(loops, kalah_solve, &small, 0) / 1e3);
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
    const kernel_list usable = kalah_usable_kernels();
    for (int i = 0; i < usable.count; i++)
        time_kernels(&usable.set[i]);
    printf("With four stones: level 1 takes %.1f us a call, and a solve %.1f us\n",
           us_per_call(false), us_per_call(true));
    return 0;
}
