/* Estimates of a board's value. */
#ifndef KALAH_ENGINE_PLAYER_EVALUATE_H
#define KALAH_ENGINE_PLAYER_EVALUATE_H

#include "../engine.h"

/* An estimate, or score, of this much is one stone. */
#define STONE 8

static inline int estimate(const kalah_engine *engine, const node *board)
{
    (void)engine;
    /* The mover's tempo, and part of the stones that each side holds. */
    return STONE + (board->stones[0] - board->stones[1]) * STONE / 4;
}

/* worth_of() and value_behind(), for scores. */
static inline int score_of(const node *child, int score)
{
    return child->gain * STONE + (child->again ? score : -score);
}

static inline int score_behind(const node *child, int score)
{
    return child->again ? score - child->gain * STONE : child->gain * STONE - score;
}

#endif
