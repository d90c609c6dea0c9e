#include "order.h"

#include "forecast.h"

/* Below this surplus every move will be tried, so their order hardly matters. */
#define HOPELESS (-35)

/* From these efforts up, and above this surplus, the later stages repay their nodes. */
#define FORECAST_EFFORT (23 * DOUBLING / 2)
#define SCOUT_EFFORT (27 * DOUBLING / 2)
#define HOPEFUL (-4)

/* A stage is spent only on the moves that come within this of the best priority. */
#define FORECAST_LAG 96
#define SCOUT_LAG 45

/* In the steps of an effort. */
#define EXTRA_TURN_PRIORITY 20
#define QUIET_PRIORITY (-20)

static int percent(int share, int of)
{
    return of * share / 100;
}

/* A failure costs more than the move's own effort, which assumes its surplus. So risk counts for
 * more than its face value. */
static void set_priority(const prover *self, candidate *move)
{
    const node *child = move->child;
    move->priority = -move->effort - percent(172, risk_of(move->surplus, move->doubt)) +
                     percent(is_slow_to_bank(self->shape) ? 20 : 45, move->surplus) +
                     (child->extra_turn ? EXTRA_TURN_PRIORITY
                      : child->gain     ? 0
                                        : QUIET_PRIORITY);
}

/* For boards too wide for an effort network. */
static int priority_by_rule_of_thumb(const candidate *move)
{
    const node *child = move->child;
    return 4 * move->surplus + 50 * child->gain + 100 * child->extra_turn + 5 * child->pit;
}

static void weigh_by_network(const prover *self, int target, candidate *move)
{
    move->effort = estimate_effort(self->eval, task_after(self, move, target));
    set_priority(self, move);
}

void kalah_sort_statically(const prover *self, const frame *here, move_list *moves)
{
    for (int i = 0; i < moves->count; i++) {
        candidate move = moves->open[i];
        evaluate_move(self, &move, here->target);
        if (self->shape->pits > EFFORT_PITS)
            move.priority = priority_by_rule_of_thumb(&move);
        else if (here->parent && here->surplus < HOPELESS)
            move.priority = move.surplus;
        else
            weigh_by_network(self, here->target, &move);
        insert_move(moves->open, i, move);
    }
}

/* The searches grow as the 3/4 power of the proof, so they take ever less of it. */
static void sort_by_scouting(prover *self, const frame *here, candidate *moves, int count,
                             int effort)
{
    const uint64_t nodes = work_of_effort(percent(75, effort) - 17 * DOUBLING / 4) / BOARD_PARTS;
    int best = 0;
    for (int i = 0; i < count; i++) {
        candidate move = moves[i];
        if (i == 0 ||
            move.priority + percent(86, risk_of(move.surplus, move.doubt)) + SCOUT_LAG > best) {
            int score = self->proof->scout(self->proof->tables, &self->meter, move.child, nodes);

            move.surplus = surplus_over(self->shape, here->target, move_score(move.child, score));
            move.doubt = percent(80, move.doubt);
            weigh_by_network(self, here->target, &move);
            best = i == 0 || move.priority > best ? move.priority : best;
        }
        insert_move(moves, i, move);
    }
}

/* A forecast grows as the square root of the proof. */
static void sort_by_forecast(prover *self, const frame *here, candidate *moves, int count,
                             int effort)
{
    const int least = moves[0].priority - FORECAST_LAG;
    const int finest = (effort + FORECAST_EFFORT) / 2 - 2 * DOUBLING;
    if (moves[1].priority < least)
        return;
    for (int i = 0; i < count && moves[i].priority >= least; i++) {
        candidate move = moves[i];
        move.effort = kalah_forecast(self, task_after(self, &move, here->target), finest);
        set_priority(self, &move);
        insert_move(moves, i, move);
    }
}

static bool repays_refining(const frame *here, const candidate *moves, int count)
{
    return count > 1 && moves[0].effort >= FORECAST_EFFORT &&
           (!here->parent || here->surplus >= HOPEFUL);
}

void kalah_refine_order(prover *self, const frame *here, candidate *moves, int count)
{
    if (!repays_refining(here, moves, count))
        return;
    const int effort = moves[0].effort;
    if (effort >= SCOUT_EFFORT && self->proof->scout)
        sort_by_scouting(self, here, moves, count, effort);
    sort_by_forecast(self, here, moves, count, effort);
}

void kalah_list_in_order(prover *self, const frame *here, move_list *moves)
{
    node *children = moves->children;
    int made = expand(self->shape, here->board, children), count = 0, best = BELOW_ANY_VALUE;
    self->meter.credit -= made;
    for (int i = 0; i < made; i++)
        PREFETCH(probe_address(&self->known, &children[i]));

    moves->made = made;
    moves->best_pit = moves->effort = 0;
    for (const node *child = children; child < children + made; child++) {
        bounds known = move_bounds(child, probe(&self->known, child));
        if (known.lower >= here->target) {
            moves->count = 0;
            moves->best = known.lower;
            moves->best_pit = child->pit;
            return;
        }
        /* Without branches, which could not be predicted. */
        moves->open[count] = (candidate){.child = child, .surplus = here->surplus};
        count += known.upper >= here->target;
        best = known.upper < here->target && known.upper > best ? known.upper : best;
    }
    moves->count = count;
    moves->best = best;
    if (count > 1)
        kalah_sort_statically(self, here, moves);
    if (repays_refining(here, moves->open, count))
        moves->effort = moves->open[0].effort;
}
