/* Plays each level against the one below; level 1 meets random moves.
 *
 *     bench_levels RULES PITS STONES OPENINGS TOP_OPENINGS TOP_MS
 *
 * The top level thinks for TOP_MS a turn, so it gets its own number of openings. */
#include "match.h"

int main(int count, char **argument)
{
    if (count != 7) {
        (void)fputs("usage: bench_levels RULES PITS STONES OPENINGS TOP_OPENINGS TOP_MS\n", stderr);
        return 2;
    }
    kalah_engine *engine = new_engine((kalah_engine_options){.memory_mb = 2048});
    match games = {.start = start_from(argument + 1), .played_out = true};
    bool shown = true;
    for (uint32_t level = 1; level <= KALAH_MAX_LEVEL; level++) {
        bool top = level == KALAH_MAX_LEVEL;
        uint32_t ms = top ? (uint32_t)number_argument(argument[6]) : 0;
        games.player[0] = (contestant){kalah_best, engine, {.level = level, .time_ms = ms}};
        games.player[1] = (contestant){level > 1 ? kalah_best : NULL, engine, {.level = level - 1}};
        games.openings = number_argument(argument[top ? 5 : 4]);
        games.seed = level;
        printf("level %u over %u: ", (unsigned)level, (unsigned)level - 1);
        shown &= play_match(games);
    }
    kalah_engine_destroy(engine);
    return !shown;
}
