/* One thread's walk of a strategy, depth first, which writes its symbols. With recursion it would
 * be:
 *
 *     write(board):
 *         while the prover is to move: write its move, and make it
 *         unless the board is a leaf, or known:                          kalah_walk_to_branch()
 *             write "every move"                                         kalah_walk_branch()
 *             for each of the opponent's moves: write(the board after it)
 *
 * A branch is such a board, where every move must be answered. The walk keeps its own stack, since
 * a line may be too deep for the caller's, and since claim.c must be able to pause it. */
#ifndef KALAH_ENGINE_CERTIFICATE_WALK_H
#define KALAH_ENGINE_CERTIFICATE_WALK_H

#include "pick_proved.h"

/* The most symbols that the calls below write before they return, or check for room. */
#define MOST_SYMBOLS_PER_STEP (KALAH_MAX_LINE + 1)

/* A branch that is being walked. */
typedef struct walk_frame {
    strategy_board at;
    int count, left; /* of its moves. The next is number `left - 1`, from pit 1 */
    bool becomes_known, has_replies;
    int endgame_stones; /* the checker's when the replies were made; it may have grown since */
    uint64_t nodes_before;
    union {
        struct {
            replied_moves moves;
            uint64_t key[PACKED_PITS]; /* after the reply, unless that is secured or unusual */
        } replied;
        node children[KALAH_MAX_PITS]; /* without replies */
    } with;
} walk_frame;

typedef struct strategy_walk {
    proved_picker picker;
    uint8_t *symbols;           /* where the next goes. Here each has a byte */
    const uint8_t *symbols_end; /* the walk pauses once it has passed this */
    uint64_t made_known;        /* a count of boards */

    bool has_branch; /* the walk stands at `branch`, and has written nothing for it yet */
    strategy_board branch;
    int depth;
    walk_frame frames[KALAH_MAX_LINE];
} strategy_walk;

/* Starts at a board, and writes as far as its first branch, if it has one. */
void kalah_walk_from(strategy_walk *walk, const strategy_board *root);

/* Writes on to the next branch. False if there is none, if the walk must pause, or if the call has
 * failed. The caller must then enter the branch, or write it in some other way and clear
 * `has_branch`. */
bool kalah_walk_to_branch(strategy_walk *walk);

/* Enters the branch that the walk stands at. */
void kalah_walk_branch(strategy_walk *walk);

static inline bool is_unfinished(const strategy_walk *walk)
{
    return (walk->has_branch || walk->depth) && !is_unwinding(&walk->picker.solver);
}

#endif
