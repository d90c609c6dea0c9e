#include "pie_opening.h"

#include "list_turns.h"
#include "pie_offer.h"
#include "shared_limits.h"

#include <stdlib.h>

#define DEFAULT_MS 1000 /* as in kalah_best() */

/* Only relay sowing has more. Its long turns bank too many stones to leave a level game. */
#define MOST_OPENINGS_SEARCHED 256

/* A level below full strength has no time limit to share out, so it searches fewer. */
#define MOST_OPENINGS_AT_A_LEVEL 32

/* A long turn may also end the game before any swap. Looking for one takes this many turns for each
 * millisecond of a time limit, which is a small part of it. */
#define TURNS_PER_MS 200

/* A solve first ranks the openings, with this many nodes for all of them. */
#define RANKING_NODES 200000

typedef struct opening {
    kalah_turn_margin *turn; /* its bounds are the first player's, as the score is */
    double score;
} opening;

typedef struct chooser {
    kalah_engine *engine;
    const kalah_position *position;
    shared_limits limits;
    opening *openings;
    size_t count;
    opening leader;     /* the best of this round so far; its `turn` is null before the first */
    kalah_result reply; /* to the leader */
} chooser;

/* By score, then by what is proved, then in the order listed. */
static int better_first(const void *a, const void *b)
{
    const opening *one = a, *other = b;
    if (one->score != other->score)
        return one->score > other->score ? -1 : 1;
    if (one->turn->lower != other->turn->lower)
        return other->turn->lower - one->turn->lower;
    return (one->turn > other->turn) - (one->turn < other->turn);
}

static int stones_in_pits(const kalah_position *position)
{
    int stones = 0;
    for (int pit = 0; pit < position->pits; pit++)
        stones += position->pit[KALAH_SOUTH][pit] + position->pit[KALAH_NORTH][pit];
    return stones;
}

/* An opening with the bounds that the stones alone give. */
static opening unsearched(kalah_turn_margin *turn, int mover)
{
    const int lead = turn->after.kalah[mover] - turn->after.kalah[!mover];
    const int stones = stones_in_pits(&turn->after);
    turn->lower = stones ? -abs(lead) - stones : lead;
    turn->upper = stones ? -larger(0, abs(lead) - stones) : lead;
    return (opening){turn, turn->lower};
}

/* Searches the position after an opening, and gives the opening its score and bounds. `question` is
 * about the second player's margin; if it is null, the player searches and not the solver. */
static kalah_status search_reply(chooser *self, opening *judged, const kalah_question *question,
                                 kalah_limits limits, kalah_result *reply)
{
    kalah_turn_margin *turn = judged->turn;
    const bool may_swap = turn->after.to_move != KALAH_NOBODY;
    limits.scored_for = !self->position->to_move;
    const kalah_status status =
        !question  ? kalah_best(self->engine, &turn->after, &limits, reply)
        : may_swap ? kalah_solve_offer(self->engine, &turn->after, &limits, question, reply)
                   : kalah_solve(self->engine, &turn->after, &limits, reply);
    if (!has_result(status))
        return status;
    charge(&self->limits, reply);
    if (may_swap && !question)
        kalah_offer_swap(reply, false);
    turn->lower = -reply->upper;
    turn->upper = may_swap && reply->lower < 0 ? 0 : -reply->lower;
    judged->score = 0 - reply->score;
    return status;
}

/* The same, and it makes the opening the leader if it is better. */
static kalah_status judge(chooser *self, opening *judged, const kalah_question *question,
                          kalah_limits limits)
{
    kalah_result reply;
    const kalah_status status = search_reply(self, judged, question, limits, &reply);
    if (has_result(status) && (!self->leader.turn || better_first(judged, &self->leader) < 0)) {
        self->leader = *judged;
        self->reply = reply;
    }
    return status;
}

static bool is_weak(const kalah_limits *limits)
{
    return limits->level && limits->level < KALAH_MAX_LEVEL;
}

