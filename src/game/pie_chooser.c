#include "pie_chooser.h"

#include "margins.h"
#include "pie_offer.h"

#include <stdlib.h>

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

void kalah_sort_openings(chooser *self, size_t count)
{
    qsort(self->openings, count, sizeof(opening), better_first);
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

kalah_status kalah_search_reply(chooser *self, opening *judged, const kalah_question *question,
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

kalah_status kalah_judge_opening(chooser *self, opening *judged, const kalah_question *question,
                                 kalah_limits limits)
{
    kalah_result reply;
    const kalah_status status = kalah_search_reply(self, judged, question, limits, &reply);
    if (has_result(status) && (!self->leader.turn || better_first(judged, &self->leader) < 0)) {
        self->leader = *judged;
        self->reply = reply;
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

void kalah_chooser_result(const chooser *self, kalah_result *result, bool are_all_listed)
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

kalah_status kalah_start_chooser(chooser *self, kalah_turn_margin *turns, size_t count)
{
    self->openings = turns ? calloc(count, sizeof(opening)) : NULL;
    self->count = count;
    for (size_t i = 0; self->openings && i < count; i++)
        self->openings[i] = unsearched(&turns[i], self->position->to_move);
    return self->openings ? KALAH_OK : KALAH_ERROR_MEMORY;
}
