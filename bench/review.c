/* Times the exact review of whole Kalah(6,4) games beside one solve of the opening, each from
 * nothing. The games are the computer's own, at a weak and a strong level. */
#include "common.h"

#define MEMORY_MB 2000
#define MOST_MOVES 512
#define NO_HURRY_MS 3600000

static kalah_game *play_itself(kalah_position position, uint32_t level)
{
    kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1, .memory_mb = MEMORY_MB});
    kalah_game *game;
    kalah_result result;
    require(kalah_game_create(&game, &position), "review");
    while (position.to_move != KALAH_NOBODY) {
        require(kalah_best(engine, &position, &(kalah_limits){.level = level, .seed = 1}, &result),
                "review");
        require(kalah_game_play(game, result.move), "review");
        require(kalah_move(&position, result.move), "review");
    }
    kalah_engine_destroy(engine);
    return game;
}

static double time_solve(const kalah_position *start)
{
    kalah_result result;
    double began = seconds_now();
    kalah_engine *engine =
        new_engine((kalah_engine_options){.memory_mb = MEMORY_MB, .whole_machine = true});
    require(kalah_solve(engine, start, NULL, &result), "review");
    kalah_engine_destroy(engine);
    return seconds_now() - began;
}

static double time_review(const kalah_game *game)
{
    static kalah_verdict verdicts[MOST_MOVES];
    double began = seconds_now();
    kalah_engine *engine =
        new_engine((kalah_engine_options){.memory_mb = MEMORY_MB, .whole_machine = true});
    require(kalah_review(engine, game, &(kalah_review_options){.time_ms = NO_HURRY_MS}, verdicts,
                         MOST_MOVES),
            "review");
    kalah_engine_destroy(engine);
    for (size_t i = 0; i < kalah_game_played(game); i++)
        require(verdicts[i].exact ? KALAH_OK : KALAH_STOPPED, "review");
    return seconds_now() - began;
}

int main(void)
{
    kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    double solve = time_solve(&start);
    printf("one solve of Kalah(6,4)                   %6.2f s\n", solve);
    for (uint32_t level = 1; level <= 7; level += 3) {
        kalah_game *game = play_itself(start, level);
        double review = time_review(game);
        printf("exact review of a level %d game, %2d moves  %6.2f s  %.1f solves\n", (int)level,
               (int)kalah_game_played(game), review, review / solve);
        kalah_game_destroy(game);
    }
    return 0;
}
