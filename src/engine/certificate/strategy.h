/* The boards of a strategy (docs/formats.md), and which of them the checker will know already. The
 * prover is the side that a strategy belongs to. */
#ifndef KALAH_ENGINE_CERTIFICATE_STRATEGY_H
#define KALAH_ENGINE_CERTIFICATE_STRATEGY_H

#include "../search/context.h"

/* The prover is either the board's mover, whose value reaches the target; or the other side, and
 * then the value falls short of it. */
typedef struct strategy_board {
    node board;
    int target, ply;
    bool prover_moves;
} strategy_board;

/* Where the two strategies of a claim start, for its bounds on the root's value. */
static inline strategy_board root_of_mover(const search_context *search, bounds value)
{
    return (strategy_board){search->root, value.lower, 0, true};
}

static inline strategy_board root_of_other(const search_context *search, bounds value)
{
    return (strategy_board){search->root, value.upper + search->tables->variant.rule.value_step, 0,
                            false};
}

static inline strategy_board board_after(const game_variant *variant, const strategy_board *here,
                                         const node *child)
{
    return (strategy_board){*child, child_target(variant, child, here->target), here->ply + 1,
                            here->prover_moves == child->extra_turn};
}

static inline bool proves(bounds value, const strategy_board *here)
{
    return here->prover_moves ? value.lower >= here->target : value.upper < here->target;
}

/* Whether the prover has banked enough to lose every stone that is left. */
static inline bool is_secured(const strategy_board *here)
{
    const int stones = stones_of(&here->board);
    return proves((bounds){-stones, stones}, here);
}

/* What the checker will know at one place in the file.
 *
 * Threads write pieces of a strategy out of order (claim.c), but a board may be cited only after
 * its proof. So an entry of the table holds an upper bound as in proof_entry.h, and in place of the
 * lower bound the number of the piece that proved it. Those numbers wrap round, so a few old
 * entries look too new, and are proved again. */
typedef struct checker_knowledge {
    int endgame_stones; /* it works out boards with no more stones by itself */
    const transposition_table *boards;
    unsigned piece;
    unsigned later_pieces; /* how many after that one may have entries */
} checker_knowledge;

/* Whether the checker verifies a board without reading a symbol. */
static inline bool is_leaf(const checker_knowledge *checker, const strategy_board *here)
{
    return stones_of(&here->board) <= checker->endgame_stones || is_secured(here);
}

/* For a board that has its key, and is not secured. */
static inline bool is_known(const checker_knowledge *checker, const strategy_board *here)
{
    if (here->prover_moves || !has_exact_key(&here->board))
        return false;
    const uint32_t data = tt_probe(checker->boards, here->board.key);
    const unsigned pieces_ahead = ((data >> BOUND_BITS) - checker->piece) & BOUND_MASK;
    return bounds_in(data, stones_of(&here->board)).upper < here->target &&
           (pieces_ahead == 0 || pieces_ahead > checker->later_pieces);
}

/* For a board with an exact key, where the opponent is to move. Its proof took `moves`. */
static inline void make_known(const checker_knowledge *checker, const strategy_board *here,
                              int value_step, uint64_t moves)
{
    const int stones = stones_of(&here->board);
    const uint32_t upper = data_of((bounds){-stones, here->target - value_step}, stones);
    tt_store(checker->boards, here->board.key, highest_bit(moves | 1),
             (checker->piece & BOUND_MASK) << BOUND_BITS | upper);
}

#endif
