/* Move generation. To expand a board is to make all its legal moves, the pit nearest the kalah
 * first. The functions that do so return the number of children. */
#ifndef KALAH_ENGINE_BOARD_MOVEGEN_H
#define KALAH_ENGINE_BOARD_MOVEGEN_H

#include "board.h"

int kalah_expand_packed(const game_variant *variant, const node *parent, node *children);
int kalah_expand_general(const game_variant *variant, const node *parent, node *children);

/* For searches that look up few of the boards that they make, and call compute_key() on those. */
static inline int expand_without_keys(const game_variant *variant, const node *parent,
                                      node *children)
{
    return variant->packed ? kalah_expand_packed(variant, parent, children)
                           : kalah_expand_general(variant, parent, children);
}

static inline int expand(const game_variant *variant, const node *parent, node *children)
{
    int count = expand_without_keys(variant, parent, children);
    for (int i = 0; i < count; i++)
        compute_key(variant, &children[i]);
    return count;
}

/* The board after one legal move. */
node kalah_child_by_pit(const game_variant *variant, const node *parent, int pit);

#endif
