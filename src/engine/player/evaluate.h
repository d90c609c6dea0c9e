/* Estimates of a board's value. */
#ifndef KALAH_ENGINE_PLAYER_EVALUATE_H
#define KALAH_ENGINE_PLAYER_EVALUATE_H

#include "../engine.h"

/* An estimate, or score, of this much is one stone. */
#define STONE 8

static inline bool has_network(const geometry *shape)
{
    return shape->packed && shape->pits == NETWORK_PITS;
}

static inline int estimate(const kalah_engine *engine, const node *board)
{
    /* Without the network: the mover's tempo, and a part of the stones that each side holds. */
    int score = STONE + (board->stones[0] - board->stones[1]) * STONE / 4;
    if (has_network(&engine->shape))
        score = engine->kernels->evaluate(&kalah_network.head[engine->shape.rules],
                                          board->board.row[0], board->board.row[1]) /
                (NETWORK_STONE / STONE);
    int most = stones_of(board) * STONE;
    return score > most ? most : score < -most ? -most : score;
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
