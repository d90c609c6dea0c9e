/* Times the exact review of whole Kalah(6,4) games beside one solve of the opening, each from
 * nothing. The games are the computer's own, at a weak and a strong level. */
#include <kalah/kalah.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MEMORY_MB 2000
#define MOST_MOVES 512
#define NO_HURRY_MS 3600000

static void check(kalah_status status)
{
    if (status != KALAH_OK) {
        fprintf(stderr, "review: %s\n", kalah_status_message(status));
        exit(1);
    }
}

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static kalah_engine *new_engine(uint32_t threads)
{
    kalah_engine *engine;
    check(kalah_engine_create(&engine,
                              &(kalah_engine_options){.threads = threads, .memory_mb = MEMORY_MB}));
    return engine;
}

static kalah_game *play_itself(kalah_position position, uint32_t level)
{
    kalah_engine *engine = new_engine(1);
    kalah_game *game;
    kalah_result result;
    check(kalah_game_create(&game, &position));
    while (position.to_move != KALAH_NOBODY) {
        check(kalah_best(engine, &position, &(kalah_limits){.level = level, .seed = 1}, &result));
        check(kalah_game_play(game, result.move));
        check(kalah_move(&position, result.move));
    }
    kalah_engine_destroy(engine);
    return game;
}

static double time_solve(const kalah_position *start)
{
    kalah_result result;
    double began = seconds();
    kalah_engine *engine = new_engine(0);
    check(kalah_solve(engine, start, NULL, &result));
    kalah_engine_destroy(engine);
    return seconds() - began;
}

static double time_review(const kalah_game *game)
{
    static kalah_verdict verdicts[MOST_MOVES];
    double began = seconds();
    kalah_engine *engine = new_engine(0);
    check(kalah_review(engine, game, &(kalah_review_options){.time_ms = NO_HURRY_MS}, verdicts,
                       MOST_MOVES));
    kalah_engine_destroy(engine);
    for (size_t i = 0; i < kalah_game_played(game); i++)
        check(verdicts[i].exact ? KALAH_OK : KALAH_STOPPED);
    return seconds() - began;
}

int main(void)
{
    kalah_position start;
    check(kalah_start(&start, KALAH_STANDARD, 6, 4, KALAH_SOUTH));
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
