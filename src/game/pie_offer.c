#include "pie_offer.h"

#include "margins.h"
#include "shared_limits.h"

#include <string.h>

void kalah_put_turn_first(kalah_result *result, const kalah_turn *turn)
{
    const size_t room = KALAH_MAX_LINE - turn->length;
    const size_t kept = result->line_length < room ? result->line_length : room;
    memmove(result->line + turn->length, result->line, kept);
    memcpy(result->line, turn->pit, turn->length);
    result->line_length = turn->length + kept;
    result->turn_length = turn->length;
    result->move = turn->pit[0];
}

void kalah_offer_swap(kalah_result *result, bool all_moves)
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
        kalah_put_turn_first(result, &(kalah_turn){1, {KALAH_SWAP}});
    }
}

/* Asks whether the margin is `at_least`, with the limits that `result` has left. It keeps the
 * bounds that `result` has, and the turn that makes sure of the lower one. */
static kalah_status ask_again(kalah_engine *engine, const kalah_position *position,
                              const kalah_limits *limits, int at_least, kalah_result *result)
{
    shared_limits shared = {*limits, result->nodes, result->ms};
    if (is_used_up(&shared))
        return KALAH_STOPPED;
    const kalah_limits left = share_of_limits(&shared, 1);
    const kalah_question question = {.ask = KALAH_ASK_AT_LEAST, .at_least = at_least};
    kalah_result next;
    const kalah_status status = kalah_solve_with(engine, position, &left, &question, &next);
    if (!has_result(status))
        return status;
    charge(&shared, &next);
    const int upper = next.upper < result->upper ? next.upper : result->upper;
    if (next.lower >= result->lower)
        *result = next;
    result->upper = upper;
    result->score = result->score < upper ? result->score : upper;
    result->nodes = shared.nodes;
    result->ms = shared.ms;
    return status;
}

kalah_status kalah_solve_offer(kalah_engine *engine, const kalah_position *position,
                               const kalah_limits *limits, const kalah_question *question,
                               kalah_result *result)
{
    /* Even a bound that every margin reaches needs the sign of m, to choose the turn. */
    kalah_question first = *question;
    const int bound = first.at_least = larger(0, question->at_least);
    kalah_status status = kalah_solve_with(engine, position, limits, &first, result);

    /* |m| reaches the bound if m does, or if m is -bound or less. */
    if (status == KALAH_OK && first.ask == KALAH_ASK_AT_LEAST && result->upper < bound &&
        result->upper > -bound && result->lower <= -bound)
        status = ask_again(engine, position, limits, 1 - bound, result);
    if (!has_result(status))
        return status;
    const int assured = result->score < 0 ? -result->upper : result->lower;
    kalah_offer_swap(result, limits->all_moves);
    if (first.ask != KALAH_ASK_MARGIN)
        result->lower = assured;
    return status;
}
