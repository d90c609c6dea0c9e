#include "pick_ordered.h"

#include "../board/movegen.h"

static move_orderer orderer_of(prover *self)
{
    return (move_orderer){self->tables, self->sources.endgame_stones, &self->counter,
                          self->has_score_table ? kalah_shallow_search : NULL};
}

/* Lists the moves that their probes leave open, and returns the best bound of the others. */
static int probe_children(prover *self, const proof_question *here, ordered_picker *picker)
{
    node *children = picker->children;
    const int made = expand(self->variant, here->board, children);
    self->counter.credit -= made;
    for (int i = 0; i < made; i++)
        PREFETCH(probe_address(&self->sources, &children[i]));

    int count = 0, best = BELOW_ANY_VALUE;
    for (const node *child = children; child < children + made; child++) {
        const bounds known = move_bounds(child, probe(&self->sources, child));
        if (known.lower >= here->target) {
            picker->count = 0;
            picker->last_pit = child->pit;
            return known.lower;
        }
        /* Written without branches, because they could not be predicted. */
        picker->open[count] = (candidate){.child = child, .over_target = here->over_target};
        count += known.upper >= here->target;
        best = known.upper < here->target && known.upper > best ? known.upper : best;
    }
    picker->count = count;
    return best;
}

/* False if this proof has no move in progress (search/in_progress.h). */
static bool put_move_in_progress_first(const prover *self, const proof_question *here,
                                       ordered_picker *picker)
{
    const int pit =
        pit_in_progress(&self->tables->in_progress, in_progress_tag(here->board, here->target));
    for (int i = picker->count - 1; i > 0; i--) {
        const candidate move = picker->open[i];
        if (move.child->pit == pit) {
            picker->open[i] = picker->open[i - 1];
            picker->open[i - 1] = move;
        }
    }
    return picker->open[0].child->pit == pit;
}

/* Records the move that a large proof is trying; or, with a `pit` of 0, that it is trying none. */
static void record_move(const prover *self, const proof_question *here,
                        const ordered_picker *picker, int pit)
{
    if (picker->refined_log_size)
        record_in_progress(&self->tables->in_progress, here->board, here->target,
                           pit ? (unsigned)picker->refined_log_size / LOG_STEPS_PER_DOUBLING : 0,
                           pit);
}

int kalah_start_ordered_picker(prover *self, const proof_question *here, ordered_picker *picker)
{
    picker->last_pit = picker->refined_log_size = 0;
    picker->refine_at = -1;
    const int best = probe_children(self, here, picker);
    if (picker->count > 1) {
        const move_orderer orderer = orderer_of(self);
        kalah_order_by_networks(&orderer, here, picker->open, picker->count);
    }
    if (kalah_is_worth_refining(here, picker->open, picker->count)) {
        picker->refined_log_size = picker->open[0].log_size;
        /* A move in progress goes first, and the costly reordering is skipped unless it fails. */
        picker->refine_at = put_move_in_progress_first(self, here, picker) ? 1 : 0;
    }
    picker->iterator = iterate_moves(marks_for(self, stones_of(here->board)), picker->count);
    return best;
}

picked_move kalah_pick_ordered_move(prover *self, const proof_question *here,
                                    ordered_picker *picker)
{
    for (int i; (i = next_move(&picker->iterator)) >= 0;) {
        if (i == picker->refine_at) {
            const move_orderer orderer = orderer_of(self);
            picker->refine_at = -1;
            kalah_refine_order(&orderer, here, picker->open + i, picker->count - i);
            if (!may_search(self, here)) /* refining may have used up the budget */
                return NO_MOVE;
        }
        const candidate *move = &picker->open[i];
        if (!enter_move(&picker->iterator, i, move->child->key))
            continue; /* another thread is in it, so it is deferred */
        picker->child = move->child;
        picker->last_pit = move->child->pit;
        record_move(self, here, picker, picker->last_pit);
        return (picked_move){move->child, move->over_target};
    }
    return NO_MOVE;
}

void kalah_finish_ordered_move(prover *self, const proof_question *here, ordered_picker *picker)
{
    leave_move(&picker->iterator, picker->child->key);
    /* A proof that is stopped keeps its record, so that it goes on with the same move. */
    if (self->unwind_to != UNWIND_ALL)
        record_move(self, here, picker, 0);
}
