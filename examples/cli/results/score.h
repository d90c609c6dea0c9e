/* The games between two players. Player 0 is the one named first. */
#ifndef CLI_RESULTS_SCORE_H
#define CLI_RESULTS_SCORE_H

#include "match_game.h"
#include "sample.h"

/* The two games of one opening, as player 0 sees them. */
typedef struct pair {
    uint64_t hash; /* of that opening and every move */
    cluster points, stones;
} pair;

typedef struct score {
    uint64_t games, wins[2], draws;
    pair *pairs; /* one for each round */
    size_t rounds;
} score;

/* Returns the game's pair. */
const pair *add_to_score(score *so_far, const match_game *played);

double points_in(const score *total, int which);

/* Adds one player's points and leads to two samples. This sorts the pairs, so no game may be added
 * afterwards. */
void add_to_samples(score *total, int which, sample *points, sample *stones);

#endif
