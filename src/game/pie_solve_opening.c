/* Proves the best opening's margin, or a bound on it. */
#include "list_turns.h"
#include "margins.h"
#include "pie_chooser.h"
#include "pie_opening.h"

#include <stdlib.h>

/* A solve first ranks the openings, with this many nodes for all of them. */
#define RANKING_NODES 200000

/* A search too short to count a node still takes time, so it ranks no more openings than it has
 * nodes. Under a limit, one that wins outright goes first. */
static kalah_status rank_openings(chooser *self)
{
    const kalah_limits *whole = &self->limits.whole;
    const uint64_t most = RANKING_NODES / self->count;
    if (whole->nodes || whole->time_ms)
        kalah_sort_openings(self, self->count);
    for (size_t i = 0; i < self->count && (!whole->nodes || i < whole->nodes); i++) {
        if (i > 0 && is_used_up(&self->limits))
            return KALAH_STOPPED;
        kalah_limits limits = share_of_limits(&self->limits, 0.125 / (double)self->count);
        limits = (kalah_limits){.nodes = limits.nodes && limits.nodes < most ? limits.nodes : most,
                                .time_ms = limits.time_ms};
        const kalah_status status = kalah_judge_opening(self, &self->openings[i], NULL, limits);
        if (status != KALAH_OK)
            return status;
    }
    kalah_sort_openings(self, self->count);
    return KALAH_OK;
}

static const kalah_question whole_margin = {.ask = KALAH_ASK_MARGIN};

static kalah_limits limits_left(const chooser *self)
{
    return share_of_limits(&self->limits, 1);
}

/* An opening reaches `target` unless the second player gets more than -target. */
static kalah_question refutation_of(int target)
{
    return (kalah_question){.ask = KALAH_ASK_AT_LEAST, .at_least = 1 - target};
}

/* Even a solve that is stopped before it begins must give a turn. */
static kalah_status stop_with_a_leader(chooser *self)
{
    const kalah_status status = self->leader.turn ? KALAH_OK
                                                  : kalah_judge_opening(self, self->openings, NULL,
                                                                        (kalah_limits){.nodes = 1});
    return has_result(status) ? KALAH_STOPPED : status;
}

/* Solves the openings in the order listed. */
static kalah_status solve_every_opening(chooser *self, const kalah_turn_list *list)
{
    kalah_status status = KALAH_OK;
    for (size_t i = 0; i < self->count && status == KALAH_OK; i++) {
        if (list && list->progress && !list->progress(i, self->count, list->context))
            return stop_with_a_leader(self);
        if (i > 0 && is_used_up(&self->limits))
            return KALAH_STOPPED;
        status = kalah_judge_opening(self, &self->openings[i], &whole_margin, limits_left(self));
    }
    if (status == KALAH_OK && list && list->progress)
        list->progress(self->count, self->count, list->context);
    return status;
}

/* Solves the likeliest opening. Another is solved only once a cheaper proof shows that it is
 * better, so a level one ends the work. */
static kalah_status solve_best_opening(chooser *self)
{
    kalah_status status =
        kalah_judge_opening(self, self->openings, &whole_margin, limits_left(self));
    for (size_t i = 1; i < self->count && status == KALAH_OK; i++) {
        opening *next = &self->openings[i];
        const int target = self->leader.turn->lower + 1;
        if (next->turn->upper < target)
            continue;
        if (is_used_up(&self->limits))
            return KALAH_STOPPED;
        if (next->turn->lower < target) {
            const kalah_question question = refutation_of(target);
            kalah_result reply;
            status = kalah_search_reply(self, next, &question, limits_left(self), &reply);
        }
        if (status == KALAH_OK && next->turn->lower >= target)
            status = kalah_judge_opening(self, next, &whole_margin, limits_left(self));
    }
    return status;
}

/* Stops at the first opening that is proved to reach `target`. */
static kalah_status reach_target(chooser *self, int target)
{
    const kalah_question question = refutation_of(target);
    kalah_status status = kalah_judge_opening(self, self->openings, &question, limits_left(self));
    for (size_t i = 1; i < self->count && status == KALAH_OK; i++) {
        opening *next = &self->openings[i];
        if (self->leader.turn->lower >= target || next->turn->upper < target)
            continue;
        if (is_used_up(&self->limits))
            return KALAH_STOPPED;
        status = kalah_judge_opening(self, next, &question, limits_left(self));
    }
    return status;
}

static kalah_status solve_openings(chooser *self, const kalah_question *question,
                                   const kalah_turn_list *list)
{
    if (list || self->limits.whole.all_moves)
        return solve_every_opening(self, list);
    const int target =
        question->ask == KALAH_ASK_AT_LEAST ? larger(-KALAH_MAX_STONES, question->at_least) : 0;
    const kalah_status status = rank_openings(self);
    /* Only an opening that ends the game can win, and the ranking has put the best one first. */
    if (status != KALAH_OK || target > 0)
        return status;
    self->leader.turn = NULL;
    return question->ask == KALAH_ASK_MARGIN ? solve_best_opening(self)
                                             : reach_target(self, target);
}

kalah_status kalah_solve_opening(kalah_engine *engine, const kalah_position *position,
                                 kalah_pie pie, const kalah_limits *limits,
                                 const kalah_question *question, const kalah_turn_list *list,
                                 kalah_result *result)
{
    chooser self = {.engine = engine, .position = position, .limits = {.whole = *limits}};
    size_t count = 0;
    kalah_status status = kalah_pie_count_turns(position, pie, &count);
    if (status != KALAH_OK)
        return status;
    kalah_turn_margin *turns = list ? list->turns : calloc(count, sizeof *turns);
    status = kalah_start_chooser(&self, turns,
                                 turns ? kalah_list_turns(position, pie, turns, count) : 0);
    if (status == KALAH_OK)
        status = solve_openings(&self, question, list);
    if (has_result(status)) {
        kalah_chooser_result(&self, result, true);
        result->exact &= status == KALAH_OK;
    }
    free(self.openings);
    if (!list)
        free(turns);
    return status;
}
