/* The move picker for expected all-nodes: boards where every move is likely to fall short of the
 * target. It also gets nearly every board just above the endgame table, where a wrong guess is
 * cheap. A proof spends most of its time here, mostly waiting for memory.
 *
 * All the moves must be searched, so their order does not matter. And almost any reply will refute
 * one. So each move is answered at once with a whole turn from the reply policy (eval/policy.h),
 * and the search goes on from the board after that reply, where the same player moves again. The
 * opponent's boards in between are never probed or stored, which saves their cache misses.
 *
 * Why that is sound: the opponent could play that reply, or a better one. So the move is worth at
 * most what the board after the reply gives. If that is below the target, it is a true upper bound
 * on the move. If not, it shows nothing, and the move is searched again without the reply. */
#ifndef KALAH_ENGINE_SOLVE_PICK_ALL_NODE_H
#define KALAH_ENGINE_SOLVE_PICK_ALL_NODE_H

#include "prover.h"

/* In stones above the endgame table. From here up, a search under a poor reply costs more than
 * choosing the reply with care. */
#define ALL_NODE_STONE_LIMIT 19

/* A board counts as an all-node if its `over_target` is below a threshold, in eighths. Next to the
 * endgame table a wrong guess is cheap, so the threshold starts high, and falls by so much for each
 * stone above the table. These were tuned on random starts. */
#define ALL_NODE_THRESHOLD 75
#define ALL_NODE_FALL_PER_STONE 15
#define SLOW_ALL_NODE_THRESHOLD 50 /* where the rules bank slowly */
#define SLOW_ALL_NODE_FALL_PER_STONE 26

static inline bool is_expected_all_node(const rule_set *rule, int stones_above, eighths over_target)
{
    const eighths threshold =
        banks_slowly(rule) ? SLOW_ALL_NODE_THRESHOLD - SLOW_ALL_NODE_FALL_PER_STONE * stones_above
                           : ALL_NODE_THRESHOLD - ALL_NODE_FALL_PER_STONE * stones_above;
    return stones_above < ALL_NODE_STONE_LIMIT && over_target < threshold;
}

/* This picker needs packed boards. It is not used at the root, since it cannot name a best move. */
static inline bool suits_all_node_picker(const prover *self, const proof_question *here)
{
    return self->variant->packed && here->parent &&
           is_expected_all_node(&self->variant->rule, stones_above_table(self, here->board),
                                here->over_target);
}

/* A board's moves. A move and its reply stand as one child, with `extra_turn` set because the same
 * player is to move, and with the reply's gain taken off the move's. */
typedef struct all_node_moves {
    int count;
    int best;         /* the best upper bound of the moves that their replies refuted outright */
    unsigned replied; /* a bit for each child that includes a reply */
    node child[PACKED_PITS];
} all_node_moves;

typedef struct all_node_picker {
    const all_node_moves *moves;
    int probed;            /* how many of them */
    int open[PACKED_PITS]; /* the indexes of those that their probes left open */
    int open_count, picked;
    int replied_pit; /* the move being searched, if its child includes a reply; or 0 */
    int retry_pit;   /* a move that its reply did not refute, to be picked next; or 0 */

    /* Storage. */
    all_node_moves own;      /* for `moves`, unless the parent's picker listed them */
    all_node_moves ahead[2]; /* the moves of the child being searched, and of the next child */
    node retried;            /* the child of `retry_pit`, without a reply */
} all_node_picker;

/* Makes the moves and their replies, and prefetches their probes. False if the search must unwind
 * instead. */
bool kalah_list_all_node_moves(prover *self, const proof_question *here, all_node_moves *moves);

/* Returns the best bound of the moves that need no search. */
static inline int start_all_node_picker(all_node_picker *picker, const all_node_moves *moves)
{
    picker->moves = moves;
    picker->probed = picker->open_count = picker->picked = 0;
    picker->replied_pit = picker->retry_pit = 0;
    return moves->best;
}

/* Raises `*best` by the moves that a probe settles. There is no move if that is a cutoff. */
picked_move kalah_pick_all_node_move(prover *self, const proof_question *here,
                                     all_node_picker *picker, int *best);

/* Call this when the picked move has been searched. True if its bound shows nothing, because it
 * reached the target only against the policy's reply. That move is then picked again. */
static inline bool must_search_again(all_node_picker *picker, bool reached_target)
{
    picker->retry_pit = reached_target ? picker->replied_pit : 0;
    return picker->retry_pit != 0;
}

#endif
