/* Mean loss: the stones that a player's moves give away on solved positions. Each position gets a
 * new engine with one thread, whose making counts as time.
 *
 *     bench_strength SOLVED.TSV time MS | nodes N | portable N | level L */
#include "common.h"

#include <string.h>

static bool read_limits(kalah_limits *limits, const char *kind, long amount)
{
    limits->portable = strcmp(kind, "portable") == 0;
    if (limits->portable || strcmp(kind, "nodes") == 0)
        limits->nodes = (uint64_t)amount;
    else if (strcmp(kind, "time") == 0)
        limits->time_ms = (uint32_t)amount;
    else if (strcmp(kind, "level") == 0)
        limits->level = (uint32_t)amount;
    else
        return false;
    return true;
}

int main(int count, char **argument)
{
    kalah_limits limits = {0};
    if (count != 4 || !read_limits(&limits, argument[2], number_argument(argument[3]))) {
        (void)fputs("usage: bench_strength SOLVED.TSV time MS | nodes N | portable N | level L\n",
                    stderr);
        return 2;
    }
    tally loss = {0}, perfect = {0}, ms = {0};
    cases rows = {.file = open_file(argument[1], "r")};
    for (solved row; read_solved(&rows, &row);) {
        double start = seconds_now();
        kalah_engine *engine =
            new_engine((kalah_engine_options){.threads = 1, .whole_machine = true});
        kalah_result result;
        require(kalah_best(engine, &row.position, &limits, &result), "playing");
        kalah_engine_destroy(engine);
        tally_add(&ms, 1e3 * (seconds_now() - start));
        tally_add(&loss, row.margin - row.pit_margin[result.move - 1]);
        tally_add(&perfect, row.margin == row.pit_margin[result.move - 1]);
    }
    printf("%-8s %-7s %4.0f positions: loss %.3f +- %.3f, %4.1f%% perfect, %.2f ms a move\n",
           argument[2], argument[3], loss.count, tally_mean(&loss), tally_error(&loss),
           100 * tally_mean(&perfect), tally_mean(&ms));
    return 0;
}
