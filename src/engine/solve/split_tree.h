/* The top of a split proof, as split.h found it. A board that reaches its target has one child, the
 * move that does so; any other has a child for every move. A leaf is settled by an answer, or by
 * the stones on its board. */
#ifndef KALAH_ENGINE_SOLVE_SPLIT_TREE_H
#define KALAH_ENGINE_SOLVE_SPLIT_TREE_H

#include "../search/context.h"

/* A board's subtree follows it in an array. */
typedef struct split_node {
    uint32_t size; /* of that subtree, with the board itself */
    uint8_t pit;   /* the move that leads to the board */
} split_node;

/* The trees of the root's two bounds. Each is null if the root's stones give that bound. */
typedef struct split_proof {
    split_node *lower, *upper;
} split_proof;

static inline bool has_children(const split_node *tree)
{
    return tree && tree->size > 1;
}

/* Null if the tree has none for this pit. */
static inline const split_node *subtree_after(const split_node *tree, int pit)
{
    for (uint32_t i = 1; tree && i < tree->size; i += tree[i].size)
        if (tree[i].pit == pit)
            return &tree[i];
    return NULL;
}

/* Makes the result exact, with a perfect line, once its bounds have met. Where the trees end, the
 * moves are proved here, which costs about a unit for each side. If that disproves the margin, the
 * call fails with KALAH_ERROR_CONTRADICTION. */
void kalah_find_split_line(search_context *search, budget allowed, split_proof proof);

#endif
