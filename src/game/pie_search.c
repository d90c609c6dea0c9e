/* The calls of <kalah/pie.h> that take an engine. Each picks the search for the rule's state. */
#include "pie_moves.h"
#include "pie_offer.h"
#include "pie_opening.h"
#include "shared_limits.h"

static const kalah_limits no_limits = {0};

/* In a finished game the rule has no effect, so `*pie` becomes KALAH_PIE_NONE. */
static kalah_status check_call(const kalah_engine *engine, const kalah_position *position,
                               kalah_pie *pie, const void *result)
{
    const kalah_status status =
        engine && result ? kalah_pie_check(position, *pie) : KALAH_ERROR_ARGUMENT;
    if (status == KALAH_OK && position->to_move == KALAH_NOBODY)
        *pie = KALAH_PIE_NONE;
    return status;
}

kalah_status kalah_pie_best(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                            const kalah_limits *limits, kalah_result *result)
{
    kalah_status status = check_call(engine, position, &pie, result);
    if (status != KALAH_OK)
        return status;
    limits = limits ? limits : &no_limits;
    if (is_opening(pie))
        return kalah_best_opening(engine, position, pie, limits, result);
    status = kalah_best(engine, position, limits, result);
    if (has_result(status) && pie == KALAH_PIE_OFFERED)
        kalah_offer_swap(result, limits->all_moves);
    return status;
}

kalah_status kalah_pie_solve(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                             const kalah_limits *limits, const kalah_turn_list *list,
                             kalah_result *result)
{
    if (!list)
        return kalah_pie_solve_with(engine, position, pie, limits, NULL, result);
    kalah_status status = list->turns || !list->room ? check_call(engine, position, &pie, result)
                                                     : KALAH_ERROR_ARGUMENT;
    size_t count = 0;
    if (status == KALAH_OK)
        status = kalah_pie_count_turns(position, pie, &count);
    if (status != KALAH_OK || list->room < count)
        return status != KALAH_OK ? status : KALAH_ERROR_BUFFER;
    limits = limits ? limits : &no_limits;
    if (is_opening(pie))
        return kalah_solve_opening(engine, position, pie, limits, &(kalah_question){0}, list,
                                   result);

    status = kalah_solve_turns(engine, position, limits, list, result);
    if (!has_result(status) || pie != KALAH_PIE_OFFERED)
        return status;
    list->turns[count - 1] =
        (kalah_turn_margin){{1, {KALAH_SWAP}}, *position, -result->upper, -result->lower};
    kalah_offer_swap(result, limits->all_moves);
    return status;
}

kalah_status kalah_pie_solve_with(kalah_engine *engine, const kalah_position *position,
                                  kalah_pie pie, const kalah_limits *limits,
                                  const kalah_question *question, kalah_result *result)
{
    const kalah_status status = check_call(engine, position, &pie, result);
    if (status != KALAH_OK)
        return status;
    if (pie == KALAH_PIE_NONE)
        return kalah_solve_with(engine, position, limits, question, result);

    const kalah_question asked = question ? *question : (kalah_question){0};
    limits = limits ? limits : &no_limits;
    if (asked.checkpoint || asked.ask > KALAH_ASK_OUTCOME ||
        (asked.ask != KALAH_ASK_MARGIN && limits->all_moves))
        return KALAH_ERROR_ARGUMENT;
    return is_opening(pie)
               ? kalah_solve_opening(engine, position, pie, limits, &asked, NULL, result)
               : kalah_solve_offer(engine, position, limits, &asked, result);
}

kalah_status kalah_pie_perft(kalah_engine *engine, const kalah_position *position, kalah_pie pie,
                             int depth, uint64_t *count)
{
    kalah_status status = check_call(engine, position, &pie, count);
    if (status != KALAH_OK)
        return status;
    if (pie == KALAH_PIE_NONE || depth < 1 || depth > KALAH_MAX_DEPTH)
        return kalah_perft(engine, position, depth, count);

    uint64_t total = 0;
    for (int move = 1; move <= KALAH_MAX_MOVES && status == KALAH_OK; move++) {
        kalah_position after = *position;
        kalah_pie pie_after = pie;
        uint64_t below = 0;
        if (kalah_pie_move(&after, &pie_after, move) == KALAH_OK)
            status = kalah_pie_perft(engine, &after, pie_after, depth - 1, &below);
        total += below;
    }
    if (status == KALAH_OK)
        *count = total;
    return status;
}
