/* Which move a proof tries first. This decides the size of the tree. */
#ifndef KALAH_ENGINE_SOLVER_ORDER_H
#define KALAH_ENGINE_SOLVER_ORDER_H

#include "../player/evaluate.h"

static inline int promise_of(const node *child)
{
    return child->again ? 1000 : child->gain;
}

/* Equal moves keep their order: the pit nearest the kalah first. */
static inline void order_moves(const kalah_engine *engine, const node *parent, int target,
                               const node **moves, int count)
{
    (void)engine, (void)parent, (void)target;
    int promise[KALAH_MAX_PITS];
    for (int i = 0; i < count; i++) {
        const node *move = moves[i];
        int own = promise_of(move), at = i;
        for (; at > 0 && promise[at - 1] < own; at--) {
            promise[at] = promise[at - 1];
            moves[at] = moves[at - 1];
        }
        promise[at] = own;
        moves[at] = move;
    }
}

#endif
