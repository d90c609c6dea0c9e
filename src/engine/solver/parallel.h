/* How threads share a proof, and how a proof is left unfinished.
 *
 * Every thread proves the root, and they split by ABDADA (transposition/abdada.h). So one may be
 * deep inside a board that another has just settled. Between batches of nodes it therefore probes
 * the boards above it, and unwinds to the highest that is settled: frames return at once, and store
 * nothing, until that one returns `unwound_bound`. A limit or a finished proof unwinds them all. */
#ifndef KALAH_ENGINE_SOLVER_PARALLEL_H
#define KALAH_ENGINE_SOLVER_PARALLEL_H

#include "prover.h"

#include <limits.h>

/* Threads split only from this height up: lower boards are over too soon. */
#define SPLIT_HEIGHT 7

/* In `unwind_to`, which is otherwise a ply. */
#define NOT_UNWINDING INT_MAX
#define UNWIND_ALL (-1)

static inline prover new_prover(proof *shared, int thread)
{
    tables *kept = shared->tables;
    return (prover){.proof = shared,
                    .shape = &kept->shape,
                    .eval = &kept->eval,
                    .known = known_with_proofs(kept, shared->job),
                    .meter = {.job = shared->job, .thread = thread},
                    .unwind_to = NOT_UNWINDING};
}

static inline bool is_unwinding(const prover *self)
{
    return self->unwind_to != NOT_UNWINDING;
}

/* Null where threads do not split. */
static inline busy_marks *marks_for(const prover *self, const node *board)
{
    bool splits = self->proof->threads > 1 && height_above_table(self, board) >= SPLIT_HEIGHT;
    return splits ? &self->proof->tables->busy : NULL;
}

static inline void look_for_settled_boards(prover *self, const frame *here)
{
    for (; here->parent; here = here->parent) {
        bounds known = probe(&self->known, here->board);
        if (settles(known, here->target)) {
            self->unwind_to = here->ply;
            self->unwound_bound = settling_bound(known, here->target);
        }
    }
}

/* Makes sure of the nodes and the stack to search one board. False if it must unwind instead. */
static inline bool may_search(prover *self, const frame *here)
{
    if (here->ply == KALAH_MAX_LINE) {
        kalah_job_fail(self->meter.job, KALAH_ERROR_TOO_LONG);
        self->unwind_to = UNWIND_ALL;
    } else if (self->meter.credit < NODES_PER_BOARD) {
        if (SHARED_LOAD(self->proof->claims) || !kalah_meter_refill(&self->meter, NODES_PER_BOARD))
            self->unwind_to = UNWIND_ALL;
        else if (self->proof->threads > 1 && here->parent)
            look_for_settled_boards(self, here->parent);
    }
    return !is_unwinding(self);
}

/* What a frame returns while unwinding: a true bound if it is the one unwound to, or else nonsense.
 */
static inline int unwind(prover *self, const frame *here)
{
    if (self->unwind_to == here->ply)
        self->unwind_to = NOT_UNWINDING;
    return self->unwound_bound;
}

/* False if none was begun. */
static inline bool put_begun_move_first(const prover *self, const frame *here, move_list *moves)
{
    const int pit = begun_pit(&self->proof->tables->begun, begun_tag(here->board, here->target));
    for (int i = moves->count - 1; i > 0; i--) {
        const candidate move = moves->open[i];
        if (move.child->pit == pit) {
            moves->open[i] = moves->open[i - 1];
            moves->open[i - 1] = move;
        }
    }
    return moves->open[0].child->pit == pit;
}

/* Notes the move that a large proof is trying, or with 0 that it has ended. */
static inline void note_move(const prover *self, const frame *here, const move_list *moves, int pit)
{
    if (moves->effort)
        note_begun(&self->proof->tables->begun, begun_tag(here->board, here->target),
                   pit ? (unsigned)moves->effort / DOUBLING : 0, pit);
}

#endif
