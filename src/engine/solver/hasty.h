/* Hasty replies: a way to refute moves without probing for them.
 *
 * Most of a proof is all-nodes, where every move must be shown to fail low, and there almost any
 * reply will do. So each move is answered at once by rule of thumb, and the search goes on from the
 * board after that reply, with the same player to move. That spares the cache misses of a whole
 * ply.
 *
 * This cannot make a proof wrong. The opponent could play that reply, so the board after it bounds
 * the move from above. If that bound does not refute the move, prove.c searches it properly. */
#ifndef KALAH_ENGINE_SOLVER_HASTY_H
#define KALAH_ENGINE_SOLVER_HASTY_H

#include "order.h"

#include <limits.h>

#define HASTY_HEIGHT 12    /* from here up, a wasted reply would cost too much */
#define TRUSTING_HEIGHT 10 /* below, the last estimate on the way down is good enough */

/* The surplus by which is_expected_all_node() judges. */
static inline int likely_surplus(const prover *self, const frame *here)
{
    int height = height_above_table(self, here->board);
    if (height >= TRUSTING_HEIGHT && height < HASTY_HEIGHT && here->surplus < -2 * STONE)
        return surplus_over(self, here->target,
                            kalah_evaluate_board(self->eval, here->board).score);
    return here->surplus;
}

/* Whether every move is likely to fail low. Near the endgame table a wrong guess is cheap, so close
 * boards count too. The root never does, as it must name a move.
 */
static inline bool is_expected_all_node(const prover *self, const frame *here, int surplus)
{
    int height = height_above_table(self, here->board);
    return self->shape->packed && height < HASTY_HEIGHT && here->parent &&
           surplus < 4 * STONE - height * STONE * 3 / 4;
}

static inline int easiest_pit(const geometry *shape, uint64_t own, uint64_t other, int *nodes)
{
    int most = INT_MIN, chosen = 0;
    for (uint64_t pits = filled_pits(own); pits; ++*nodes) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        int ease = ease_of(shape, after.own, after.other, after.gain, pit);
        chosen = ease > most ? pit : chosen;
        most = ease > most ? ease : most;
    }
    return chosen;
}

/* The turn that a player far ahead makes without thought: every extra turn, then the easiest move.
 * It is cut short once it has gained `enough`. The result's gain is the whole turn's. */
static inline sown_rows hasty_reply(const geometry *shape, uint64_t own, uint64_t other, int enough,
                                    int *nodes)
{
    sown_rows now = {own, other, 0, true};
    while (now.extra_turn && now.gain < enough) {
        int gained = now.gain;
        uint64_t pits = extra_turn_pits(shape, now.own);
        *nodes += pits != 0;
        now =
            sow_packed(shape, now.own, now.other,
                       pits ? take_last_pit(&pits) : easiest_pit(shape, now.own, now.other, nodes));
        now.gain += gained;
    }
    return now;
}

/* In no special order, since every move is expected to fail. */
static inline void list_with_hasty_replies(prover *self, const frame *here, int surplus,
                                           move_list *moves)
{
    const geometry *shape = self->shape;
    const uint64_t own = here->board->board.row[0], other = here->board->board.row[1];
    const int stones = stones_of(here->board);
    /* If the opponent gains this much, all the rest would leave the mover below the target. */
    const int enough = (stones - here->target) / 2 + 1;
    int count = 0, best = BELOW_ANY_VALUE, nodes = 0;
    for (uint64_t pits = filled_pits(own); pits; nodes++) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        bool hasty = !after.extra_turn && is_in_play(after) &&
                     stones - after.gain > self->known.endgame_stones;
        if (hasty) {
            sown_rows reply = hasty_reply(shape, after.other, after.own, enough, &nodes);
            if (is_in_play(reply) && reply.gain >= enough) {
                int most = stones - 2 * reply.gain;
                best = most > best ? most : best;
                continue;
            }
            /* The move and its reply stand as one move that earns an extra turn. */
            after = (sown_rows){reply.other, reply.own, after.gain - reply.gain, true};
        }
        node *child = &moves->children[count];
        place_child(child, after, pit);
        child->key = packed_key(shape, child);
        PREFETCH(probe_address(&self->known, child));
        moves->open[count++] = (candidate){.child = child, .surplus = surplus, .hasty = hasty};
    }
    self->meter.credit -= nodes;
    moves->count = count;
    moves->best = best;
}

/* The board after a candidate's move alone. */
static inline node without_hasty_reply(const prover *self, const frame *here, const candidate *move)
{
    const uint64_t *row = here->board->board.row;
    const int pit = move->child->pit - 1;
    node child;
    place_child(&child, sow_packed(self->shape, row[0], row[1], pit), pit);
    child.key = packed_key(self->shape, &child);
    return child;
}

#endif
