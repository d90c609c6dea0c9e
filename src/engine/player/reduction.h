/* Late move reductions. They count in doubts, the evaluation's own measure of its error, so they
 * suit any board. The constants were tuned together by SPSA, on solved positions. */
#ifndef KALAH_ENGINE_PLAYER_REDUCTION_H
#define KALAH_ENGINE_PLAYER_REDUCTION_H

#include "move_order.h"

/* In sixteenths of a turn. */
enum {
    REDUCTION_TURN = 16,
    REDUCTION_BASE = 17,
    REDUCTION_PER_PLACE = 10,

    /* For each doubt by which a static score falls short... */
    SHORT_OF_ALPHA = 38,
    SHORT_OF_ALPHA_FIRST = 27, /* ...for the first move in the order */
    SHORT_OF_ALPHA_ON_PV = 49,
    SHORT_OF_SIBLING = 15,

    /* A sharp board is reduced less: by so much for each stone of doubt, up to SHARPEST. */
    RELIEF_PER_STONE = 20
};

#define SHARPEST (4 * STONE)
#define DOUBT_PADDING (STONE / 4) /* since the smallest doubts are too hopeful */

static inline int shortfall(int score, int of)
{
    return of > score ? of - score : 0;
}

/* In turns, for the move at `place` in the order. */
static inline int reduction_of(const staged_moves *moves, int place, int alpha, bool on_pv)
{
    const estimate own = moves->move[place].at_once;
    if (!own.doubt)
        return 0;
    int weight = on_pv ? SHORT_OF_ALPHA_ON_PV : place ? SHORT_OF_ALPHA : SHORT_OF_ALPHA_FIRST;
    int lag = weight * shortfall(own.score, alpha);
    if (place) {
        /* The hash move comes first, so the best static score is one of these. */
        int first = moves->move[0].at_once.score, second = moves->move[1].at_once.score;
        lag += SHORT_OF_SIBLING * shortfall(own.score, first > second ? first : second);
    }
    int parts = REDUCTION_BASE + place * REDUCTION_PER_PLACE + lag / (own.doubt + DOUBT_PADDING) -
                RELIEF_PER_STONE * (own.doubt < SHARPEST ? own.doubt : SHARPEST) / STONE;
    return parts > 0 ? parts / REDUCTION_TURN : 0;
}

#endif
