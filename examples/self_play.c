/* Training data from self-play. A middling level plays itself, so that the games vary, and a
 * stronger search labels each position. The output is the same on every run.
 *
 *     self_play [GAMES] > positions.tsv */
#include <kalah/kalah.h>
#include <stdio.h>
#include <stdlib.h>

static kalah_status label(kalah_engine *engine, const kalah_position *position)
{
    const kalah_limits limits = {.nodes = 20000};
    kalah_result result;
    char text[KALAH_POSITION_TEXT_SIZE];
    kalah_status status = kalah_best(engine, position, &limits, &result);
    if (status == KALAH_OK)
        status = kalah_position_write(position, text, sizeof text);
    if (status == KALAH_OK)
        printf("%s\t%d\t%.2f\t%d\n", text, result.move, result.score, result.exact);
    return status;
}

static kalah_status play_game(kalah_engine *engine, uint64_t seed)
{
    const kalah_limits player = {.level = 3, .seed = seed};
    kalah_position position;
    kalah_result result;
    kalah_status status = kalah_start(&position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    while (status == KALAH_OK && position.to_move != KALAH_NOBODY) {
        status = label(engine, &position);
        if (status == KALAH_OK)
            status = kalah_best(engine, &position, &player, &result);
        if (status == KALAH_OK)
            status = kalah_move(&position, result.move);
    }
    return status;
}

int main(int count, char **arguments)
{
    char *rest = "";
    long games = count > 1 ? strtol(arguments[1], &rest, 10) : 3;
    if (count > 2 || games < 1 || *rest) {
        fputs("Usage: self_play [GAMES]\n", stderr);
        return 2;
    }

    const kalah_engine_options repeatable = {.threads = 1, .memory_mb = 256};
    kalah_engine *engine = NULL;
    kalah_status status = kalah_engine_create(&engine, &repeatable);
    puts("# position\tbest pit\tmargin\texact");
    for (long game = 0; game < games && status == KALAH_OK; game++)
        status = play_game(engine, (uint64_t)game);
    if (status != KALAH_OK)
        fprintf(stderr, "%s\n", kalah_status_message(status));
    kalah_engine_destroy(engine);
    return status != KALAH_OK || fflush(stdout) != 0;
}
