/* Null-window alpha-beta in negamax form, fail-soft, with a transposition table. prove.h has the
 * contract. Written with recursion, it would be:
 *
 *     prove(board, target):
 *         if the tables settle the question, return their bound       enter_board()
 *         best = the best bound of the moves that need no search      enter_board()
 *         while best < target, and a move is left:                    pick_move()
 *             best = max(best, that move's bound, from prove())       take_bound()
 *         store best, and return it                                   leave_board()
 *
 * The first move that reaches the target is a cutoff, and its bound is a lower bound on the board.
 * If none does, each has an upper bound, and the best of those is the board's.
 *
 * A line can be a thousand moves long, which is too deep for the caller's stack. So the recursion
 * is a loop over a stack of its own, in kalah_prove_board().
 *
 * pick_ordered.h supplies the moves, and spends time on their order. That pays where a cutoff is
 * likely and the proof is not tiny. A board where every move is expected to fail, or one just above
 * the endgame table, goes to all_node.h instead. Most boards are of that kind. */
#include "prove.h"

#include "all_node.h"
#include "pick_ordered.h"

/* The local variables of prove(). A child's entry follows its parent's. */
typedef struct stack_entry {
    proof_question at;
    int best;
    uint64_t nodes_before; /* to weigh the stored bound by the nodes that it cost */
    bool is_searched;      /* false if the board was settled on entry, or the search stopped */
    ordered_picker picker;
} stack_entry;
FRAMES_FIT(stack_entry, KALAH_MAX_LINE + 1, solver);

/* Probes the board, and lists its moves; or has it searched as an all-node. */
static void enter_board(prover *self, stack_entry *here)
{
    const proof_question *at = &here->at;
    INVARIANT((at->target + stones_of(at->board)) % self->sources.value_step == 0);
    here->is_searched = false;
    here->best = BELOW_ANY_VALUE;

    /* The probe also settles a finished game. The root is not probed, as it must name a move. */
    if (at->parent) {
        const bounds known = probe(&self->sources, at->board);
        if (settles(known, at->target)) {
            here->best = settling_bound(known, at->target);
            return;
        }
    }
    if (suits_all_node_search(self, at)) {
        stack_entry *const outer = self->stack; /* that search may come back to this one */
        self->stack = here + 1;
        here->best = kalah_prove_all_node(self, at, kalah_prove_board);
        self->stack = outer;
    } else if (may_search(self, at)) {
        here->is_searched = true;
        here->nodes_before = nodes_counted(&self->counter);
        here->best = kalah_start_ordered_picker(self, at, &here->picker);
    }
}

/* The next move to search. There is none after a cutoff, or once the search must stop. */
static inline picked_move pick_move(prover *self, stack_entry *here)
{
    if (!here->is_searched || here->best >= here->at.target || is_unwinding(self))
        return NO_MOVE;
    return kalah_pick_ordered_move(self, &here->at, &here->picker);
}

/* Takes the bound of the move that was picked last, for the player who made it. */
static inline void take_bound(prover *self, stack_entry *here, int bound)
{
    kalah_finish_ordered_move(self, &here->at, &here->picker);
    here->best = bound > here->best ? bound : here->best;
}

/* Stores the board's bound, and returns it. An unfinished board stores nothing. */
static inline int leave_board(prover *self, const stack_entry *here)
{
    const proof_question *at = &here->at;
    if (is_unwinding(self))
        return unwind(self, at);
    INVARIANT(is_possible_value(stones_of(at->board), here->best, self->sources.value_step));
    if (here->is_searched)
        store_proof(self->sources.proofs, at->board, here->best, here->best >= at->target,
                    nodes_counted(&self->counter) - here->nodes_before);
    return here->best;
}

int kalah_prove_board(prover *self, proof_question top)
{
    stack_entry *const root = self->stack, *here = root;
    root->at = top;
    enter_board(self, root);
    for (;;) {
        const picked_move move = pick_move(self, here);
        if (move.child) { /* the recursive call */
            here[1].at = question_after(self->variant, &here->at, move.child, move.over_target);
            here++;
            enter_board(self, here);
        } else { /* the return from it */
            const int bound = leave_board(self, here);
            if (here == root)
                return bound;
            take_bound(self, here - 1, move_value(here->at.board, bound));
            here--;
        }
    }
}

proof_result kalah_prove_from_root(prover *self, const node *board, int target)
{
    const int bound = kalah_prove_board(self, (proof_question){.board = board, .target = target});
    return (proof_result){bound, self->stack->picker.last_pit};
}

/* One proof, as its threads share it. Each searches from the root: see prover.h. */
typedef struct shared_proof {
    const search_context *search;
    budget allowed;
    int threads;
    const node *board;
    int target;
    int finished; /* how many threads have the answer. The first writes it to `found` */
    proof_result found;
} shared_proof;

static void prove_root(void *context, int thread)
{
    shared_proof *proof = context;
    prover self = new_prover(proof->search->tables, proof->allowed, thread);
    self.has_score_table = proof->search->has_score_table;
    self.threads = proof->threads;
    self.finished = &proof->finished;
    const proof_result found = kalah_prove_from_root(&self, proof->board, proof->target);
    if (!is_unwinding(&self) && SHARED_ADD(proof->finished, 1) == 1)
        proof->found = found;
    kalah_counter_close(&self.counter);
}

bool kalah_prove(search_context *search, budget allowed, int threads, const node *board, int target,
                 proof_result *found)
{
    INVARIANT(stones_of(board) > 0 && search->tables->proofs.bits >= TT_MIN_BITS);
    shared_proof proof = {
        .search = search, .allowed = allowed, .threads = threads, .board = board, .target = target};
    kalah_run_threads(threads, prove_root, &proof);
    *found = proof.found;
    return proof.finished > 0;
}
