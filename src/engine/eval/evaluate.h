/* Static evaluation: a board's value, estimated without any search. It never leaves the range of
 * the true values. */
#ifndef KALAH_ENGINE_EVAL_EVALUATE_H
#define KALAH_ENGINE_EVAL_EVALUATE_H

#include "../board/board.h"
#include "network.h"

/* A score is a value in finer steps: this much is one stone. */
#define STONE 8

typedef struct evaluator {
    const network_head *head; /* null for boards that the network was not trained on */
    network_kernel *run;
    bool owner_keeps; /* what is left in a row at the end, as the network was taught */
} evaluator;

static inline evaluator evaluator_for(const geometry *shape, network_kernel *run)
{
    bool trained =
        shape->packed && shape->pits == NETWORK_PITS && shape->rule.capture < NETWORK_HEADS;
    return (evaluator){trained ? &kalah_network.head[shape->rule.capture] : NULL, run,
                       OWNER_KEEPS_THE_REST(shape->rules)};
}

static inline int estimate(const evaluator *eval, const node *board)
{
    /* Without the network: the mover's tempo, and a part of the stones that each side holds. */
    int holding = board->stones[0] - board->stones[1];
    if (!eval->head)
        return STONE + (eval->owner_keeps ? holding * STONE / 4 : 0);

    /* The network prizes a hoard. Where that is not kept, this mix lost least on solved boards. */
    int score =
        eval->run(eval->head, board->board.row[0], board->board.row[1]) / (NETWORK_STONE / STONE);
    return eval->owner_keeps ? score : (score + 3 * STONE) / 4 - holding * STONE / 8;
}

static inline int evaluate(const evaluator *eval, const node *board)
{
    int score = estimate(eval, board), most = stones_of(board) * STONE;
    return score > most ? most : score < -most ? -most : score;
}

/* move_value() and child_value(), for scores. */
static inline int move_score(const node *child, int score)
{
    return child->gain * STONE + (child->extra_turn ? score : -score);
}

static inline int child_score(const node *child, int score)
{
    return child->extra_turn ? score - child->gain * STONE : child->gain * STONE - score;
}

#endif
