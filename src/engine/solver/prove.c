/* Null-window alpha-beta in negamax form, fail-soft, with a transposition table.
 *
 * A null window is one number, the target. The first move that reaches it cuts off; if none does,
 * the best of their upper bounds is the board's. */
#include "hasty.h"
#include "order.h"
#include "parallel.h"

static void begin_board(prover *self, stack_entry *here)
{
    const frame *at = &here->at;
    INVARIANT((at->target + stones_of(at->board)) % self->known.value_step == 0);

    /* Bounds and probe. The stones left bound the value, and the tables may narrow that; so the end
     * of the game is settled here too. The root goes on regardless, since it must name a move. */
    if (at->parent) {
        const bounds known = probe(&self->known, at->board);
        if (settles(known, at->target)) {
            here->method = SETTLED_BY_PROBE;
            here->best = settling_bound(known, at->target);
            return;
        }
    }
    if (is_expected_all_node(self, at)) {
        kalah_begin_hastily(self, here);
        return;
    }
    if (!may_search(self, at))
        return;

    /* Order. A move that was begun already goes first, and the costly reordering is skipped unless
     * it fails. */
    ordered_search *search = &here->as.ordered;
    move_list *moves = &search->moves;
    here->method = IN_ORDER;
    here->nodes_before = meter_used(&self->meter);
    kalah_list_in_order(self, at, moves);
    here->best = moves->best;
    search->refine_at = moves->effort ? put_begun_move_first(self, at, moves) : -1;
    search->walk = walk_moves(marks_for(self, at->board), moves->count);
    search->child = NULL;
}

/* As advance(), for a board whose moves are in order. */
static bool advance_in_order(prover *self, stack_entry *here, int bound)
{
    const frame *at = &here->at;
    ordered_search *search = &here->as.ordered;
    move_list *moves = &search->moves;
    if (search->child) {
        leave_move(&search->walk, search->child);
        if (self->unwind_to != UNWIND_ALL)
            note_move(self, at, moves, 0);
        if (is_unwinding(self))
            return false;
        here->best = bound > here->best ? bound : here->best;
        moves->best_pit = search->child->pit;
    }

    for (int i; here->best < at->target && (i = next_move(&search->walk)) >= 0;) {
        if (i == search->refine_at) {
            search->refine_at = -1;
            kalah_refine_order(self, at, moves->open + i, moves->count - i);
            if (!may_search(self, at)) /* a limit may have cut it short */
                return false;
        }
        const candidate *move = &moves->open[i];
        if (!enter_move(&search->walk, i, move->child))
            continue;
        note_move(self, at, moves, move->child->pit);
        search->child = move->child;
        push_child(self, here, move->child, move->surplus);
        return true;
    }
    return false;
}

/* Takes the bound on the move that was last searched, or at first BELOW_ANY_VALUE, and pushes the
 * next child. False if the board needs no more, or the search is unwinding. */
static inline bool advance(prover *self, stack_entry *here, int bound)
{
    if (here->method == NOT_BEGUN)
        begin_board(self, here);
    if (here->method == HASTILY)
        return kalah_advance_hastily(self, here, bound);
    return here->method == IN_ORDER && advance_in_order(self, here, bound);
}

/* Stores and returns a board's bound. If its value is at least the target, that is a lower bound
 * which is too; if it is not, an upper bound below the target. While unwinding, see parallel.h. */
static inline int finish_board(prover *self, const stack_entry *here)
{
    if (is_unwinding(self))
        return unwind(self, &here->at);
    INVARIANT(is_possible_value(here->at.board, here->best, self->known.value_step));
    if (here->method != SETTLED_BY_PROBE)
        store_proof(self->known.proofs, here->at.board, here->best, here->best >= here->at.target,
                    meter_used(&self->meter) - here->nodes_before);
    return here->best;
}

static stack_entry *stack_of(const prover *self)
{
    return (void *)self->proof->tables->frames[self->meter.thread].solver;
}

int kalah_prove_board(prover *self, frame top)
{
    stack_entry *root = stack_of(self);
    root->at = top;
    root->method = NOT_BEGUN;
    int bound = BELOW_ANY_VALUE;
    for (stack_entry *here = root;; here--) {
        for (; advance(self, here, bound); here++)
            bound = BELOW_ANY_VALUE;
        bound = finish_board(self, here);
        if (here == root)
            return bound;
        bound = move_value(here->at.board, bound);
    }
}

static void prove_root(void *context, int thread)
{
    proof *shared = context;
    prover self = new_prover(shared, thread);
    const int bound =
        kalah_prove_board(&self, (frame){.board = shared->root, .target = shared->target});

    /* The first thread to finish the root gives the proof's answer. */
    if (!is_unwinding(&self) && SHARED_ADD(shared->claims, 1) == 1)
        shared->found = (proof_result){bound, stack_of(&self)->as.ordered.moves.best_pit};
    kalah_meter_close(&self.meter);
}

bool kalah_prove(search_context *search, int threads, const node *board, int target,
                 proof_result *found)
{
    INVARIANT(stones_of(board) > 0 && search->tables->proofs.bits >= TT_MIN_BITS);
    proof shared = {.tables = search->tables,
                    .job = &search->job,
                    .scout = search->scout,
                    .root = board,
                    .target = target,
                    .threads = threads};
    kalah_run_threads(threads, prove_root, &shared);
    *found = shared.found;
    return shared.claims > 0;
}
