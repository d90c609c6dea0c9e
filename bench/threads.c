/* The nodes that more threads add to a proof, which can be counted on any number of cores.
 *
 *     bench_threads STONES STARTS THREADS...
 *
 * It solves random starts of standard Kalah on six pits. Every run gets the same endgame table. */
#include "../src/engine/engine.h"
#include "common.h"

#include <sched.h>

#define TABLE_STONES 18
#define MEMORY_MB 2048
#define PROOFS_BYTES (128 * MEGABYTE) /* what solve/growth.c reserves of that */

/* The link puts this in place of the library's clock, which each thread reads between batches of
 * nodes. Yielding there keeps the threads in step, as if each had a core. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's own names */
double __real_kalah_clock_ms(void);
double __wrap_kalah_clock_ms(void);
double __wrap_kalah_clock_ms(void)
{
    sched_yield();
    return __real_kalah_clock_ms();
}
/* NOLINTEND(bugprone-reserved-identifier) */

static uint64_t nodes_to_solve(const kalah_position *start, uint32_t threads)
{
    kalah_engine *engine =
        new_engine((kalah_engine_options){.threads = threads, .memory_mb = MEMORY_MB});
    engine_tables *tables = &engine->tables;
    kalah_tables_use_variant(tables, KALAH_STANDARD, start->pits);
    require(
        kalah_tables_build_endgames(tables, kalah_engine_start_call(engine, NULL), TABLE_STONES),
        "building a table");
    /* Leaves no room for another layer beside the memory that is reserved for proofs. */
    tables->memory.ceiling =
        kalah_builder_bytes(&tables->variant, TABLE_STONES + 1) + PROOFS_BYTES - 1;
    kalah_result result;
    require(kalah_solve(engine, start, NULL, &result), "solving");
    require(tables->builder.table.max_stones == TABLE_STONES ? KALAH_OK : KALAH_ERROR_INTERNAL,
            "keeping the same table");
    kalah_engine_destroy(engine);
    return result.nodes;
}

int main(int count, char **argument)
{
    if (count < 4) {
        (void)fputs("usage: bench_threads STONES STARTS THREADS...\n", stderr);
        return 2;
    }
    double first = 0;
    for (int i = 3; i < count; i++) {
        double nodes = 0;
        for (long seed = 1; seed <= number_argument(argument[2]); seed++) {
            kalah_position start;
            require(kalah_start_random(&start, KALAH_STANDARD, 6, (int)number_argument(argument[1]),
                                       KALAH_SOUTH, (uint64_t)seed),
                    "a start");
            nodes += (double)nodes_to_solve(&start, (uint32_t)number_argument(argument[i]));
        }
        first = i == 3 ? nodes : first;
        printf("%3s threads: %8.1f M nodes, %.2f times\n", argument[i], nodes / 1e6, nodes / first);
    }
    return 0;
}
