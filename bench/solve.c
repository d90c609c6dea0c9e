/* Solves one starting position from nothing, and checks it against the published value.
 *
 *     bench_solve PUBLISHED.TSV RULES PITS STONES THREADS MEMORY_MB
 *
 * THREADS may be 0, for all cores. The time includes making and destroying the engine. */
#include "common.h"

#include <string.h>

static bool published_margin(const char *path, char **wanted, int *margin)
{
    bool found = false;
    for (cases rows = {.file = open_file(path, "r")}; cases_next(&rows);) {
        bool same = strcmp(rows.field[0], wanted[0]) == 0 &&
                    strcmp(rows.field[1], wanted[1]) == 0 && strcmp(rows.field[2], wanted[2]) == 0;
        if (same && !found && !strchr("WDL", *rows.field[3])) {
            *margin = (int)number_from(rows.field[3]);
            found = true;
        }
    }
    return found;
}

int main(int count, char **argument)
{
    if (count != 7) {
        (void)fputs("usage: bench_solve PUBLISHED.TSV RULES PITS STONES THREADS MEMORY_MB\n",
                    stderr);
        return 2;
    }
    kalah_position position = start_of(rules_from(argument[2]), (int)number_argument(argument[3]),
                                       (int)number_argument(argument[4]));
    kalah_engine_options options = {.whole_machine = true,
                                    .threads = (uint32_t)number_argument(argument[5]),
                                    .memory_mb = (uint32_t)number_argument(argument[6])};

    double start = seconds_now();
    kalah_engine *engine = new_engine(options);
    kalah_result result;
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