/* Successive halving: each round searches the openings that are left, and keeps the better half. A
 * search that is not bounded by time or nodes, or that must score every pit, has one round. */
static kalah_status play_best_opening(chooser *self)
{
    const kalah_limits *whole = &self->limits.whole;
    size_t rounds = 1;
    if ((whole->time_ms || whole->nodes) && !is_weak(whole) && !whole->all_moves)
        for (size_t left = self->count; left > 2; left = (left + 1) / 2)
            rounds++;

    for (size_t left = self->count; rounds > 0; rounds--, left = (left + 1) / 2) {
        for (size_t i = 0; i < left; i++) {
            if (i == 0)
                self->leader.turn = NULL;
            const double share = 1.0 / (double)(rounds * left - i);
            const kalah_status status =
                judge(self, &self->openings[i], NULL, share_of_limits(&self->limits, share));
            if (status != KALAH_OK)
                return status;
        }
        qsort(self->openings, left, sizeof(opening), better_first);
    }
    return KALAH_OK;
}

static kalah_status rank_openings(chooser *self)
{
    for (size_t i = 0; i < self->count; i++) {
        kalah_limits limits = share_of_limits(&self->limits, 0.125 / (double)self->count);
        const uint64_t most = RANKING_NODES / self->count;
        limits = (kalah_limits){.nodes = limits.nodes && limits.nodes < most ? limits.nodes : most,
                                .time_ms = limits.time_ms};
        const kalah_status status = judge(self, &self->openings[i], NULL, limits);
        if (status != KALAH_OK)
            return status;
    }
    qsort(self->openings, self->count, sizeof(opening), better_first);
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

/* Solves the openings in the order listed. */
static kalah_status solve_every_opening(chooser *self, const kalah_turn_list *list)
{
    kalah_status status = KALAH_OK;
    for (size_t i = 0; i < self->count && status == KALAH_OK; i++) {
        if (list && list->progress && !list->progress(i, self->count, list->context) && i > 0)
            return KALAH_STOPPED;
        if (i > 0 && is_used_up(&self->limits))
            return KALAH_STOPPED;
        status = judge(self, &self->openings[i], &whole_margin, limits_left(self));
    }
    if (status == KALAH_OK && list && list->progress)
        list->progress(self->count, self->count, list->context);
    return status;
}

/* Solves the likeliest opening. Another is solved only once a cheaper proof shows that it is
 * better, so a level one ends the work. */
static kalah_status solve_best_opening(chooser *self)
{
    kalah_status status = judge(self, self->openings, &whole_margin, limits_left(self));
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
            status = search_reply(self, next, &question, limits_left(self), &reply);
        }
        if (status == KALAH_OK && next->turn->lower >= target)
            status = judge(self, next, &whole_margin, limits_left(self));
    }
    return status;
}

