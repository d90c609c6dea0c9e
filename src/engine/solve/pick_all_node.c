/* pick_all_node.h gives the method. To hide the waits for memory, the picker works one child ahead:
 * it lists the next child's moves, and prefetches their probes, before it gives out this child. */
#include "pick_all_node.h"

/* The `over_target` assumed of a move that its reply did not refute, in eighths. It is positive,
 * because such a move often does reach the target. */
#define UNREFUTED_OVER_TARGET 15

/* The index of the pit that the policy scores highest, for a player who has `to_bank` stones yet to
 * bank. A move that ends the game is chosen first if it banks those, and otherwise last. */
static inline int policy_choice(const prover *self, uint64_t own, uint64_t other, int to_bank,
                                int *nodes)
{
    const game_variant *variant = self->variant;
    const int stones = (int)row_stones(own + other);
    const proof_distance to_go = {stones - self->sources.endgame_stones, to_bank};
    int most = INT_MIN, chosen = 0;
    for (uint64_t pits = filled_pits(own); pits; ++*nodes) {
        int index = take_last_pit(&pits);
        sown_rows after = sow_packed(variant, own, other, index);
        int score = is_in_play(after)
                        ? policy_score(&self->tables->policy, variant, to_go, after, index)
                    : stones + after.gain >= 2 * to_bank ? INT_MAX
                                                         : INT_MIN + 1;
        chosen = score > most ? index : chosen;
        most = score > most ? score : most;
    }
    return chosen;
}

/* The opponent's reply: any extra turn, nearest the kalah first, and otherwise the policy's pit. It
 * ends with the turn, or once it has banked `to_bank` stones. Its gain is that of all its moves. */
static inline sown_rows policy_reply(const prover *self, uint64_t own, uint64_t other, int to_bank,
                                     int *nodes)
{
    sown_rows now = {own, other, 0, true};
    while (now.extra_turn && now.gain < to_bank) {
        const int gained = now.gain;
        uint64_t pits = extra_turn_pits(self->variant, now.own);
        *nodes += pits != 0;
        now = sow_packed(self->variant, now.own, now.other,
                         pits ? take_last_pit(&pits)
                              : policy_choice(self, now.own, now.other, to_bank - gained, nodes));
        now.gain += gained;
    }
    return now;
}

bool kalah_list_all_node_moves(prover *self, const proof_question *here, all_node_moves *moves)
{
    if (!may_search(self, here))
        return false;
    const game_variant *variant = self->variant;
    const uint64_t own = here->board->board.row[0], other = here->board->board.row[1];
    const int stones = stones_of(here->board);
    /* If the opponent banks this many, even all the other stones leave the mover below the target.
     */
    const int refuting_gain = (stones - here->target) / 2 + 1;
    const void *address[PACKED_PITS];
    int count = 0, best = BELOW_ANY_VALUE, nodes = 0;
    unsigned replied = 0;
    for (uint64_t pits = filled_pits(own); pits; nodes++) {
        int index = take_last_pit(&pits);
        sown_rows after = sow_packed(variant, own, other, index);
        /* A reply is needed if the turn passes, unless the endgame table has the exact value. */
        if (!after.extra_turn && is_in_play(after) &&
            stones - after.gain > self->sources.endgame_stones) {
            sown_rows reply = policy_reply(self, after.other, after.own, refuting_gain, &nodes);
            if (is_in_play(reply) && reply.gain >= refuting_gain) {
                int upper = stones - 2 * reply.gain;
                best = upper > best ? upper : best;
                continue;
            }
            after = (sown_rows){reply.other, reply.own, after.gain - reply.gain, true};
            replied |= 1U << count;
        }
        node *child = &moves->child[count];
        place_child(child, after, index);
        child->key = packed_key(variant, child);
        address[count++] = probe_address(&self->sources, child);
    }
    /* All together, since a prefetch that misses the TLB holds up the instructions after it. */
    for (int i = 0; i < count; i++)
        PREFETCH(address[i]);
    self->counter.credit -= nodes < MOST_NODES_PER_BOARD ? nodes : MOST_NODES_PER_BOARD;
    moves->count = count;
    moves->best = best;
    moves->replied = replied;
    return true;
}

/* The pit of a child that includes a reply; 0 for any other. */
static inline int pit_if_replied(const all_node_moves *moves, int index)
{
    return moves->replied >> index & 1 ? moves->child[index].pit : 0;
}

/* Probes the children that are left, and lists those that stay open. It stops early at a child that
 * reaches the target: that is a cutoff, or if it includes a reply, a move to retry. Returns the new
 * best bound. */
static inline int probe_children(prover *self, int target, all_node_picker *picker, int best)
{
    const all_node_moves *moves = picker->moves;
    int open_count = picker->open_count, i = picker->probed;
    for (; i < moves->count; i++) {
        const bounds known = move_bounds(&moves->child[i], probe(&self->sources, &moves->child[i]));
        if (known.lower >= target) {
            picker->retry_pit = pit_if_replied(moves, i++);
            best = picker->retry_pit ? best : known.lower;
            break;
        }
        /* Written without branches, because they could not be predicted. */
        const bool stays_open = known.upper >= target;
        picker->open[open_count] = i;
        open_count += stays_open;
        best = !stays_open && known.upper > best ? known.upper : best;
    }
    picker->open_count = open_count;
    picker->probed = i;
    return best;
}

static picked_move pick_without_reply(const prover *self, const proof_question *here,
                                      all_node_picker *picker)
{
    const uint64_t *row = here->board->board.row;
    const int index = picker->retry_pit - 1;
    place_child(&picker->retried, sow_packed(self->variant, row[0], row[1], index), index);
    picker->retried.key = packed_key(self->variant, &picker->retried);
    picker->replied_pit = picker->retry_pit = 0;
    return (picked_move){&picker->retried, UNREFUTED_OVER_TARGET, NULL};
}

/* Lists the moves of the child `open[place]`. The same player moves there (unless a damaged endgame
 * file left it open), so it is taken to be an all-node too. False if the search must unwind
 * instead. */
static inline bool list_ahead(prover *self, const proof_question *here, all_node_picker *picker,
                              int place)
{
    const node *child = &picker->moves->child[picker->open[place]];
    const proof_question next = question_after(self->variant, here, child, here->over_target);
    return kalah_list_all_node_moves(self, &next, &picker->ahead[place & 1]);
}

picked_move kalah_pick_all_node_move(prover *self, const proof_question *here,
                                     all_node_picker *picker, int *best)
{
    if (!picker->retry_pit && picker->probed < picker->moves->count)
        *best = probe_children(self, here->target, picker, *best);
    if (picker->retry_pit)
        return pick_without_reply(self, here, picker);
    if (*best >= here->target || picker->picked == picker->open_count)
        return NO_MOVE;

    const int place = picker->picked++;
    if (place == 0 && !list_ahead(self, here, picker, 0))
        return NO_MOVE;
    if (place + 1 < picker->open_count && !list_ahead(self, here, picker, place + 1))
        return NO_MOVE;
    picker->replied_pit = pit_if_replied(picker->moves, picker->open[place]);
    return (picked_move){&picker->moves->child[picker->open[place]], here->over_target,
                         &picker->ahead[place & 1]};
}
