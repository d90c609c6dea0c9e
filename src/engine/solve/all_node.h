/* The search of expected all-nodes: boards where every move is likely to fall short of the target.
 * It also gets nearly every board just above the endgame table, where a wrong guess is cheap. A
 * proof spends most of its time here.
 *
 * All the moves must be searched, so their order matters little. And almost any reply will refute
 * one. So each move is answered at once with a whole turn (kernels/replies.h), and the search goes
 * on from the board after that reply, where the same player usually moves again. The opponent's
 * boards in between are never probed or stored, which saves their cache misses.
 *
 * Why that is sound: the opponent could play that reply, or a better one. So the move is worth at
 * most what the board after the reply gives. If that is below the target, it is a true upper bound
 * on the move. If not, it shows nothing, and the move goes back to the general search (prove.h),
 * which tries it against every reply. */
#ifndef KALAH_ENGINE_SOLVE_ALL_NODE_H
#define KALAH_ENGINE_SOLVE_ALL_NODE_H

#include "prover.h"

/* In stones above the endgame table. From here up, a search under a poor reply costs more than
 * choosing the reply with care. */
#define ALL_NODE_STONE_LIMIT 19

/* A board counts as an all-node if its `over_target` is below a threshold, in eighths. Next to the
 * endgame table a wrong guess is cheap, so the threshold starts high, and falls by so much for each
 * stone above the table. These were tuned on random starts. */
#define ALL_NODE_THRESHOLD 70
#define ALL_NODE_FALL_PER_STONE 10
#define SLOW_ALL_NODE_THRESHOLD 50 /* where the rules bank slowly */
#define SLOW_ALL_NODE_FALL_PER_STONE 24

/* Under relay sowing a reply is good only if it has few stones to bank. */
#define RELAY_MOST_TO_BANK 5

/* All-nodes are searched by recursion on the thread's stack, so their depth has a limit. */
#define MOST_ALL_NODE_DEPTH 32

/* For a target that the board could reach. If the opponent banks `to_bank` of its stones, even all
 * the others leave the mover below the target. */
static inline proof_distance distance_of(const prover *self, int stones, int target)
{
    return (proof_distance){.stones_above_table = stones - self->sources.endgame_stones,
                            .to_bank = (stones - target) / 2 + 1};
}

static inline bool is_expected_all_node(const rule_set *rule, proof_distance distance,
                                        eighths over_target)
{
    if (has_relay(rule))
        return distance.to_bank <= RELAY_MOST_TO_BANK && over_target < 0;
    const int above = distance.stones_above_table;
    const eighths threshold = banks_slowly(rule)
                                  ? SLOW_ALL_NODE_THRESHOLD - SLOW_ALL_NODE_FALL_PER_STONE * above
                                  : ALL_NODE_THRESHOLD - ALL_NODE_FALL_PER_STONE * above;
    return above < ALL_NODE_STONE_LIMIT && over_target < threshold;
}

/* For a question that a probe left open. This search needs packed boards with exact keys. It is not
 * used at the root, since it cannot name a best move. */
static inline bool suits_all_node_search(const prover *self, const proof_question *here)
{
    const int stones = stones_of(here->board);
    const proof_distance distance = distance_of(self, stones, here->target);
    return self->variant->packed && stones <= self->variant->key_stones && here->parent &&
           distance.stones_above_table > 0 && self->all_node_depth < MOST_ALL_NODE_DEPTH &&
           is_expected_all_node(&self->variant->rule, distance, here->over_target);
}

/* The general search. */
typedef int board_prover(prover *self, proof_question question);

/* Returns the board's bound, and stores it, as prove.h says. If the search is then unwinding, the
 * bound means nothing. */
int kalah_prove_all_node(prover *self, const proof_question *top, board_prover *prove_board);

#endif
