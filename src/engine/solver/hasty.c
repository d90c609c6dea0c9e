/* The search of expected all-nodes, which is most of a proof's time. It is software-pipelined: one
 * move's board is listed, and its probes sent to memory, before the board of the move before it is
 * searched. */
#include "hasty.h"

#include "parallel.h"

/* What is expected of a move that its hasty reply did not refute. */
#define UNREFUTED_SURPLUS 15

/* A board's moves, each with its hasty reply if it needs one. The pair then stands as one move that
 * earns an extra turn, so any child that a probe does not settle has the same player to move. */
typedef struct hasty_list {
    int count;
    int best;         /* the best bound of the moves that are left out, whose replies won at once */
    unsigned replied; /* a bit for each child that lies beyond a reply */
    node child[PACKED_PITS];
} hasty_list;

/* A move that ends the game comes first if it gains enough, and otherwise last. */
static inline int easiest_pit(const prover *self, uint64_t own, uint64_t other, int need,
                              int *nodes)
{
    const geometry *shape = self->shape;
    const int stones = (int)row_stones(own + other);
    const proof_distance to_go = {stones - self->known.endgame_stones, need};
    int most = INT_MIN, chosen = 0;
    for (uint64_t pits = filled_pits(own); pits; ++*nodes) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        int ease = is_in_play(after) ? ease_of(&self->eval->ease, shape, to_go, after, pit)
                   : stones + after.gain >= 2 * need ? INT_MAX
                                                     : INT_MIN + 1;
        chosen = ease > most ? pit : chosen;
        most = ease > most ? ease : most;
    }
    return chosen;
}

/* The turn that a player far ahead makes without thought: every extra turn, then the easiest move.
 * It is cut short once it has gained `enough`. The result's gain is the whole turn's. */
static inline sown_rows hasty_reply(const prover *self, uint64_t own, uint64_t other, int enough,
                                    int *nodes)
{
    sown_rows now = {own, other, 0, true};
    while (now.extra_turn && now.gain < enough) {
        const int gained = now.gain;
        uint64_t pits = extra_turn_pits(self->shape, now.own);
        *nodes += pits != 0;
        now = sow_packed(self->shape, now.own, now.other,
                         pits ? take_last_pit(&pits)
                              : easiest_pit(self, now.own, now.other, enough - gained, nodes));
        now.gain += gained;
    }
    return now;
}

/* In no special order, since every move is expected to fail. False if it must unwind instead. */
static bool list_moves(prover *self, const frame *here, hasty_list *moves)
{
    if (!may_search(self, here))
        return false;
    const geometry *shape = self->shape;
    const uint64_t own = here->board->board.row[0], other = here->board->board.row[1];
    const int stones = stones_of(here->board);
    /* If the opponent gains this much, all the rest would leave the mover below the target. */
    const int enough = (stones - here->target) / 2 + 1;
    const void *address[PACKED_PITS];
    int count = 0, best = BELOW_ANY_VALUE, nodes = 0;
    unsigned replied = 0;
    for (uint64_t pits = filled_pits(own); pits; nodes++) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        if (!after.extra_turn && is_in_play(after) &&
            stones - after.gain > self->known.endgame_stones) {
            sown_rows reply = hasty_reply(self, after.other, after.own, enough, &nodes);
            if (is_in_play(reply) && reply.gain >= enough) {
                int most = stones - 2 * reply.gain;
                best = most > best ? most : best;
                continue;
            }
            after = (sown_rows){reply.other, reply.own, after.gain - reply.gain, true};
            replied |= 1U << count;
        }
        node *child = &moves->child[count];
        place_child(child, after, pit);
        child->key = packed_key(shape, child);
        address[count++] = probe_address(&self->known, child);
    }
    /* All together, since one that misses the TLB holds up the instructions after it. */
    for (int i = 0; i < count; i++)
        PREFETCH(address[i]);
    self->meter.credit -= nodes < NODES_PER_BOARD ? nodes : NODES_PER_BOARD;
    moves->count = count;
    moves->best = best;
    moves->replied = replied;
    return true;
}

/* A child reaches the target. If it lies beyond a hasty reply, a better one may yet refute the
 * move.
 */
static int confirm(prover *self, const frame *here, const hasty_list *moves, int index, int bound)
{
    if (!(moves->replied >> index & 1))
        return bound;
    const uint64_t *row = here->board->board.row;
    const int pit = moves->child[index].pit - 1;
    node child;
    place_child(&child, sow_packed(self->shape, row[0], row[1], pit), pit);
    child.key = packed_key(self->shape, &child);
    return kalah_prove_move(self, here, &child, UNREFUTED_SURPLUS);
}

static inline frame frame_after(const frame *here, const node *child)
{
    return (frame){here, child, here->target - child->gain, here->ply + 1, here->surplus};
}

static int try_moves(prover *self, const frame *here, const hasty_list *moves)
{
    const int target = here->target;
    const uint64_t nodes_before = meter_used(&self->meter);
    int best = moves->best, open[PACKED_PITS], open_count = 0;
    for (int i = 0; i < moves->count && best < target && !is_unwinding(self); i++) {
        bounds known = move_bounds(&moves->child[i], probe(&self->known, &moves->child[i]));
        if (known.lower >= target)
            known.upper = confirm(self, here, moves, i, known.lower);
        /* Without branches, which could not be predicted. */
        bool is_open = known.lower < target && known.upper >= target;
        open[open_count] = i;
        open_count += is_open;
        best = !is_open && known.upper > best ? known.upper : best;
    }

    frame next[2];
    hasty_list listed[2];
    for (int ahead = 0; open_count && ahead <= open_count && best < target && !is_unwinding(self);
         ahead++) {
        if (ahead < open_count) {
            next[ahead & 1] = frame_after(here, &moves->child[open[ahead]]);
            if (!list_moves(self, &next[ahead & 1], &listed[ahead & 1]))
                break;
        }
        if (ahead == 0)
            continue;
        const frame *now = &next[~ahead & 1];
        int bound = now->board->gain + try_moves(self, now, &listed[~ahead & 1]);
        if (bound >= target && !is_unwinding(self))
            bound = confirm(self, here, moves, open[ahead - 1], bound);
        best = bound > best ? bound : best;
    }
    if (is_unwinding(self))
        return unwind(self, here);

    INVARIANT(is_possible_value(here->board, best, self->known.value_step));
    store_proof(self->known.proofs, here->board, best, best >= target,
                meter_used(&self->meter) - nodes_before);
    return best;
}

int kalah_prove_hastily(prover *self, const frame *here)
{
    hasty_list moves;
    return list_moves(self, here, &moves) ? try_moves(self, here, &moves) : unwind(self, here);
}
