/* Solves one starting position from nothing, and checks it against the published value.
 *
 *     bench_solve PUBLISHED.TSV RULES PITS STONES THREADS MEMORY_MB
 *
 * THREADS may be 0, for all cores. The time includes making and destroying the engine. */
#include "common.h"

#include <string.h>

static bool published_margin(const char *path, char **wanted, int *margin)
{
    char start[64], line[256];
    size_t length = (size_t)snprintf(start, sizeof start, "%.20s\t%.4s\t%.4s\t", wanted[0],
                                     wanted[1], wanted[2]);
    FILE *file = open_file(path, "r");
    bool found = false;
    while (!found && fgets(line, sizeof line, file))
        found = strncmp(line, start, length) == 0;
    (void)fclose(file);
    if (!found || strchr("WDL", line[length]))
        return false;
    *margin = (int)number_argument(strtok(line + length, "\t"));
    return true;
}

int main(int count, char **argument)
{
    if (count != 7) {
        (void)fputs("usage: bench_solve PUBLISHED.TSV RULES PITS STONES THREADS MEMORY_MB\n",
                    stderr);
        return 2;
    }
    kalah_rules rules;
    kalah_position position;
    require(kalah_rules_read(&rules, argument[2]), argument[2]);
    require(kalah_start(&position, rules, (int)number_argument(argument[3]),
                        (int)number_argument(argument[4]), KALAH_SOUTH),
            "board");
    kalah_engine_options options = {.threads = (uint32_t)number_argument(argument[5]),
                                    .memory_mb = (uint32_t)number_argument(argument[6])};

    double start = seconds_now();
    kalah_engine *engine;
    kalah_result result;
    require(kalah_engine_create(&engine, &options), "engine");
    require(kalah_solve(engine, &position, NULL, &result), "solving");
    kalah_engine_destroy(engine);
    double seconds = seconds_now() - start;

    int published = result.lower;
    bool known = published_margin(argument[1], argument + 2, &published);
    printf("%-13s Kalah(%s,%s) %+3d %8.3f s %8.1f M nodes %6ld MB  %s\n", argument[2], argument[3],
           argument[4], result.lower, seconds, (double)result.nodes / 1e6, peak_megabytes(),
           !known                      ? "unpublished"
           : published == result.lower ? "as published"
                                       : "WRONG");
    return published != result.lower;
}
