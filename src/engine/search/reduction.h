/* Late move reductions. A move's shortfall is measured in the evaluation's predicted error, so
 * they suit any board. The constants were tuned together by SPSA, on solved positions. */
#ifndef KALAH_ENGINE_SEARCH_REDUCTION_H
#define KALAH_ENGINE_SEARCH_REDUCTION_H

#include "movepick.h"

/* In sixteenths of a turn. */
enum {
    PARTS_PER_TURN = 16,
    REDUCTION_BASE = 17,
    REDUCTION_PER_PLACE = 10,

    /* For each predicted error by which a static score falls short... */
    SHORT_OF_ALPHA = 38,
    SHORT_OF_ALPHA_FIRST = 27, /* ...for the first move in the order */
    SHORT_OF_ALPHA_ON_PV = 49,
    SHORT_OF_SIBLING = 15,

    /* An uncertain move is reduced less: by so much for each stone of its predicted error. */
    LESS_PER_STONE_OF_ERROR = 20
};

#define MOST_ERROR_COUNTED (4 * EIGHTHS_PER_STONE)

static inline int shortfall(int score, int of)
{
    return of > score ? of - score : 0;
}

/* In turns, for the move at `place` in the order. */
static inline int reduction_of(const staged_moves *moves, int place, int alpha, bool on_pv)
{
    const estimate own = moves->move[place].static_eval;
    if (!own.error)
        return 0;
    int weight = on_pv ? SHORT_OF_ALPHA_ON_PV : place ? SHORT_OF_ALPHA : SHORT_OF_ALPHA_FIRST;
    int shortfalls = weight * shortfall(own.score, alpha);
    if (place) {
        /* The hash move comes first, so the best static score is one of these. */
        int first = moves->move[0].static_eval.score, second = moves->move[1].static_eval.score;
        shortfalls += SHORT_OF_SIBLING * shortfall(own.score, first > second ? first : second);
    }
    int parts =
        REDUCTION_BASE + place * REDUCTION_PER_PLACE + shortfalls / (own.error + ERROR_PADDING) -
        LESS_PER_STONE_OF_ERROR *
            (own.error < MOST_ERROR_COUNTED ? own.error : MOST_ERROR_COUNTED) / EIGHTHS_PER_STONE;
    return parts > 0 ? parts / PARTS_PER_TURN : 0;
}

#endif
