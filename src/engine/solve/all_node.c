/* all_node.h gives the method. A board goes through three steps: list_moves(), probe_moves() and
 * search_moves(). To hide the waits for memory, all the open children of a board are listed, which
 * prefetches their probes, before the first is probed. */
#include "all_node.h"

/* The `over_target` assumed of a move that its reply did not refute, in eighths. It is positive,
 * because such a move often does reach the target. */
#define UNREFUTED_OVER_TARGET 15

/* A board, its question, and its moves. */
typedef struct all_node {
    uint64_t own, other, key;
    int stones, target, move_count;
    replied_moves moves;
    union {
        cell cell;    /* if the move is `in_table` */
        uint64_t key; /* if it is `above_table` */
    } after[PACKED_PITS];
} all_node;

/* Each depth has room for the children of one board. */
typedef all_node all_node_frame[PACKED_PITS];
FRAMES_FIT(all_node_frame, MOST_ALL_NODE_DEPTH, all_node);

typedef struct all_node_search {
    prover *prover;
    const proof_question *top; /* where the general search came in */
    board_prover *prove_board;
    all_node_frame *frames;
} all_node_search;

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Takes the last move out of a set of them. Pits near the kalah are the likeliest cutoffs. */
static inline int take_move(unsigned *moves)
{
    const unsigned move = highest_bit(*moves);
    *moves ^= 1U << move;
    return (int)move;
}

static inline int row_stones_after(const replied_moves *moves, int side, int move)
{
    return moves->sums[side][move][PACKED_PITS - 1];
}

static inline int stones_after(const replied_moves *moves, int move)
{
    return row_stones_after(moves, 0, move) + row_stones_after(moves, 1, move);
}

static inline int net_gain(const replied_moves *moves, int move)
{
    return moves->gain[move][0] - moves->loss[move][0];
}

/* Makes the moves and their replies, and prefetches their probes. */
static void list_moves(prover *self, all_node *board)
{
    const game_variant *variant = self->variant;
    replied_moves *moves = &board->moves;
    const proof_distance distance = distance_of(self, board->stones, board->target);
    board->move_count = self->tables->reply_to_moves(&self->tables->replies, board->own,
                                                     board->other, distance, moves);
    self->counter.credit -= board->move_count;
    for (unsigned left = moves->in_table; left;) {
        const int move = take_move(&left);
        board->after[move].cell =
            cell_at(self->sources.endgames, row_stones_after(moves, 0, move),
                    row_stones_after(moves, 1, move), rank_of_sums(variant, moves->sums[0][move]),
                    rank_of_sums(variant, moves->sums[1][move]));
        PREFETCH(board->after[move].cell.byte);
    }
    for (unsigned left = moves->above_table; left;) {
        const int move = take_move(&left);
        board->after[move].key = key_of_ranks(rank_of_sums(variant, moves->sums[0][move]),
                                              rank_of_sums(variant, moves->sums[1][move]));
        PREFETCH(tt_address(self->sources.proofs, board->after[move].key));
    }
}

/* The bound of a move against every reply, by the general search. */
static int prove_move(const all_node_search *search, const all_node *board, int move)
{
    const game_variant *variant = search->prover->variant;
    const int index = board->moves.index[move][0];
    node child;
    place_child(&child, sow_packed(variant, board->own, board->other, index), index);
    child.key = packed_key(variant, &child);
    proof_question question = question_after(variant, search->top, &child, UNREFUTED_OVER_TARGET);
    question.target = child_target(variant, &child, board->target); /* not the top's */
    return move_value(&child, search->prove_board(search->prover, question));
}

/* Takes the bound of a move with its reply. One that reaches the target shows nothing, since the
 * opponent may have a better reply. So that move is searched again, against all. */
static inline int checked_bound(const all_node_search *search, const all_node *board, int move,
                                int bound)
{
    return bound >= board->target && board->moves.replied[move][0] ? prove_move(search, board, move)
                                                                   : bound;
}

/* For a move of the `unusual` kind. Nearly all of those end the game, or their replies do. */
static int bound_of_unusual_move(const all_node_search *search, const all_node *board, int move)
{
    const replied_moves *moves = &board->moves;
    const bool same_mover = moves->same_mover[move][0];
    const sown_rows after =
        sweep_if_over(search->prover->variant,
                      (sown_rows){moves->row[!same_mover][move], moves->row[same_mover][move],
                                  net_gain(moves, move), same_mover});
    return is_in_play(after) ? prove_move(search, board, move)
                             : checked_bound(search, board, move, after.gain);
}

static inline bool must_stop(const all_node_search *search, const all_node *board, int best)
{
    return best >= board->target || is_unwinding(search->prover);
}

