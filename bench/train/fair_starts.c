/* Prints src/game/fair_starts.inc: random starts of standard Kalah(6,3) and (6,4) that the solver
 * proves drawn. An estimate picks the ones worth solving, so another evaluation gives other lists.
 */
#include "../common.h"

#include <string.h>

#define PITS 6
#define WANTED 128
#define ESTIMATE_NODES 20000
#define MEMORY_MB 4096

/* The estimate has an engine of its own, with one thread, so that it is repeatable. */
static bool is_drawn(kalah_engine *guesser, kalah_engine *solver, const kalah_position *start)
{
    kalah_result result;
    kalah_engine_clear(guesser);
    require(kalah_best(guesser, start, &(kalah_limits){.nodes = ESTIMATE_NODES}, &result),
            "estimating");
    if (result.score < -0.5 || result.score > 0.5)
        return false;
    require(kalah_solve(solver, start, NULL, &result), "solving");
    return result.score == 0;
}

static void print_start(const kalah_position *start)
{
    for (int side = 0; side < 2; side++)
        for (int pit = 0; pit < PITS; pit++)
            printf("%s%d", pit ? ", " : side ? "}, {" : "    {{{", start->pit[side][pit]);
    puts("}}},");
}

static void print_list(const char *name, int stones)
{
    kalah_engine *guesser = new_engine((kalah_engine_options){.threads = 1});
    kalah_engine *solver =
        new_engine((kalah_engine_options){.memory_mb = MEMORY_MB, .whole_machine = true});
    kalah_position found[WANTED];
    printf("\nstatic const fair_start %s[] = {\n", name);
    for (uint64_t seed = 0, count = 0; count < WANTED; seed++) {
        kalah_position *start = &found[count];
        require(kalah_start_random(start, KALAH_STANDARD, PITS, stones, KALAH_SOUTH, seed),
                "a start");
        const kalah_position *same = found;
        while (memcmp(same, start, sizeof *start) != 0)
            same++;
        if (same == start && is_drawn(guesser, solver, start)) {
            print_start(start);
            count++;
        }
    }
    puts("};");
    kalah_engine_destroy(guesser);
    kalah_engine_destroy(solver);
}

int main(void)
{
    puts("/* Made by bench/train/fair_starts.c. */");
    print_list("drawn_threes", 3);
    print_list("drawn_fours", 4);
    return fflush(stdout) != 0;
}
