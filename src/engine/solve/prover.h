/* One thread of a proof: what prove.c shares with its other files, and how a search is stopped.
 *
 * Every thread searches from the root, and they split the tree by ABDADA (search/abdada.h). So one
 * may be deep inside a board that another has just settled. Between batches of nodes it therefore
 * probes the boards above it in the general search, and unwinds to the highest that is settled. To
 * unwind is to return from board after board without storing anything. The end of the budget, or of
 * the whole proof, unwinds past the root. */
#ifndef KALAH_ENGINE_SOLVE_PROVER_H
#define KALAH_ENGINE_SOLVE_PROVER_H

#include "../search/probe.h"

#include <limits.h>

/* The nodes reserved before a board's moves are listed. That covers an all-node's children, each
 * with its moves. So a proof stops up to this far short of a node limit. A node is a move; in an
 * all-node, with its reply. */
#define MOST_NODES_PER_BOARD (PACKED_PITS * PACKED_PITS)

#define BELOW_ANY_VALUE (-KALAH_MAX_STONES - 1)

/* The question at one board of a proof: is its value at least the target? `parent` and `ply` know
 * only the boards of the general search, and skip those inside a search of all-nodes. */
typedef struct proof_question {
    const struct proof_question *parent; /* null at the root */
    const node *board;
    int target, ply;

    /* How far the board's estimated score is above the target: see eval/proof_size.h. A board that
     * was not evaluated has its parent's. */
    eighths over_target;
} proof_question;

/* The negamax step. `over_target` is for the player who makes the move. */
static inline proof_question question_after(const game_variant *variant, const proof_question *here,
                                            const node *child, eighths over_target)
{
    return (proof_question){here, child, child_target(variant, child, here->target), here->ply + 1,
                            child->extra_turn ? over_target : -over_target};
}

/* What the move picker gives to the search. */
typedef struct picked_move {
    const node *child; /* null if no move is left */
    eighths over_target;
} picked_move;

#define NO_MOVE ((picked_move){NULL, 0})

/* In `unwind_to`, which is otherwise a ply. */
#define NOT_UNWINDING INT_MAX
#define UNWIND_ALL (-1)

typedef struct prover {
    engine_tables *tables;
    const game_variant *variant;
    probe_sources sources;
    node_counter counter;
    bool has_score_table; /* so that move ordering may run shallow searches */

    struct stack_entry *stack; /* where kalah_prove_board() may put its entries */
    int all_node_depth;        /* how many of the frames of all_node.c are in use */

    int threads;         /* in this proof */
    const int *finished; /* shared: not 0 once any of them has the answer */
    int unwind_to;
    int unwound_bound; /* of the board at that ply */
} prover;

/* For a thread that works alone. */
static inline prover new_prover(engine_tables *tables, budget allowed, int thread)
{
    static const int never = 0;
    return (prover){.tables = tables,
                    .variant = &tables->variant,
                    .sources = proof_sources(tables, allowed.call),
                    .counter = {.allowed = allowed, .thread = thread},
                    .stack = (void *)tables->frames[thread].solver,
                    .threads = 1,
                    .finished = &never,
                    .unwind_to = NOT_UNWINDING};
}

/* In stones above the endgame table. Smaller proofs end too soon for threads to share them. */
#define PARALLEL_LEAST_STONES 7

/* The marks by which threads share the moves of a board with so many stones; or null. */
static inline busy_marks *marks_for(const prover *self, int stones)
{
    const bool is_shared =
        self->threads > 1 && stones - self->sources.endgame_stones >= PARALLEL_LEAST_STONES;
    return is_shared ? &self->tables->busy : NULL;
}

static inline bool is_unwinding(const prover *self)
{
    return self->unwind_to != NOT_UNWINDING;
}

static inline void unwind_to_settled_board(prover *self, const proof_question *here)
{
    for (; here->parent; here = here->parent) {
        bounds known = probe(&self->sources, here->board);
        if (settles(known, here->target)) {
            self->unwind_to = here->ply;
            self->unwound_bound = settling_bound(known, here->target);
        }
    }
}

/* Reserves the nodes to list one board's moves. False if the search must unwind instead. */
static inline bool may_search(prover *self, const proof_question *here)
{
    if (here->ply == KALAH_MAX_LINE) {
        kalah_call_fail(self->counter.allowed.call, KALAH_ERROR_TOO_LONG);
        self->unwind_to = UNWIND_ALL;
    } else if (self->counter.credit < MOST_NODES_PER_BOARD) {
        if (SHARED_LOAD(*self->finished) ||
            !kalah_counter_refill(&self->counter, MOST_NODES_PER_BOARD))
            self->unwind_to = UNWIND_ALL;
        else if (self->threads > 1 && here->parent)
            unwind_to_settled_board(self, here->parent);
    }
    return !is_unwinding(self);
}

/* What a board returns while unwinding. If it is the one unwound to, that is its true bound, and
 * the search goes on. Otherwise its parent unwinds too, and never uses the bound. */
static inline int unwind(prover *self, const proof_question *here)
{
    if (self->unwind_to == here->ply)
        self->unwind_to = NOT_UNWINDING;
    return self->unwound_bound;
}

#endif
