/* The search of expected all-nodes, which is most of a proof's time. It is software-pipelined: one
 * move's board is listed, and its probes sent to memory, before the board of the move before it is
 * searched. */
#include "hasty.h"

#include "parallel.h"

/* What is expected of a move that its hasty reply did not refute. */
#define UNREFUTED_SURPLUS 15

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

static inline void begin_with(prover *self, stack_entry *here, const hasty_list *moves)
{
    hasty_search *search = &here->as.hasty;
    here->method = HASTILY;
    here->best = moves->best;
    here->nodes_before = meter_used(&self->meter);
    search->moves = moves;
    search->probed = search->open_count = search->searched = search->replied_pit = 0;
}

void kalah_begin_hastily(prover *self, stack_entry *here)
{
    if (list_moves(self, &here->at, &here->as.hasty.own))
        begin_with(self, here, &here->as.hasty.own);
}

/* 0 unless that child lies beyond a hasty reply. */
static inline int replied_pit(const hasty_list *moves, int index)
{
    return moves->replied >> index & 1 ? moves->child[index].pit : 0;
}

/* A move reaches the target after its hasty reply, but a better reply may yet refute it. */
static void push_without_reply(prover *self, stack_entry *here, int pit)
{
    const uint64_t *row = here->at.board->board.row;
    node *child = &here->as.hasty.unreplied;
    place_child(child, sow_packed(self->shape, row[0], row[1], pit - 1), pit - 1);
    child->key = packed_key(self->shape, child);
    here->as.hasty.replied_pit = 0;
    push_child(self, here, child, UNREFUTED_SURPLUS);
}

/* Probes the children that are left, and lists those that stay open. It stops at one that reaches
 * the target, and gives that one's replied_pit(). */
static inline int probe_moves(prover *self, stack_entry *here)
{
    hasty_search *search = &here->as.hasty;
    const hasty_list *moves = search->moves;
    const int target = here->at.target;
    int best = here->best, open_count = search->open_count, i = search->probed, unsure_pit = 0;
    for (; i < moves->count; i++) {
        const bounds known = move_bounds(&moves->child[i], probe(&self->known, &moves->child[i]));
        if (known.lower >= target) {
            unsure_pit = replied_pit(moves, i++);
            best = unsure_pit ? best : known.lower;
            break;
        }
        /* Without branches, which could not be predicted. */
        const bool is_open = known.upper >= target;
        search->open[open_count] = i;
        open_count += is_open;
        best = !is_open && known.upper > best ? known.upper : best;
    }
    here->best = best;
    search->open_count = open_count;
    search->probed = i;
    return unsure_pit;
}

/* Lists the moves of the child `open[place]`, ready for its search. The same player moves in it,
 * unless a damaged endgame file left it unsettled; frame_after() handles both. */
static inline bool list_ahead(prover *self, stack_entry *here, int place)
{
    hasty_search *search = &here->as.hasty;
    const frame next =
        frame_after(self, &here->at, &search->moves->child[search->open[place]], here->at.surplus);
    return list_moves(self, &next, &search->ahead[place & 1]);
}

bool kalah_advance_hastily(prover *self, stack_entry *here, int bound)
{
    hasty_search *search = &here->as.hasty;
    const int target = here->at.target;
    if (is_unwinding(self))
        return false;

    int unsure_pit = bound >= target ? search->replied_pit : 0;
    if (!unsure_pit) {
        here->best = bound > here->best ? bound : here->best;
        if (here->best < target && search->probed < search->moves->count)
            unsure_pit = probe_moves(self, here);
    }
    if (unsure_pit) {
        push_without_reply(self, here, unsure_pit);
        return true;
    }

    const int place = search->searched++;
    if (here->best >= target || place == search->open_count ||
        (place == 0 && !list_ahead(self, here, 0)) ||
        (place + 1 < search->open_count && !list_ahead(self, here, place + 1)))
        return false;
    search->replied_pit = replied_pit(search->moves, search->open[place]);
    push_child(self, here, &search->moves->child[search->open[place]], here->at.surplus);
    begin_with(self, here + 1, &search->ahead[place & 1]);
    return true;
}
