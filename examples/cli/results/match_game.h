/* One game of a match. Here player 0 is the one of its two that the command line named first. */
#ifndef CLI_RESULTS_MATCH_GAME_H
#define CLI_RESULTS_MATCH_GAME_H

#include "players/forfeit.h"

#include <kalah/pie.h>

/* A game that is yet to be played. */
typedef struct fixture {
    uint64_t number; /* from 1 */
    uint64_t round;  /* from 0; each two players meet twice in a round, from one opening */
    int entry[2];    /* the players' places in the roster */
    kalah_side seat; /* player 0's, before any swap */
    kalah_position opening;
    kalah_pie pie;
    uint64_t seed[2];
} fixture;

typedef struct judged_move {
    uint8_t move;
    uint8_t best;         /* 0 if the move's loss is not proved */
    int16_t margin, loss; /* as in a kalah_verdict */
} judged_move;

typedef struct match_game {
    fixture plan;
    kalah_game *game;
    judged_move *moves; /* one for each move of the game */
    forfeit forfeit;    /* why the player to move lost, if the game was not played out */
    uint32_t random_moves[2];
} match_game;

/* Makes `game` from the plan and the first `count` of `moves`. */
kalah_status replay_moves(match_game *played, size_t count);

/* Frees `game` and `moves`. */
void free_match_game(match_game *played);

/* The player who has `side` after so many moves. */
int player_on(const match_game *played, int side, size_t moves);

/* The player who is to move after so many moves. */
int mover_after(const match_game *played, size_t moves);

/* The player who is to move now, and so the loser of a forfeited game. */
int player_to_move(const match_game *played);

/* The place in the roster of the player who forfeited the game, or -1. */
int forfeiter_of(const match_game *played);

/* Whether the winner is certain. It is not while the players may still swap. */
bool has_winner(const match_game *played);

/* Player 0's points (1, 0.5 or 0), and final lead. A forfeited game has no lead. */
double points_of(const match_game *played);
int lead_of(const match_game *played);

#endif
