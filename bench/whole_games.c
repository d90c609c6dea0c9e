/* What the default player gives away over whole games of standard Kalah on six pits.
 *
 *     bench_whole_games STONES GAMES
 *
 * The player has the library's defaults: one thread, 256 MB and a second a move. It takes each seat
 * in turn, against random moves, each level from 2 to 8, and itself at 10 ms a move. A move that
 * it has proved, or read in the book, loses nothing. After each game, a solver with the whole
 * machine values the others. */
#include "common.h"

#include <kalah/proof.h>

#define OPPONENTS (KALAH_MAX_LEVEL)
#define QUICK_MS 10

typedef struct unproved_move {
    kalah_position position;
    int pit;
} unproved_move;

typedef struct played_game {
    size_t moves, unproved_count; /* of the player */
    unproved_move unproved[KALAH_MAX_LINE];
} played_game;

static int opponent_move(kalah_engine *engine, const kalah_position *position, uint32_t level,
                         uint64_t *seed)
{
    if (level == 1)
        return random_move(seed, position);
    const kalah_limits limits = {.level = level,
                                 .seed = random_bits(seed),
                                 .time_ms = level == KALAH_MAX_LEVEL ? QUICK_MS : 0};
    kalah_result result;
    require(kalah_best(engine, position, &limits, &result), "playing");
    return result.move;
}

static void play(played_game *game, int stones, int seat, uint32_t level, uint64_t *seed)
{
    kalah_engine *player = new_engine((kalah_engine_options){0});
    kalah_engine *opponent = new_engine((kalah_engine_options){0});
    game->moves = game->unproved_count = 0;
    for (kalah_position position = start_of(KALAH_STANDARD, 6, stones);
         position.to_move != KALAH_NOBODY;) {
        if (position.to_move != seat) {
            position = after_move(&position, opponent_move(opponent, &position, level, seed));
            continue;
        }
        kalah_result result;
        require(kalah_best(player, &position, NULL, &result), "playing");
        game->moves++;
        if (!result.exact)
            game->unproved[game->unproved_count++] = (unproved_move){position, result.move};
        position = after_move(&position, result.move);
    }
    kalah_engine_destroy(player);
    kalah_engine_destroy(opponent);
}

/* It asks only whether another move is better, which costs less than a second solve. */
static int loss_of(kalah_engine *judge, const unproved_move *move)
{
    const kalah_position after = after_move(&move->position, move->pit);
    const kalah_limits limits = {.scored_for = move->position.to_move};
    kalah_result result;
    require(kalah_solve(judge, &after, &limits, &result), "solving");
    const bool same_side = after.to_move == move->position.to_move || after.to_move == KALAH_NOBODY;
    const int played = same_side ? result.lower : -result.lower;
    for (int best = played;; best = result.lower) {
        const kalah_question better = {.ask = KALAH_ASK_AT_LEAST, .at_least = best + 1};
        require(kalah_solve_with(judge, &move->position, NULL, &better, &result), "solving");
        if (result.upper <= best)
            return best - played;
    }
}

int main(int count, char **argument)
{
    if (count != 3) {
        (void)fputs("usage: bench_whole_games STONES GAMES\n", stderr);
        return 2;
    }
    static played_game game;
    const int stones = (int)number_argument(argument[1]);
    kalah_engine *judge = new_engine((kalah_engine_options){.whole_machine = true});
    tally loss = {0};
    size_t unproved = 0, imperfect = 0;
    uint64_t seed = 1;
    for (long i = 0; i < number_argument(argument[2]); i++) {
        play(&game, stones, (int)(i % 2), 1 + (uint32_t)(i / 2 % OPPONENTS), &seed);
        for (size_t move = game.unproved_count; move < game.moves; move++)
            tally_add(&loss, 0);
        /* The last first, since its proof is part of the earlier ones. */
        for (size_t move = game.unproved_count; move--; unproved++) {
            const int lost = loss_of(judge, &game.unproved[move]);
            tally_add(&loss, lost);
            imperfect += lost > 0;
            if (lost)
                printf("game %ld: lost %d with %d stones in the pits\n", i + 1, lost,
                       stones_in_pits(&game.unproved[move].position));
        }
    }
    kalah_engine_destroy(judge);
    printf("Kalah(6,%d), %s games: %.0f moves, %zu unproved, %zu imperfect; loss %.4f +- %.4f\n",
           stones, argument[2], loss.count, unproved, imperfect, tally_mean(&loss),
           tally_error(&loss));
    return 0;
}
