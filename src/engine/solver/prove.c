/* Null-window alpha-beta in negamax form, fail-soft, with a transposition table.
 *
 * A null window is one number, the target. The first move that reaches it cuts off; if none does,
 * the best of their upper bounds is the board's. */
#include "hasty.h"
#include "order.h"
#include "parallel.h"

/* If the board's value is at least the target, returns a lower bound that is too; if it is not, an
 * upper bound below the target. While unwinding, see parallel.h. */
static int prove(prover *self, const frame *here)
{
    const node *board = here->board;
    const int target = here->target;
    INVARIANT((target + stones_of(board)) % self->known.value_step == 0);

    /* Bounds and probe. The stones left bound the value, and the tables may narrow that; so the end
     * of the game is settled here too. The root goes on regardless, since it must name a move. */
    if (here->parent) {
        bounds known = probe(&self->known, board);
        if (settles(known, target))
            return settling_bound(known, target);
    }
    if (is_expected_all_node(self, here))
        return kalah_prove_hastily(self, here);
    if (!may_search(self, here))
        return unwind(self, here);
    const uint64_t nodes_before = meter_used(&self->meter);

    /* Order. A move that was begun already goes first, and spares the dear stages unless it fails.
     */
    move_list moves;
    kalah_list_in_order(self, here, &moves);
    int refine_at = moves.effort ? put_begun_move_first(self, here, &moves) : -1;

    /* Recurse. */
    move_walk walk = walk_moves(marks_for(self, board), moves.count);
    for (int i; moves.best < target && (i = next_move(&walk)) >= 0;) {
        if (i == refine_at) {
            refine_at = -1;
            kalah_refine_order(self, here, moves.open + i, moves.count - i);
            if (!may_search(self, here)) /* a limit may have cut it short */
                return unwind(self, here);
        }
        const candidate *move = &moves.open[i];
        if (!enter_move(&walk, i, move->child))
            continue;
        note_move(self, here, &moves, move->child->pit);
        int bound = kalah_prove_move(self, here, move->child, move->surplus);
        leave_move(&walk, move->child);
        if (self->unwind_to != UNWIND_ALL)
            note_move(self, here, &moves, 0);
        if (is_unwinding(self))
            return unwind(self, here);
        moves.best = bound > moves.best ? bound : moves.best;
        moves.best_pit = move->child->pit;
    }

    /* Store. */
    INVARIANT(is_possible_value(board, moves.best, self->known.value_step));
    store_proof(self->known.proofs, board, moves.best, moves.best >= target,
                meter_used(&self->meter) - nodes_before);
    if (!here->parent)
        self->root_pit = moves.best_pit;
    return moves.best;
}

/* The negamax step. */
int kalah_prove_move(prover *self, const frame *here, const node *child, int surplus)
{
    frame next = {here, child, child_target(self->shape, child, here->target), here->ply + 1,
                  child->extra_turn ? surplus : -surplus};
    return move_value(child, prove(self, &next));
}

static void prove_root(void *context, int thread)
{
    proof *shared = context;
    prover self = new_prover(shared, thread);
    frame root = {.board = shared->root, .target = shared->target};
    offer_answer(&self, prove(&self, &root));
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
