/* The player and the solver under the pie rule. If a position's margin is m for the side to move,
 * then with a swap on offer it is |m|. So an opening is worth -|m|, unless it ends the game. */
#include "../list_turns.h"
#include "../shared_limits.h"
#include "moves.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_MS 1000 /* as in kalah_best() */

/* Only relay sowing has more. Its long turns bank too many stones to leave a level game. */
#define MOST_OPENINGS_SEARCHED 256

/* A solve first ranks the openings, with this many nodes for all of them. */
#define RANKING_NODES 200000

static bool has_result(kalah_status status)
{
    return status == KALAH_OK || status == KALAH_STOPPED;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Makes `turn` the result's first, before the line that it has. */
static void put_turn_first(kalah_result *result, const kalah_turn *turn)
{
    const size_t room = KALAH_MAX_LINE - turn->length;
    const size_t kept = result->line_length < room ? result->line_length : room;
    memmove(result->line + turn->length, result->line, kept);
    memcpy(result->line, turn->pit, turn->length);
    result->line_length = turn->length + kept;
    result->turn_length = turn->length;
    result->move = turn->pit[0];
}

static const kalah_turn swap_turn = {1, {KALAH_SWAP}};

/* Turns the result for a position into that for a player who may swap there. */
static void offer_swap(kalah_result *result, bool all_moves)
{
    const int lower = result->lower, upper = result->upper;
    if (all_moves) {
        result->pit_score[KALAH_SWAP - 1] = 0 - result->score;
        result->exact_pits |= (uint64_t)(lower == upper) << (KALAH_SWAP - 1);
    }
    result->lower = larger(0, larger(lower, -upper));
    result->upper = larger(upper, -lower);
    if (result->score < 0) {
        result->score = -result->score;
        put_turn_first(result, &swap_turn);
    }
}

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

typedef kalah_status search_call(kalah_engine *engine, const kalah_position *position,
                                 const kalah_limits *limits, kalah_result *result);

/* Searches the position after an opening, with a share of the limits that are left. */
static kalah_status judge(chooser *self, opening *judged, search_call *search, kalah_limits limits)
{
    kalah_turn_margin *turn = judged->turn;
    kalah_result reply;
    limits.scored_for = !self->position->to_move;
    const kalah_status status = search(self->engine, &turn->after, &limits, &reply);
    if (!has_result(status))
        return status;
    charge(&self->limits, &reply);
    if (turn->after.to_move != KALAH_NOBODY)
        offer_swap(&reply, false);
    turn->lower = -reply.upper;
    turn->upper = -reply.lower;
    judged->score = 0 - reply.score;
    if (!self->leader.turn || better_first(judged, &self->leader) < 0) {
        self->leader = *judged;
        self->reply = reply;
    }
    return status;
}

/* Successive halving: each round searches the openings that are left, and keeps the better half. A
 * search that is not bounded by time or nodes, or that must score every pit, has one round. */
static kalah_status play_best_opening(chooser *self)
{
    const kalah_limits *whole = &self->limits.whole;
    const bool is_weak = whole->level && whole->level < KALAH_MAX_LEVEL;
    size_t rounds = 1;
    if ((whole->time_ms || whole->nodes) && !is_weak && !whole->all_moves)
        for (size_t left = self->count; left > 2; left = (left + 1) / 2)
            rounds++;

    for (size_t left = self->count; rounds > 0; rounds--, left = (left + 1) / 2) {
        self->leader.turn = NULL;
        for (size_t i = 0; i < left; i++) {
            const double share = 1.0 / (double)(rounds * left - i);
            const kalah_status status =
                judge(self, &self->openings[i], kalah_best, share_of_limits(&self->limits, share));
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
        const kalah_status status = judge(self, &self->openings[i], kalah_best, limits);
        if (status != KALAH_OK)
            return status;
    }
    qsort(self->openings, self->count, sizeof(opening), better_first);
    self->leader.turn = NULL;
    return KALAH_OK;
}

/* Unless every margin is wanted, the likeliest opening goes first, and one that cannot beat the
 * leader is skipped. So a level one mostly ends the work. */
static kalah_status solve_openings(chooser *self, const kalah_turn_list *list)
{
    const bool wants_all = list || self->limits.whole.all_moves;
    kalah_status status = wants_all ? KALAH_OK : rank_openings(self);
    for (size_t i = 0; i < self->count && status == KALAH_OK; i++) {
        opening *next = &self->openings[i];
        if (!wants_all && self->leader.turn && next->turn->upper <= self->leader.turn->lower)
            continue;
        if (self->leader.turn && is_used_up(&self->limits))
            return KALAH_STOPPED;
        status = judge(self, next, kalah_solve, share_of_limits(&self->limits, 1));
        if (status == KALAH_OK && list && list->progress &&
            !list->progress(i + 1, self->count, list->context) && i + 1 < self->count)
            status = KALAH_STOPPED;
    }
    return status;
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
    put_turn_first(result, &self->leader.turn->turn);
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

static kalah_status best_opening(chooser *self, kalah_pie pie, kalah_result *result)
{
    kalah_limits *whole = &self->limits.whole;
    const bool is_weak = whole->level && whole->level < KALAH_MAX_LEVEL;
    if (!whole->nodes && !whole->time_ms && !whole->depth && !whole->portable && !is_weak)
        whole->time_ms = DEFAULT_MS;
    kalah_turn_margin *turns = calloc(MOST_OPENINGS_SEARCHED, sizeof *turns);
    kalah_status status = start_chooser(
        self, turns,
        turns ? kalah_list_shortest_turns(self->position, pie, turns, MOST_OPENINGS_SEARCHED) : 0);
    if (status == KALAH_OK)
        status = play_best_opening(self);
    if (has_result(status))
        make_result(self, result, self->count < MOST_OPENINGS_SEARCHED);
    free(self->openings);
    free(turns);
    return status;
}

static kalah_status solve_opening(chooser *self, kalah_pie pie, size_t count,
                                  const kalah_turn_list *list, kalah_result *result)
{
    kalah_turn_margin *turns = list ? list->turns : calloc(count, sizeof *turns);
    kalah_status status =
        start_chooser(self, turns, turns ? kalah_list_turns(self->position, pie, turns, count) : 0);
    if (status == KALAH_OK)
        status = solve_openings(self, list);
    if (has_result(status)) {
        make_result(self, result, true);
        result->exact &= status == KALAH_OK;
    }
    free(self->openings);
    if (!list)
        free(turns);
    return status;
}

static chooser new_chooser(kalah_engine *engine, const kalah_position *position,
                           const kalah_limits *limits)
{
    return (chooser){.engine = engine,
                     .position = position,
                     .limits = {.whole = limits ? *limits : (kalah_limits){0}}};
}

kalah_status kalah_pie_best(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                            const kalah_limits *limits, kalah_result *result)
{
    kalah_status status = engine && result ? kalah_pie_check(position, pie) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    if (position->to_move == KALAH_NOBODY)
        pie = KALAH_PIE_NONE;
    if (is_opening(pie)) {
        chooser self = new_chooser(engine, position, limits);
        return best_opening(&self, pie, result);
    }
    status = kalah_best(engine, position, limits, result);
    if (has_result(status) && pie == KALAH_PIE_OFFERED)
        offer_swap(result, limits && limits->all_moves);
    return status;
}

kalah_status kalah_pie_solve(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                             const kalah_limits *limits, const kalah_turn_list *list,
                             kalah_result *result)
{
    kalah_status status = engine && result && (!list || list->turns || !list->room)
                              ? kalah_pie_check(position, pie)
                              : KALAH_ERROR_ARGUMENT;
    if (status == KALAH_OK && position->to_move == KALAH_NOBODY)
        pie = KALAH_PIE_NONE;
    size_t count = 0;
    if (status == KALAH_OK && (list || is_opening(pie)))
        status = kalah_pie_count_turns(position, pie, &count);
    if (status == KALAH_OK && list && list->room < count)
        status = KALAH_ERROR_BUFFER;
    if (status != KALAH_OK)
        return status;
    if (is_opening(pie)) {
        chooser self = new_chooser(engine, position, limits);
        return solve_opening(&self, pie, count, list, result);
    }

    status = list ? kalah_solve_turns(engine, position, limits, list, result)
                  : kalah_solve(engine, position, limits, result);
    if (!has_result(status) || pie != KALAH_PIE_OFFERED)
        return status;
    if (list)
        list->turns[count - 1] =
            (kalah_turn_margin){swap_turn, *position, -result->upper, -result->lower};
    offer_swap(result, limits && limits->all_moves);
    return status;
}
