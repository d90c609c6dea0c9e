/* The result of a game, and of a match so far. Player 0 is the one named first. */
#ifndef CLI_ARENA_SCORE_H
#define CLI_ARENA_SCORE_H

#include "forfeit.h"
#include "sample.h"

/* One player's moves. */
typedef struct accuracy {
    uint64_t moves, proved;
    uint64_t perfect, loss; /* of those proved */
} accuracy;

typedef struct match_game {
    uint64_t number; /* from 1; an odd game and the next share an opening */
    kalah_game *game;
    kalah_side seat; /* player 0's */
    forfeit forfeit; /* why the side to move lost, if the game was not played out */
    accuracy judged[2];
} match_game;

int player_in(const match_game *played, int side);

/* Player 0's points (1, 0.5 or 0), and final lead. A forfeited game has no lead. */
double points_of(const match_game *played);
int lead_of(const match_game *played);

/* The two games of one opening. */
typedef struct pair {
    uint64_t hash; /* of that opening and every move */
    cluster points, stones;
} pair;

typedef struct score {
    uint64_t games, wins[2], draws, forfeits[2];
    accuracy judged[2];
    pair *pairs; /* the caller frees it */
} score;

/* False if there is no memory for so many games. */
bool open_score(score *made, uint64_t games);

void add_to_score(score *so_far, const match_game *played);

/* Player 0's means for one game. Call them once the match is over. */
estimate points_estimate(score *so_far);
estimate stones_estimate(score *so_far);

#endif
