/* A contestant at the board, with its engine or its running program, and its clock. */
#ifndef CLI_PLAYERS_PLAYER_H
#define CLI_PLAYERS_PLAYER_H

#include "contestant.h"

/* Start from `= {0}`. */
typedef struct player {
    const contestant *who; /* null unless it is open */
    uint32_t random_moves; /* that the referee has made for it in this game */

    /* Private. */
    const options *given;
    bot program;
    kalah_engine *engine;
    uint64_t seed;
    rng generator;
    double clock_ms, left_ms; /* 0 without a clock */
} player;

/* Returns an exit status. `who` and `given` must outlive the player. */
int open_player(player *self, const contestant *who, const options *given);
void close_player(player *self);

void begin_game(player *self, kalah_side seat, uint64_t seed);
void end_game(player *self);

/* Gives legal moves, at least one and at most the whole turn; or else sets `cause`. */
kalah_status choose_moves(player *self, const kalah_game *game, kalah_turn *moves, forfeit *cause);

/* Call it after every move of either side. */
void notify_player(player *self, const move_notice *notice);

#endif
