/* kalah_count_turns() and kalah_solve_turns(). */
#include "support.h"

#include <string.h>

#define ROOM 1000

static kalah_turn_margin turns[ROOM], whole[ROOM];
static const kalah_turn_list plain = {.turns = turns, .room = ROOM};

static size_t count_of(const kalah_position *position)
{
    size_t count;
    require(kalah_count_turns(position, &count), "counting turns");
    return count;
}

/* Walks every turn, and expects each at `*next`. Returns the best margin among them. */
static int expect_turns(const kalah_position *position, int mover, kalah_turn made,
                        const kalah_turn_margin **next, const kalah_result *result)
{
    if (position->to_move != mover) {
        const kalah_turn_margin *turn = (*next)++;
        assert_memory_equal(&turn->turn, &made, sizeof made);
        assert_same_position(&turn->after, position);
        assert_int_equal(turn->lower, minimax(position, mover));
        assert_int_equal(turn->upper, turn->lower);
        return turn->lower;
    }
    int best = NO_MARGIN;
    made.length++;
    for (int pit = 1; pit <= position->pits; pit++) {
        if (!position->pit[mover][pit - 1])
            continue;
        made.pit[made.length - 1] = (uint8_t)pit;
        const kalah_position after = after_move(position, pit);
        const int margin = expect_turns(&after, mover, made, next, result);
        if (made.length == 1)
            assert_int_equal((int)result->pit_score[pit - 1], margin);
        best = margin > best ? margin : best;
    }
    return best;
}

static void every_turn_has_the_margin_of_minimax(void **state)
{
    (void)state;
    uint64_t seed = 1;
    kalah_engine *engine = engine_of(1);
    for (int trial = 0; trial < 10 * RULE_SETS; trial++) {
        const kalah_position position = random_position(&seed, (kalah_rules)(trial / 10),
                                                        random_between(&seed, 1, 4), 2 + trial % 5);
        kalah_result result;
        assert_int_equal(kalah_solve_turns(engine, &position, &(kalah_limits){.all_moves = true},
                                           &plain, &result),
                         KALAH_OK);
        const kalah_turn_margin *next = turns;
        assert_solution(&position, &result,
                        expect_turns(&position, position.to_move, (kalah_turn){0}, &next, &result));
        assert_int_equal(next - turns, count_of(&position));
        assert_int_equal(result.exact_pits, kalah_legal_moves(&position));
    }
    kalah_engine_destroy(engine);
}

typedef struct observer {
    size_t calls, stop_at;
    size_t repeats; /* turns that reach the position of an earlier one */
    bool may_search;
} observer;

static bool note_turn(size_t proved, size_t total, void *context)
{
    observer *self = context;
    assert_int_equal(proved, self->calls++);
    assert_true(!proved || turns[proved - 1].lower == turns[proved - 1].upper);
    self->may_search = proved < total;
    for (size_t i = 0; self->may_search && i < proved; i++)
        self->may_search = memcmp(&turns[i].after, &turns[proved].after, sizeof turns->after) != 0;
    self->repeats += proved < total && !self->may_search && stones_in_pits(&turns[proved].after);
    return proved != self->stop_at;
}

static bool note_search(const kalah_position *position, const kalah_result *so_far, void *context)
{
    (void)position, (void)so_far;
    assert_true(((observer *)context)->may_search);
    return true;
}

static void turns_are_reported_in_order_and_no_position_is_solved_twice(void **state)
{
    (void)state;
    const kalah_position position = position_from("avalanche", "2,6,3,0/1,1,1,0/s");
    observer seen = {.stop_at = ROOM, .may_search = true};
    const kalah_turn_list list = {turns, ROOM, note_turn, &seen};
    kalah_result result;
    kalah_engine *engine = engine_of(1);
    kalah_engine_watch(engine, note_search, &seen);
    assert_int_equal(kalah_solve_turns(engine, &position, NULL, &list, &result), KALAH_OK);
    assert_int_equal(seen.calls, count_of(&position) + 1);
    assert_true(seen.repeats > 0);

    seen = (observer){.stop_at = 2, .may_search = true};
    assert_int_equal(kalah_solve_turns(engine, &position, NULL, &list, &result), KALAH_STOPPED);
    assert_int_equal(seen.calls, 3);
    assert_false(result.exact);
    kalah_engine_destroy(engine);
}

