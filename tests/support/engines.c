#include "support.h"

#define TEST_MEMORY_MB 128

kalah_engine *engine_with(kalah_engine_options options)
{
    if (!options.memory_mb)
        options.memory_mb = TEST_MEMORY_MB;
    options.whole_machine = true;
    return new_engine(options);
}

kalah_engine *engine_of(uint32_t threads)
{
    return engine_with((kalah_engine_options){.threads = threads});
}

int minimax(const kalah_position *position, int side)
{
    if (position->to_move == KALAH_NOBODY)
        return lead_of(position, side);
    int mover = position->to_move, best = NO_MARGIN;
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        int margin = kalah_move(&next, pit) == KALAH_OK ? minimax(&next, mover) : NO_MARGIN;
        best = margin > best ? margin : best;
    }
    return mover == side ? best : -best;
}

kalah_position follow_line(const kalah_position *start, const kalah_result *result)
{
    assert_true(result->lower <= result->score && result->score <= result->upper);
    assert_true(result->line_length <= KALAH_MAX_LINE);
    assert_in_range(result->turn_length, 1, result->line_length);
    assert_int_equal(result->move, result->line[0]);
    kalah_position position = *start;
    for (size_t i = 0; i < result->line_length; i++) {
        if (i <= result->turn_length)
            assert_int_equal(position.to_move == start->to_move, i < result->turn_length);
        position = after_move(&position, result->line[i]);
    }
    if (result->turn_length == result->line_length)
        assert_int_not_equal(position.to_move, start->to_move);
    return position;
}

void assert_solution(const kalah_position *start, const kalah_result *result, int margin)
{
    assert_true(result->exact);
    assert_int_equal(result->lower, margin);
    assert_int_equal(result->upper, margin);
    assert_true(result->score == margin);
    kalah_position end = follow_line(start, result);
    assert_int_equal(end.to_move, KALAH_NOBODY);
    assert_int_equal(lead_of(&end, start->to_move), margin);
}

kalah_result solution_of(kalah_engine *engine, const kalah_position *position, bool all_moves)
{
    kalah_limits limits = {.all_moves = all_moves};
    kalah_result result;
    assert_int_equal(kalah_solve(engine, position, &limits, &result), KALAH_OK);
    return result;
}

kalah_result best_of(kalah_engine *engine, const kalah_position *position, kalah_limits limits)
{
    kalah_result result;
    assert_int_equal(kalah_best(engine, position, &limits, &result), KALAH_OK);
    follow_line(position, &result);
    return result;
}
