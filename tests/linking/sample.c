/* Runs a fragment from the docs, which may use `position`, `engine` and `game` undeclared. */
#include <kalah/kalah.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    kalah_position position;
    kalah_engine *engine;
    kalah_game *game;
    if (kalah_start(&position, KALAH_STANDARD, 6, 3, KALAH_SOUTH) != KALAH_OK ||
        kalah_engine_create(&engine, NULL) != KALAH_OK ||
        kalah_game_create(&game, &position) != KALAH_OK || kalah_game_play(game, 4) != KALAH_OK)
        return 1;
    {
        /* The fragment goes here. */
    }
    kalah_game_destroy(game);
    kalah_engine_destroy(engine);
    return 0;
}