/* Stops at the first opening that is proved to reach `target`. */
static kalah_status reach_target(chooser *self, int target)
{
    const kalah_question question = refutation_of(target);
    kalah_status status = judge(self, self->openings, &question, limits_left(self));
    for (size_t i = 1; i < self->count && status == KALAH_OK; i++) {
        opening *next = &self->openings[i];
        if (self->leader.turn->lower >= target || next->turn->upper < target)
            continue;
        if (is_used_up(&self->limits))
            return KALAH_STOPPED;
        status = judge(self, next, &question, limits_left(self));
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

/* A pit's score is that of its best opening. One with none listed gets the lowest possible. */
static void score_pits(const chooser *self, kalah_result *result, bool are_all_listed)
{
    for (int pit = 1; pit <= self->position->pits; pit++) {
        if (!(kalah_legal_moves(self->position) >> (pit - 1) & 1))
            continue;
        double score = -KALAH_MAX_STONES;
        int lower = -KALAH_MAX_STONES, upper = -KALAH_MAX_STONES;
        for (const opening *each = self->openings; each < self->openings + self->count; each++) {
            if (each->turn->turn.pit[0] != pit)
                continue;
            score = each->score > score ? each->score : score;
            lower = larger(lower, each->turn->lower);
            upper = larger(upper, each->turn->upper);
        }
        result->pit_score[pit - 1] = score;
        result->exact_pits |= (uint64_t)(are_all_listed && lower == upper) << (pit - 1);
    }
}

static void make_result(const chooser *self, kalah_result *result, bool are_all_listed)
{
    const kalah_position *position = self->position;
    const int mover = position->to_move;
    *result = self->reply;
    kalah_put_turn_first(result, &self->leader.turn->turn);
    result->score = self->leader.score;
    result->lower = self->leader.turn->lower;
    result->upper = are_all_listed ? result->lower
                                   : larger(0, position->kalah[mover] - position->kalah[!mover] +
                                                   stones_in_pits(position));
    for (size_t i = 0; i < self->count; i++)
        result->upper = larger(result->upper, self->openings[i].turn->upper);
    result->exact &= result->lower == result->upper;
    if (self->limits.whole.all_moves) {
        score_pits(self, result, are_all_listed);
        result->exact &= result->exact_pits == kalah_legal_moves(position);
    }
    result->nodes = self->limits.nodes;
    result->ms = self->limits.ms;
}

static kalah_status start_chooser(chooser *self, kalah_turn_margin *turns, size_t count)
{
    self->openings = turns ? calloc(count, sizeof(opening)) : NULL;
    self->count = count;
    for (size_t i = 0; self->openings && i < count; i++)
        self->openings[i] = unsearched(&turns[i], self->position->to_move);
    return self->openings ? KALAH_OK : KALAH_ERROR_MEMORY;
}

static size_t most_candidates(const kalah_limits *limits)
{
    return is_weak(limits) && !limits->all_moves ? MOST_OPENINGS_AT_A_LEVEL
                                                 : MOST_OPENINGS_SEARCHED;
}

/* The shortest turns. If some are left out, the last gives way to one that wins outright. */
static size_t list_candidates(const kalah_position *position, kalah_pie pie,
                              const kalah_limits *limits, kalah_turn_margin *turns)
{
    const size_t count = kalah_list_shortest_turns(position, pie, turns, most_candidates(limits));
    uint64_t most = KALAH_MAX_TURNS;
    if (limits->nodes && limits->nodes < most)
        most = limits->nodes;
    if (limits->time_ms && limits->time_ms < most / TURNS_PER_MS)
        most = (uint64_t)limits->time_ms * TURNS_PER_MS;
    if (count == MOST_OPENINGS_SEARCHED && !is_weak(limits))
        kalah_find_winning_turn(position, pie, (size_t)most, &turns[count - 1]);
    return count;
}

kalah_status kalah_best_opening(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                                const kalah_limits *limits, kalah_result *result)
{
    chooser self = {.engine = engine, .position = position, .limits = {.whole = *limits}};
    kalah_limits *whole = &self.limits.whole;
    if (!whole->nodes && !whole->time_ms && !whole->depth && !whole->portable && !is_weak(whole))
        whole->time_ms = DEFAULT_MS;
    kalah_turn_margin *turns = calloc(MOST_OPENINGS_SEARCHED, sizeof *turns);
    kalah_status status =
        start_chooser(&self, turns, turns ? list_candidates(position, pie, whole, turns) : 0);
    if (status == KALAH_OK)
        status = play_best_opening(&self);
    if (has_result(status))
        make_result(&self, result, self.count < most_candidates(whole));
    free(self.openings);
    free(turns);
    return status;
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
    status = start_chooser(&self, turns, turns ? kalah_list_turns(position, pie, turns, count) : 0);
    if (status == KALAH_OK)
        status = solve_openings(&self, question, list);
    if (has_result(status)) {
        make_result(&self, result, true);
        result->exact &= status == KALAH_OK;
    }
    free(self.openings);
    if (!list)
        free(turns);
    return status;
}
