/* Matches between two players. Each random opening is played from both seats, and that
 * pair of games is one sample. */
#ifndef BENCH_MATCH_H
#define BENCH_MATCH_H

#include "common.h"

typedef kalah_status best_call(kalah_engine *, const kalah_position *, const kalah_limits *,
                               kalah_result *);

typedef struct contestant {
    best_call *best; /* of any build of the library; null to move at random */
    kalah_engine *engine;
    kalah_limits limits; /* each game gives them a new seed */
} contestant;

/* Openings are a few random moves from the start, or other starts with its stones. */
typedef enum opening_kind { RANDOM_MOVES, RANDOM_STARTS, FAIR_STARTS, OPENING_KINDS } opening_kind;

typedef struct match {
    kalah_position start;
    contestant player[2];
    long openings;
    uint64_t seed;
    opening_kind opened_by;
    bool played_out; /* even once a game is won, to learn its margin */
} match;

/* Prints the first player's points, with their 95% interval. True if that is all above a half. */
bool play_match(match games);

#endif
