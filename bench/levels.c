/* Plays each level against the one below, on Kalah(6,4); level 1 meets random moves. Each random
 * opening is played from both seats, and that pair of games is one sample.
 *
 *     bench_levels RULES OPENINGS TOP_OPENINGS TOP_MS
 *
 * The top level thinks for TOP_MS a turn, so it gets its own number of openings. */
#include "common.h"

#define OPENING_MOVES 4
#define STANDARD_ERRORS 1.96 /* for 95% */

static void play_turn(kalah_engine *engine, kalah_position *position, const kalah_limits *limits,
                      uint64_t *seed)
{
    if (!limits->level) {
        require(kalah_move(position, random_move(seed, position)), "move");
        return;
    }
    kalah_result result;
    require(kalah_best(engine, position, limits, &result), "playing");
    for (size_t i = 0; i < result.turn_length; i++)
        require(kalah_move(position, result.line[i]), "move");
}

/* The final margin of the higher level. */
static int play_game(kalah_engine *engine, kalah_position position, int seat, kalah_limits higher,
                     uint64_t *seed)
{
    kalah_limits lower = {.level = higher.level - 1, .seed = random_bits(seed)};
    higher.seed = random_bits(seed);
    while (position.to_move != KALAH_NOBODY)
        play_turn(engine, &position, position.to_move == seat ? &higher : &lower, seed);
    return lead_of(&position, seat);
}

static bool play_match(kalah_engine *engine, kalah_rules rules, kalah_limits higher, long openings)
{
    uint64_t seed = higher.level;
    tally points = {0}, stones = {0};
    for (long i = 0; i < openings; i++) {
        kalah_position opening = start_of(rules, 6, 4);
        for (int move = 0; move < OPENING_MOVES; move++)
            require(kalah_move(&opening, random_move(&seed, &opening)), "move");
        int south = play_game(engine, opening, KALAH_SOUTH, higher, &seed);
        int north = play_game(engine, opening, KALAH_NORTH, higher, &seed);
        tally_add(&points, 25.0 * ((south > 0) + (south >= 0) + (north > 0) + (north >= 0)));
        tally_add(&stones, (south + north) / 2.0);
    }
    double error = STANDARD_ERRORS * tally_error(&points);
    bool beats = tally_mean(&points) - error > 50;
    printf("level %u over %u: %4ld games, %4.1f%% +- %.1f of the points, %+5.1f +- %.1f stones%s\n",
           (unsigned)higher.level, (unsigned)higher.level - 1, 2 * openings, tally_mean(&points),
           error, tally_mean(&stones), STANDARD_ERRORS * tally_error(&stones),
           beats ? "" : "  NOT SHOWN");
    (void)fflush(stdout);
    return beats;
}

int main(int count, char **argument)
{
    if (count != 5) {
        (void)fputs("usage: bench_levels RULES OPENINGS TOP_OPENINGS TOP_MS\n", stderr);
        return 2;
    }
    kalah_engine *engine = new_engine((kalah_engine_options){.memory_mb = 2048});
    kalah_rules rules = rules_from(argument[1]);
    bool shown = true;
    for (uint32_t level = 1; level < KALAH_MAX_LEVEL; level++)
        shown &=
            play_match(engine, rules, (kalah_limits){.level = level}, number_argument(argument[2]));
    kalah_limits top = {.level = KALAH_MAX_LEVEL,
                        .time_ms = (uint32_t)number_argument(argument[4])};
    shown &= play_match(engine, rules, top, number_argument(argument[3]));
    kalah_engine_destroy(engine);
    return !shown;
}
