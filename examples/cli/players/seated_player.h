/* A contestant that is playing: it has a clock, and an engine or a bot. The referee seats two. */
#ifndef CLI_PLAYERS_SEATED_PLAYER_H
#define CLI_PLAYERS_SEATED_PLAYER_H

#include "contestant.h"

/* Start from `= {0}`. */
typedef struct seated_player {
    const contestant *who; /* null unless it is open */
    uint32_t random_moves; /* that the referee has made for it in this game */

    /* Private. */
    const options *given;
    bot bot;
    kalah_engine *engine;
    uint64_t seed;
    rng generator;
    double clock_ms, left_ms; /* 0 without a clock */
} seated_player;

/* Returns an exit status. `who` and `given` must outlive the player. */
int open_player(seated_player *self, const contestant *who, const options *given,
                bot_outlet outlet);
void close_player(seated_player *self);

void begin_game(seated_player *self, kalah_side seat, uint64_t seed);
void end_game(seated_player *self);

/* Gives legal moves, at least one and at most the whole turn; or else sets `cause`. */
kalah_status choose_moves(seated_player *self, const kalah_game *game, kalah_turn *moves,
                          forfeit *cause);

/* Call it after every move of either side. */
void notify_player(seated_player *self, const move_notice *notice);

#endif