static void a_limit_covers_all_the_turns_and_leaves_true_bounds(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 4, 4);
    const size_t count = count_of(&start);
    kalah_result full, result;
    kalah_engine *engine = engine_of(1);
    require(kalah_solve_turns(engine, &start, &(kalah_limits){.all_moves = true},
                              &(kalah_turn_list){.turns = whole, .room = count}, &full),
            "solving turns");
    size_t proved = 0;
    for (uint64_t tenths = 0; tenths < 9; tenths += 2) {
        const kalah_limits limits = {.nodes = 1 + full.nodes * tenths / 10, .all_moves = true};
        kalah_engine_clear(engine);
        assert_int_equal(kalah_solve_turns(engine, &start, &limits, &plain, &result),
                         KALAH_STOPPED);
        assert_true(result.nodes <= limits.nodes && !result.exact);
        proved = 0;
        for (size_t i = 0; i < count; i++) {
            const int pit = turns[i].turn.pit[0] - 1;
            assert_true(turns[i].lower <= whole[i].lower && whole[i].lower <= turns[i].upper);
            assert_true(!(result.exact_pits >> pit & 1) ||
                        result.pit_score[pit] == full.pit_score[pit]);
            proved += turns[i].lower == turns[i].upper;
        }
    }
    assert_in_range(proved, 2, count - 1);

    kalah_engine_cancel(engine);
    assert_int_equal(kalah_solve_turns(engine, &start, NULL, &plain, &result), KALAH_STOPPED);
    kalah_engine_destroy(engine);
}

static void a_finished_game_has_no_turns_and_bad_calls_are_refused(void **state)
{
    (void)state;
    const kalah_position over = position_from("standard", "0,0,3/0,0,5/-");
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4), invalid = {0};
    const kalah_position endless = start_of(KALAH_AVALANCHE, 6, 6);
    kalah_result result;
    size_t count = 7;
    kalah_engine *engine = engine_of(1);
    assert_int_equal(count_of(&over), 0);
    assert_int_equal(kalah_solve_turns(engine, &over, &(kalah_limits){.scored_for = KALAH_NORTH},
                                       &(kalah_turn_list){0}, &result),
                     KALAH_OK);
    assert_int_equal(result.lower, 2);

    assert_int_equal(kalah_count_turns(&endless, &count), KALAH_ERROR_TOO_LONG);
    assert_int_equal(kalah_count_turns(&invalid, &count), kalah_check(&invalid));
    assert_int_equal(kalah_count_turns(NULL, &count), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_count_turns(&start, NULL), KALAH_ERROR_ARGUMENT);
    assert_int_equal(count, 7);
    assert_int_equal(kalah_solve_turns(engine, &endless, NULL, &plain, &result),
                     KALAH_ERROR_TOO_LONG);
    assert_int_equal(kalah_solve_turns(engine, &start, NULL,
                                       &(kalah_turn_list){.turns = turns, .room = 9}, &result),
                     KALAH_ERROR_BUFFER);
    assert_int_equal(
        kalah_solve_turns(engine, &start, NULL, &(kalah_turn_list){.room = ROOM}, &result),
        KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_solve_turns(NULL, &start, NULL, &plain, &result), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_solve_turns(engine, &start, NULL, NULL, &result), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_solve_turns(engine, &start, NULL, &plain, NULL), KALAH_ERROR_ARGUMENT);
    assert_int_equal(result.lower, 2);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_turn_has_the_margin_of_minimax),
        cmocka_unit_test(turns_are_reported_in_order_and_no_position_is_solved_twice),
        cmocka_unit_test(a_limit_covers_all_the_turns_and_leaves_true_bounds),
        cmocka_unit_test(a_finished_game_has_no_turns_and_bad_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
