#include "match.h"

#include <stdlib.h>

#define OPENING_MOVES 4
#define STANDARD_ERRORS 1.96 /* for 95% */

static void play_turn(const contestant *player, kalah_position *position, uint64_t *seed)
{
    if (!player->best) {
        *position = after_move(position, random_move(seed, position));
        return;
    }
    kalah_result result;
    require(player->best(player->engine, position, &player->limits, &result), "playing");
    *position = after_turn(position, &result);
}

/* The first player's lead at the end. */
static int play_game(match *games, kalah_position position, int seat)
{
    games->player[1].limits.seed = random_bits(&games->seed);
    games->player[0].limits.seed = random_bits(&games->seed);
    while (position.to_move != KALAH_NOBODY &&
           (games->played_out || abs(lead_of(&position, seat)) <= stones_in_pits(&position)))
        play_turn(&games->player[position.to_move != seat], &position, &games->seed);
    return lead_of(&position, seat);
}

static kalah_position next_opening(match *games)
{
    kalah_position opening = games->start;
    if (games->opened_by != RANDOM_MOVES) {
        const kalah_rules rules = (kalah_rules)opening.rules;
        const int pits = opening.pits, stones = opening.pit[0][0];
        const uint64_t seed = random_bits(&games->seed);
        require(games->opened_by == FAIR_STARTS
                    ? kalah_start_fair(&opening, rules, pits, stones, KALAH_SOUTH, seed, NULL)
                    : kalah_start_random(&opening, rules, pits, stones, KALAH_SOUTH, seed),
                "a start");
        return opening;
    }
    for (int move = 0; move < OPENING_MOVES && opening.to_move != KALAH_NOBODY; move++)
        opening = after_move(&opening, random_move(&games->seed, &opening));
    return opening;
}

bool play_match(match games)
{
    tally points = {0}, stones = {0};
    for (long i = 0; i < games.openings; i++) {
        const kalah_position opening = next_opening(&games);
        int south = play_game(&games, opening, KALAH_SOUTH);
        int north = play_game(&games, opening, KALAH_NORTH);
        tally_add(&points, 25.0 * ((south > 0) + (south >= 0) + (north > 0) + (north >= 0)));
        tally_add(&stones, (south + north) / 2.0);
    }
    double error = STANDARD_ERRORS * tally_error(&points);
    bool beats = tally_mean(&points) - error > 50;
    printf("%4ld games, %5.1f%% +- %4.1f of the points", 2 * games.openings, tally_mean(&points),
           error);
    if (games.played_out)
        printf(", %+5.1f +- %.1f stones", tally_mean(&stones),
               STANDARD_ERRORS * tally_error(&stones));
    puts(beats ? "" : "  NOT SHOWN");
    (void)fflush(stdout);
    return beats;
}
