/* The proof's own stack. A line may be a thousand moves long, which is too deep to recurse on a
 * caller's thread. So each board that is being proved has an entry here, and its child the next. */
#ifndef KALAH_ENGINE_SOLVER_STACK_H
#define KALAH_ENGINE_SOLVER_STACK_H

#include "prover.h"

/* How far prove.c has come through a board's moves. */
typedef struct ordered_search {
    move_list moves;
    move_walk walk;
    int refine_at;     /* the move before which the order is refined; or -1 */
    const node *child; /* the board after the move being searched; null before the first */
} ordered_search;

/* A board's moves, each with its hasty reply if it needs one. The pair then stands as one move that
 * earns an extra turn. */
typedef struct hasty_list {
    int count;
    int best;         /* the best bound of the moves that are left out, whose replies won at once */
    unsigned replied; /* a bit for each child that lies beyond a reply */
    node child[PACKED_PITS];
} hasty_list;

/* How far hasty.c has come through them. */
typedef struct hasty_search {
    const hasty_list *moves;
    int probed;            /* how many of them */
    int open[PACKED_PITS]; /* the indexes of those that no probe settled */
    int open_count, searched;
    int replied_pit;     /* the pit being searched, if it was given a hasty reply; or 0 */
    hasty_list ahead[2]; /* the moves of the child being searched, and of the next */
    hasty_list own;      /* `moves`, unless the parent listed them */
    node unreplied;      /* a child that is searched again, without its reply */
} hasty_search;

typedef enum { NOT_BEGUN, SETTLED_BY_PROBE, IN_ORDER, HASTILY } search_method;

typedef struct stack_entry {
    frame at;
    search_method method;
    int best; /* the best bound so far */
    uint64_t nodes_before;
    union {
        ordered_search ordered;
        hasty_search hasty;
    } as;
} stack_entry;
FRAMES_FIT(stack_entry, KALAH_MAX_LINE + 1, solver);

/* Searches depth first on this thread, and returns as finish_board() in prove.c does. */
int kalah_prove_board(prover *self, frame top);

/* The negamax step. `surplus` is for the player who makes the move. */
static inline frame frame_after(const prover *self, const frame *here, const node *child,
                                int surplus)
{
    return (frame){here, child, child_target(self->shape, child, here->target), here->ply + 1,
                   child->extra_turn ? surplus : -surplus};
}

static inline void push_child(const prover *self, stack_entry *here, const node *child, int surplus)
{
    here[1].at = frame_after(self, &here->at, child, surplus);
    here[1].method = NOT_BEGUN;
}

#endif
