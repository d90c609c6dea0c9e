/* Packs rows into groups of LANES, so that every quiet move leads to an earlier group: first fit,
 * in an order that is topological because quiet moves lower a row's rank. */
#ifndef KALAH_ENGINE_ENDGAME_GROUPS_H
#define KALAH_ENGINE_ENDGAME_GROUPS_H

#include "plan.h"

#include <string.h>

/* Scratch memory, which starts zeroed. */
typedef struct grouping {
    uint32_t *group_of; /* by row */
    uint32_t *size;     /* by group */
    uint32_t *skip_to;  /* by full group: a later one, with all between full too; else 0 */
} grouping;

/* A group is left part empty only where a quiet move forces a new one. Each such move carries a
 * stone at least a pit nearer the kalah, which bounds the longest chain of them. */
static inline uint64_t most_groups(uint64_t rows, int pits, int stones)
{
    return rows / LANES + (uint64_t)(pits * stones) + 1;
}

static inline uint32_t first_group_with_room(const grouping *groups, uint32_t from)
{
    uint32_t open = from;
    while (groups->skip_to[open])
        open = groups->skip_to[open];
    if (open != from)
        groups->skip_to[from] = open; /* path compression */
    return open;
}

/* The row's quiet moves are listed, and all rows of lower rank are grouped. */
static inline void group_row(row_plan *plan, const grouping *groups, uint32_t rank)
{
    uint32_t earliest = 0;
    for (uint32_t i = plan->quiet_start[rank]; i < plan->quiet_start[rank + 1]; i++) {
        INVARIANT(plan->quiet[i].result < rank);
        uint32_t after = groups->group_of[plan->quiet[i].result] + 1;
        earliest = after > earliest ? after : earliest;
    }
    uint32_t group = first_group_with_room(groups, earliest);
    uint32_t *lanes = plan->groups + (size_t)group * LANES;
    if (group == plan->group_count) {
        memset(lanes, 0xff, LANES * sizeof *lanes); /* NO_ROW */
        plan->group_count++;
    }
    lanes[groups->size[group]++] = rank;
    groups->group_of[rank] = group;
    if (groups->size[group] == LANES)
        groups->skip_to[group] = group + 1;
}

#endif
