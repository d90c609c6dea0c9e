/* Null-window alpha-beta in negamax form, fail-soft, with a transposition table.
 *
 * A null window is one number, the target. The first move that reaches it cuts off; if none does,
 * the best of their upper bounds is the board's. */
#include "hasty.h"
#include "order.h"
#include "parallel.h"

static int prove(prover *self, const frame *here);

/* The negamax step: a bound on one move, for the player who makes it. */
static inline int prove_move(prover *self, const frame *here, const node *child, int surplus)
{
    /* Once the turn passes, the move is worth gain - value. That reaches the target just when the
     * opponent's value is below the next possible one after gain - target. */
    int target =
        child_value(child, here->target) + (child->extra_turn ? 0 : self->known.value_step);
    frame next = {here, child, target, here->ply + 1, child->extra_turn ? surplus : -surplus};
    return move_value(child, prove(self, &next));
}

static inline int prove_candidate(prover *self, const frame *here, const candidate *move)
{
    int bound = prove_move(self, here, move->child, move->surplus);
    if (!move->hasty || bound < here->target || is_unwinding(self))
        return bound;
    /* The hasty reply did not refute the move, but a better one may. */
    node child = without_hasty_reply(self, here, move);
    return prove_move(self, here, &child, 0);
}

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
    if (!may_search(self, here))
        return unwind(self, here);
    const uint64_t nodes_before = meter_used(&self->meter);

    /* Order. */
    move_list moves;
    moves.best_pit = 0;
    const int surplus = likely_surplus(self, here);
    if (is_expected_all_node(self, here, surplus))
        list_with_hasty_replies(self, here, surplus, &moves);
    else
        list_in_order(self, here, &moves);

    /* Recurse. */
    move_walk walk = walk_moves(marks_for(self, board), moves.count);
    for (int i; moves.best < target && (i = next_move(&walk)) >= 0;) {
        const candidate *move = &moves.open[i];
        if (!enter_move(&walk, i, move->child))
            continue;
        int bound = prove_candidate(self, here, move);
        leave_move(&walk, move->child);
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

static void prove_root(void *context, int thread)
{
    proof *shared = context;
    tables *kept = shared->tables;
    prover self = {.proof = shared,
                   .shape = &kept->shape,
                   .eval = &kept->eval,
                   .known = known_endgames(kept, shared->job),
                   .meter = {.job = shared->job, .thread = thread},
                   .unwind_to = NOT_UNWINDING};
    self.known.proofs = &kept->proofs;
    frame root = {.board = shared->root, .target = shared->target};
    offer_answer(&self, prove(&self, &root));
    kalah_meter_close(&self.meter);
}

bool kalah_prove(tables *kept, job *work, int threads, const node *board, int target,
                 proof_result *found)
{
    INVARIANT(stones_of(board) > 0 && kept->proofs.bits >= TT_MIN_BITS);
    proof shared = {
        .tables = kept, .job = work, .root = board, .target = target, .threads = threads};
    kalah_run_threads(threads, prove_root, &shared);
    *found = shared.found;
    return shared.claims > 0;
}
