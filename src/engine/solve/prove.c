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
 * One of two move pickers supplies the moves. Where a cutoff is likely and the proof is not tiny,
 * pick_ordered.h spends time on their order. Where every move is expected to fail, or the board is
 * just above the endgame table, pick_all_node.h spends as little as it can. Most boards are of the
 * second kind. */
#include "prove.h"

#include "pick_all_node.h"
#include "pick_ordered.h"

typedef enum { PICKER_NONE, PICKER_ORDERED, PICKER_ALL_NODE } picker_kind;

/* The local variables of prove(). A child's entry follows its parent's. */
typedef struct stack_entry {
    proof_question at;
    int best;
    uint64_t nodes_before; /* to weigh the stored bound by the nodes that it cost */
    picker_kind picker;    /* PICKER_NONE if the tables settled the board, or the search stopped */
    union {
        ordered_picker ordered;
        all_node_picker all_node;
    } as;
} stack_entry;
FRAMES_FIT(stack_entry, KALAH_MAX_LINE + 1, solver);

static inline void start_all_node(prover *self, stack_entry *here, const all_node_moves *moves)
{
    here->picker = PICKER_ALL_NODE;
    here->nodes_before = nodes_counted(&self->counter);
    here->best = start_all_node_picker(&here->as.all_node, moves);
}

/* Probes the board, and lists its moves. */
static void enter_board(prover *self, stack_entry *here)
{
    const proof_question *at = &here->at;
    INVARIANT((at->target + stones_of(at->board)) % self->sources.value_step == 0);
    here->picker = PICKER_NONE;
    here->best = BELOW_ANY_VALUE;

    /* The probe also settles a finished game. The root is not probed, as it must name a move. */
    if (at->parent) {
        const bounds known = probe(&self->sources, at->board);
        if (settles(known, at->target)) {
            here->best = settling_bound(known, at->target);
            return;
        }
    }
    if (suits_all_node_picker(self, at)) {
        if (kalah_list_all_node_moves(self, at, &here->as.all_node.own))
            start_all_node(self, here, &here->as.all_node.own);
    } else if (may_search(self, at)) {
        here->picker = PICKER_ORDERED;
        here->nodes_before = nodes_counted(&self->counter);
        here->best = kalah_start_ordered_picker(self, at, &here->as.ordered);
    }
}

/* The next move to search. There is none after a cutoff, or once the search must stop. */
static inline picked_move pick_move(prover *self, stack_entry *here)
{
    if (here->picker == PICKER_NONE || here->best >= here->at.target || is_unwinding(self))
        return NO_MOVE;
    return here->picker == PICKER_ALL_NODE
               ? kalah_pick_all_node_move(self, &here->at, &here->as.all_node, &here->best)
               : kalah_pick_ordered_move(self, &here->at, &here->as.ordered);
}

/* Takes the bound of the move that was picked last, for the player who made it. */
static inline void take_bound(prover *self, stack_entry *here, int bound)
{
    if (here->picker == PICKER_ORDERED)
        kalah_finish_ordered_move(self, &here->at, &here->as.ordered);
    else if (must_search_again(&here->as.all_node, bound >= here->at.target))
        return;
    here->best = bound > here->best ? bound : here->best;
}

/* Stores the board's bound, and returns it. An unfinished board stores nothing. */
static inline int leave_board(prover *self, const stack_entry *here)
{
    const proof_question *at = &here->at;
    if (is_unwinding(self))
        return unwind(self, at);
    INVARIANT(is_possible_value(at->board, here->best, self->sources.value_step));
    if (here->picker != PICKER_NONE)
        store_proof(self->sources.proofs, at->board, here->best, here->best >= at->target,
                    nodes_counted(&self->counter) - here->nodes_before);
    return here->best;
}

static stack_entry *stack_of(const prover *self)
{
    return (void *)self->tables->frames[self->counter.thread].solver;
}

int kalah_prove_board(prover *self, proof_question top)
{
    stack_entry *const root = stack_of(self), *here = root;
    root->at = top;
    enter_board(self, root);
    for (;;) {
        const picked_move move = pick_move(self, here);
        if (move.child) { /* the recursive call */
            here[1].at = question_after(self->variant, &here->at, move.child, move.over_target);
            here++;
            if (move.listed)
                start_all_node(self, here, move.listed);
            else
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

/* One proof, as its threads share it. Each searches from the root: see prover.h. */
typedef struct shared_proof {
    prover model; /* each thread starts from a copy */
    proof_question root;
    int finished; /* how many threads have the answer. The first writes it to `found` */
    proof_result found;
} shared_proof;

static void prove_root(void *context, int thread)
{
    shared_proof *proof = context;
    prover self = proof->model;
    self.counter.thread = thread;
    const int bound = kalah_prove_board(&self, proof->root);
    if (!is_unwinding(&self) && SHARED_ADD(proof->finished, 1) == 1)
        proof->found = (proof_result){bound, stack_of(&self)->as.ordered.last_pit};
    kalah_counter_close(&self.counter);
}

bool kalah_prove(search_context *search, budget allowed, int threads, const node *board, int target,
                 proof_result *found)
{
    INVARIANT(stones_of(board) > 0 && search->tables->proofs.bits >= TT_MIN_BITS);
    shared_proof proof = {.model = new_prover(search->tables, allowed),
                          .root = {.board = board, .target = target}};
    proof.model.threads = threads;
    proof.model.finished = &proof.finished;
    proof.model.has_score_table = search->has_score_table;
    kalah_run_threads(threads, prove_root, &proof);
    *found = proof.found;
    return proof.finished > 0;
}
