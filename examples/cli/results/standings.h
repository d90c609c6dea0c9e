/* Everything that a match has found so far, and the players' order at its end. */
#ifndef CLI_RESULTS_STANDINGS_H
#define CLI_RESULTS_STANDINGS_H

#include "accuracy.h"
#include "players/contestant.h"
#include "sprt.h"

typedef struct standing {
    int entry; /* its place in the roster */
    uint64_t games, wins, draws, forfeits, random_moves;
    double points;
    accuracy judged;
    estimate share, stones, elo; /* set by rank_players() */
} standing;

/* Start from `= {0}`. */
typedef struct standings {
    const roster *players;
    uint64_t seed, games, draws, forfeits;
    standing *of;      /* in the roster's order */
    standing **ranked; /* the best first; set by rank_players() */
    sprt *test;        /* or null */

    /* Private. */
    score *scores;
    pair *pairs;
} standings;

/* `games` is for each two players. False if there is no memory; close the standings even so. */
bool open_standings(standings *table, const roster *players, uint64_t games);
void close_standings(standings *table);

void add_to_standings(standings *table, const match_game *played);

/* Call it once the match is over. False if there is no memory. */
bool rank_players(standings *table);

/* What one entry has scored against another; NAN if they have not met. */
double points_against(const standings *table, int one, int other);

#endif
