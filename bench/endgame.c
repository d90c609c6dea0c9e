/* Times the building of a six-pit endgame table, and its writing to a scratch file.
 *
 *     bench_endgame SCRATCH_FILE STONES THREADS [plain] */
#include "common.h"

static bool note_end_of_building(const kalah_progress *progress, void *context)
{
    double *built_ms = context;
    if (progress->task == KALAH_TASK_WRITE && *built_ms == 0)
        *built_ms = progress->ms;
    return true;
}

int main(int count, char **argument)
{
    if (count != 4 && count != 5) {
        (void)fputs("usage: bench_endgame SCRATCH_FILE STONES THREADS [plain]\n", stderr);
        return 2;
    }
    double built_ms = 0;
    int stones = (int)number_argument(argument[2]);
    kalah_engine_options options = {.whole_machine = true,
                                    .threads = (uint32_t)number_argument(argument[3]),
                                    .progress = note_end_of_building,
                                    .context = &built_ms,
                                    .no_vectors = count == 5};
    kalah_endgame_info info;
    kalah_engine *engine;
    require(kalah_endgame_describe(KALAH_STANDARD, 6, stones, &info), argument[2]);
    require(kalah_engine_create(&engine, &options), "engine");
    double start = seconds_now();
    require(kalah_endgame_build(engine, argument[1], KALAH_STANDARD, 6, stones), argument[1]);
    double seconds = seconds_now() - start;
    kalah_engine_destroy(engine);

    printf("%d stones %-7s %7.3f s in memory (%.2f ns a position) %7.3f s in a file %6ld MB\n",
           stones, options.no_vectors ? "plain" : "fastest", built_ms / 1e3,
           built_ms * 1e6 / (double)info.positions, seconds, peak_megabytes());
    return remove(argument[1]) != 0;
}
