/* Depth-first search of one turn's extra moves. The stones left on a board tell what was banked on
 * the way to it, so a board that is met again is skipped. */
#include "own_turn.h"

/* A turn of Kalah(6,4) seldom has a tenth as many. With more stones there may be no end to them,
 * but then good turns are common. */
#define MOST_NODES 1000000

FRAMES_FIT(node, (KALAH_MAX_STONES + 1) * KALAH_MAX_PITS, solver);

typedef struct turn_search {
    search_context *search;
    meter meter;
    turn made;
    bool stopped;
} turn_search;

static void offer_turn(turn_search *self, int sure_gain)
{
    search_context *search = self->search;
    int margin = search->lead + sure_gain;
    if (margin <= search->result.lower)
        return;
    search->proved = self->made;
    search->job.progress.lower = search->result.lower = margin;
    self->stopped = margin == search->result.upper;
}

static void extend_turn(turn_search *self, const node *board, int banked)
{
    const tables *kept = self->search->tables;
    if (tt_probe(&kept->scores, board->key))
        return;
    if (self->meter.credit < KALAH_MAX_PITS && !kalah_meter_refill(&self->meter, KALAH_MAX_PITS)) {
        self->stopped = true;
        return;
    }
    tt_store(&kept->scores, board->key, (unsigned)stones_of(board) / 8, 1);

    node *children = (node *)(void *)kept->frames->solver + self->made.length * KALAH_MAX_PITS;
    int count = expand(&kept->shape, board, children);
    self->meter.credit -= count;
    for (const node *child = children; child < children + count && !self->stopped; child++) {
        self->made.pit[self->made.length++] = child->pit;
        if (child->extra_turn && stones_of(child))
            extend_turn(self, child, banked + child->gain);
        else
            offer_turn(self, banked + child->gain - stones_of(child));
        self->made.length--;
    }
}

void kalah_search_own_turn(search_context *search)
{
    job *work = &search->job;
    if (search->tables->shape.rule.sowing != SOWING_RELAY)
        return;
    const deadline limit = work->limit;
    work->limit =
        (deadline){limit.nodes / 2 < MOST_NODES ? limit.nodes / 2 : MOST_NODES, limit.ms / 2};
    const uint64_t stones = (uint64_t)stones_of(&search->root);
    if (kalah_job_has_room(work, KALAH_MAX_PITS))
        kalah_tables_start_scores(search->tables, work, stones * stones * stones);
    if (kalah_job_has_room(work, KALAH_MAX_PITS)) { /* still: the table may not have come */
        turn_search self = {.search = search, .meter = {.job = work}};
        extend_turn(&self, &search->root, 0);
        kalah_meter_close(&self.meter);
    }
    work->limit = limit;
    if (search->proved.length)
        kalah_context_report(search);
}
