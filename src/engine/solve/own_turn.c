/* Depth-first search of one turn's extra moves. The stones left on a board tell what was banked on
 * the way to it, so a board that is met again is skipped. */
#include "own_turn.h"

#include "../board/movegen.h"

/* The search of a turn in Kalah(6,4) seldom needs 100,000 nodes. With more stones it may need far
 * more than this limit, but then a good turn is found early. */
#define MOST_NODES 1000000

FRAMES_FIT(node, (KALAH_MAX_STONES + 1) * KALAH_MAX_PITS, solver);

typedef struct turn_search {
    search_context *search;
    node_counter counter;
    turn made;
    bool stopped;
} turn_search;

static void offer_turn(turn_search *self, int sure_gain)
{
    search_context *search = self->search;
    int margin = search->lead + sure_gain;
    if (margin <= search->result.lower)
        return;
    search->proved_turn = self->made;
    search->call->progress.lower = search->result.lower = margin;
    self->stopped = margin == search->result.upper;
}

static void extend_turn(turn_search *self, const node *board, int banked)
{
    const engine_tables *tables = self->search->tables;
    if (tt_probe(&tables->scores, board->key))
        return;
    if (!reserve_nodes(&self->counter, KALAH_MAX_PITS)) {
        self->stopped = true;
        return;
    }
    /* Marks the board as seen. Those with more stones have more below them, so they weigh more. An
     * eighth of the stones fits in a weight. */
    tt_store(&tables->scores, board->key, (unsigned)stones_of(board) / 8, 1);

    node *children = (node *)(void *)tables->frames->solver + self->made.length * KALAH_MAX_PITS;
    int count = expand(&tables->variant, board, children);
    self->counter.credit -= count;
    for (const node *child = children; child < children + count && !self->stopped; child++) {
        self->made.pit[self->made.length++] = child->pit;
        if (child->extra_turn && stones_of(child))
            extend_turn(self, child, banked + child->gain);
        else
            offer_turn(self, banked + child->gain - stones_of(child));
        self->made.length--;
    }
}

void kalah_search_own_turn(search_context *search, budget allowed)
{
    if (!has_relay(&search->tables->variant.rule))
        return;
    const budget share = at_most_nodes(share_of(allowed, 1, 2), MOST_NODES);
    const uint64_t stones = (uint64_t)stones_of(&search->root);
    if (can_afford(share, KALAH_MAX_PITS)) /* the cube of the stones is a guess at the nodes */
        kalah_tables_start_scores(search->tables, share, stones * stones * stones);
    if (can_afford(share, KALAH_MAX_PITS)) { /* false if there was no memory for that table */
        turn_search self = {.search = search, .counter = {.allowed = share}};
        extend_turn(&self, &search->root, 0);
        kalah_counter_close(&self.counter);
    }
    if (search->proved_turn.length)
        kalah_context_report(search);
}