static inline void list_child(prover *self, const all_node *board, int move, all_node *child)
{
    child->own = board->moves.row[0][move];
    child->other = board->moves.row[1][move];
    child->key = board->after[move].key;
    child->stones = stones_after(&board->moves, move);
    child->target = board->target - net_gain(&board->moves, move);
    list_moves(self, child);
}

/* The best bound of the moves that a probe settles, or of one that proves to be a cutoff. `*open`
 * gets the others. */
static inline int probe_moves(const all_node_search *search, const all_node *board, unsigned *open)
{
    const probe_sources *sources = &search->prover->sources;
    const replied_moves *moves = &board->moves;
    const int target = board->target;
    /* The mover gets at most the stones that a reply did not bank. */
    int best = board->stones - 2 * moves->least_refuting_loss;
    unsigned unsettled = 0, unrefuted = 0;
    for (unsigned left = moves->in_table; left;) {
        const int move = take_move(&left);
        const bounds value =
            bounds_in_cell(sources, board->after[move].cell, stones_after(moves, move));
        const int bound =
            net_gain(moves, move) + (moves->same_mover[move][0] ? value.lower : -value.lower);
        if (bound < target && !is_open(value))
            best = larger(best, bound);
        else if (moves->replied[move][0] || is_open(value)) /* open if a file is damaged */
            unrefuted |= 1U << move;
        else
            return bound;
    }
    for (unsigned left = moves->above_table; left;) {
        const int move = take_move(&left), gain = net_gain(moves, move);
        const bounds known =
            bounds_in(tt_probe(sources->proofs, board->after[move].key), stones_after(moves, move));
        if (gain + known.lower < target) { /* no branch in here, since it could not be predicted */
            const bool stays_open = gain + known.upper >= target;
            unsettled |= (unsigned)stays_open << move;
            best = larger(best, stays_open ? best : gain + known.upper);
        } else if (moves->replied[move][0]) {
            unrefuted |= 1U << move;
        } else {
            return gain + known.lower;
        }
    }
    if (search->prover->all_node_depth == MOST_ALL_NODE_DEPTH) { /* no room for children */
        unrefuted |= unsettled;
        unsettled = 0;
    }
    for (unsigned left = moves->unusual; left && !must_stop(search, board, best);)
        best = larger(best, bound_of_unusual_move(search, board, take_move(&left)));
    while (unrefuted && !must_stop(search, board, best))
        best = larger(best, prove_move(search, board, take_move(&unrefuted)));
    *open = unsettled;
    return best;
}

static int prove_listed(const all_node_search *search, const all_node *board);

/* Searches the moves that their probes left open, and returns the new best bound. */
static inline int search_moves(const all_node_search *search, const all_node *board, unsigned open,
                               int best)
{
    prover *self = search->prover;
    all_node *const children = search->frames[self->all_node_depth];
    int count = 0, move_of[PACKED_PITS];
    for (; open; count++) {
        move_of[count] = take_move(&open);
        list_child(self, board, move_of[count], &children[count]);
    }

    self->all_node_depth++;
    move_iterator moves = iterate_moves(marks_for(self, board->stones), count);
    for (int i; !must_stop(search, board, best) && (i = next_move(&moves)) >= 0;) {
        if (!enter_move(&moves, i, children[i].key))
            continue; /* deferred; when it is retried, its children will be in the table */
        const int bound = net_gain(&board->moves, move_of[i]) + prove_listed(search, &children[i]);
        if (!is_unwinding(self))
            best = larger(best, checked_bound(search, board, move_of[i], bound));
        leave_move(&moves, children[i].key);
    }
    self->all_node_depth--;
    return best;
}

/* The bound of a board whose moves are listed. */
static int prove_listed(const all_node_search *search, const all_node *board)
{
    prover *self = search->prover;
    const uint64_t nodes_before = nodes_counted(&self->counter);
    unsigned open = 0;
    int best = probe_moves(search, board, &open);
    if (open && !must_stop(search, board, best) && may_search(self, search->top))
        best = search_moves(search, board, open, best);
    if (!is_unwinding(self))
        store_bound(self->sources.proofs, board->key, board->stones, best, best >= board->target,
                    nodes_counted(&self->counter) - nodes_before + board->move_count);
    return best;
}

int kalah_prove_all_node(prover *self, const proof_question *top, board_prover *prove_board)
{
    const all_node_search search = {self, top, prove_board,
                                    (void *)self->tables->frames[self->counter.thread].all_node};
    if (!may_search(self, top))
        return BELOW_ANY_VALUE;
    all_node *board = search.frames[self->all_node_depth++];
    board->own = top->board->board.row[0];
    board->other = top->board->board.row[1];
    board->key = top->board->key;
    board->stones = stones_of(top->board);
    board->target = top->target;
    list_moves(self, board);
    const int bound = prove_listed(&search, board);
    self->all_node_depth--;
    return bound;
}
