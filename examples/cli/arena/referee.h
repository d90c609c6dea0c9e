/* Plays one game at a time, and proves what each move lost. */
#ifndef CLI_ARENA_REFEREE_H
#define CLI_ARENA_REFEREE_H

#include "players/seated_player.h"
#include "results/match_game.h"
#include "settings.h"

/* Start with `settings` and `outlets`, and the rest zero. */
typedef struct referee {
    const match_settings *settings;
    bot_outlet outlets[2];   /* one for each of `seated` */
    seated_player seated[2]; /* each stays open for as long as it has the next game too */
    kalah_engine *prover;    /* separate, so that no player gains from the proofs in its tables */
} referee;

/* Fills `seated` with the game's two players, and returns an exit status. It stops the bots that
 * leave, and starts none. */
int seat_players(referee *self, const fixture *plan);

/* Plays the game of `played->plan`, whose players are seated, and returns an exit status. It does
 * not report a signal. Free the game even on failure. */
int referee_game(referee *self, match_game *played);

void close_referee(referee *self);

#endif
