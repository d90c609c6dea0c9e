/* Chooses an opening by estimates, within the limits. */
#include "list_turns.h"
#include "pie_chooser.h"
#include "pie_opening.h"

#include <stdlib.h>

#define DEFAULT_MS 1000 /* as in kalah_best() */

/* A position has more openings than this only under relay sowing. The longer ones are left out:
 * they bank so many stones that the opponent would swap. */
#define MOST_OPENINGS_SEARCHED 256

/* A level below full strength has no time limit to share out, so it searches fewer. */
#define MOST_OPENINGS_AT_A_LEVEL 32

/* It stops after so many nodes, which only the long replies of relay sowing reach. */
#define MOST_NODES_AT_A_LEVEL 10000000

/* A long turn may also end the game before any swap. Looking for one takes this many turns for each
 * millisecond of a time limit, which is a small part of it. */
#define TURNS_PER_MS 200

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
            if (is_weak(whole) && !whole->all_moves && self->limits.nodes >= MOST_NODES_AT_A_LEVEL)
                return KALAH_OK;
            if (i == 0)
                self->leader.turn = NULL;
            const double share = 1.0 / (double)(rounds * left - i);
            const kalah_status status = kalah_judge_opening(self, &self->openings[i], NULL,
                                                            share_of_limits(&self->limits, share));
            if (status != KALAH_OK)
                return status;
        }
        kalah_sort_openings(self, left);
    }
    return KALAH_OK;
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
        kalah_start_chooser(&self, turns, turns ? list_candidates(position, pie, whole, turns) : 0);
    if (status == KALAH_OK)
        status = play_best_opening(&self);
    if (has_result(status))
        kalah_chooser_result(&self, result, self.count < most_candidates(whole));
    free(self.openings);
    free(turns);
    return status;
}
