/* What one player's moves lost against perfect play. */
#ifndef CLI_RESULTS_ACCURACY_H
#define CLI_RESULTS_ACCURACY_H

#include "match_game.h"

typedef struct mistake {
    uint64_t game;
    size_t number; /* of the move, from 1 */
    kalah_position position;
    judged_move judged;
} mistake;

/* Start from `= {0}`. */
typedef struct accuracy {
    uint64_t moves, proved;
    uint64_t perfect, loss; /* of those proved */
    int worst_count;
    mistake worst[KALAH_WORST_MOVES]; /* the worst first: by the result changed, then by loss */
} accuracy;

/* Adds the move that was made after `index` moves. */
void add_move(accuracy *so_far, const match_game *played, size_t index);

/* `count` for each proved move; NAN if there is none. */
double per_proved_move(uint64_t count, const accuracy *judged);

#endif
