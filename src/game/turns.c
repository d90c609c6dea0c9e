/* Proves the margin of each whole turn, by solving the position after it. */
#include "list_turns.h"
#include "margins.h"
#include "shared_limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct turn_solver {
    kalah_engine *engine;
    const kalah_position *position;
    kalah_limits limits;
    const kalah_turn_list *list;
    size_t count;
    kalah_turn_margin **by_position; /* sorted, so that turns to one position are neighbours */
    kalah_result result;             /* the position's own, with the cost of all the solves */
} turn_solver;

static int compare_positions(const void *a, const void *b)
{
    kalah_turn_margin *const *first = a, *const *second = b;
    return memcmp(&(*first)->after, &(*second)->after, sizeof(kalah_position));
}

/* The mover may get all of the stones left in the pits, or none of them. */
static void bound_by_stones(kalah_turn_margin *turn, int mover)
{
    const kalah_position *after = &turn->after;
    const int lead = after->kalah[mover] - after->kalah[!mover];
    const int stones = stones_in_pits(after);
    turn->lower = lead - stones;
    turn->upper = lead + stones;
}

/* Gives new bounds to a turn, and to every other that reaches the same position. */
static void narrow(const turn_solver *self, kalah_turn_margin *turn, int lower, int upper)
{
    kalah_turn_margin **const end = self->by_position + self->count;
    kalah_turn_margin **same = bsearch(&turn, self->by_position, self->count,
                                       sizeof(kalah_turn_margin *), compare_positions);
    while (same > self->by_position && compare_positions(same - 1, &turn) == 0)
        same--;
    for (; same < end && compare_positions(same, &turn) == 0; same++) {
        (*same)->lower = lower > (*same)->lower ? lower : (*same)->lower;
        (*same)->upper = upper < (*same)->upper ? upper : (*same)->upper;
    }
}

/* Lists the turns with the bounds that the position's own solve gives: none is better than its
 * margin, and the first turn of its perfect line has just that margin. */
static void list_turns(turn_solver *self)
{
    const kalah_result *result = &self->result;
    kalah_turn_margin *turns = self->list->turns, *perfect = NULL;
    kalah_list_turns(self->position, KALAH_PIE_NONE, turns, self->count);
    for (size_t i = 0; i < self->count; i++) {
        kalah_turn_margin *turn = self->by_position[i] = &turns[i];
        bound_by_stones(turn, self->position->to_move);
        if (turn->upper > result->upper)
            turn->upper = result->upper;
        if (result->exact && turn->turn.length == result->turn_length &&
            memcmp(turn->turn.pit, result->line, result->turn_length) == 0)
            perfect = turn;
    }
    qsort(self->by_position, self->count, sizeof(kalah_turn_margin *), compare_positions);
    if (perfect)
        narrow(self, perfect, result->lower, result->upper);
}

static kalah_status solve_turn(turn_solver *self, kalah_turn_margin *turn)
{
    const shared_limits shared = {self->limits, self->result.nodes, self->result.ms};
    if (is_used_up(&shared))
        return KALAH_STOPPED;
    const kalah_limits left = share_of_limits(&shared, 1);
    kalah_result reply;
    const kalah_status status = kalah_solve(self->engine, &turn->after, &left, &reply);
    if (!has_result(status))
        return status;
    self->result.nodes += reply.nodes;
    self->result.ms += reply.ms;
    narrow(self, turn, -reply.upper, -reply.lower);
    return turn->lower > turn->upper ? KALAH_ERROR_INTERNAL : status;
}

static kalah_status solve_each_turn(turn_solver *self)
{
    const kalah_turn_list *list = self->list;
    for (size_t proved = 0;; proved++) {
        const bool goes_on = !list->progress || list->progress(proved, self->count, list->context);
        if (proved == self->count)
            return KALAH_OK;
        if (!goes_on)
            return KALAH_STOPPED;
        kalah_turn_margin *turn = &list->turns[proved];
        const kalah_status status = turn->lower < turn->upper ? solve_turn(self, turn) : KALAH_OK;
        if (status != KALAH_OK)
            return status;
    }
}

/* A pit's margin is that of the best turn that begins with it. */
static void score_pits(turn_solver *self)
{
    const kalah_turn_margin *turn = self->list->turns;
    for (size_t i = 0; i < self->count;) {
        const int pit = turn[i].turn.pit[0];
        int lower = turn[i].lower, upper = turn[i].upper;
        for (; i < self->count && turn[i].turn.pit[0] == pit; i++) {
            lower = turn[i].lower > lower ? turn[i].lower : lower;
            upper = turn[i].upper > upper ? turn[i].upper : upper;
        }
        self->result.pit_score[pit - 1] = lower;
        self->result.exact_pits |= (uint64_t)(lower == upper) << (pit - 1);
    }
}

static kalah_status solve(turn_solver *self)
{
    kalah_limits first = self->limits;
    first.all_moves = false;
    kalah_status status = kalah_solve(self->engine, self->position, &first, &self->result);
    if (!has_result(status))
        return status;
    list_turns(self);
    if (status == KALAH_OK)
        status = solve_each_turn(self);
    if (self->limits.all_moves)
        score_pits(self);
    self->result.exact = status == KALAH_OK;
    return status;
}

kalah_status kalah_solve_turns(kalah_engine *engine, const kalah_position *position,
                               const kalah_limits *limits, const kalah_turn_list *list,
                               kalah_result *result)
{
    if (!engine || !list || (!list->turns && list->room) || !result)
        return KALAH_ERROR_ARGUMENT;
    turn_solver self = {.engine = engine,
                        .position = position,
                        .limits = limits ? *limits : (kalah_limits){0},
                        .list = list};
    kalah_status status = kalah_count_turns(position, &self.count);
    if (status != KALAH_OK)
        return status;
    if (list->room < self.count)
        return KALAH_ERROR_BUFFER;
    self.by_position = calloc(self.count + 1, sizeof(kalah_turn_margin *));
    if (!self.by_position)
        return KALAH_ERROR_MEMORY;
    status = solve(&self);
    free(self.by_position);
    if (has_result(status))
        *result = self.result;
    return status;
}
