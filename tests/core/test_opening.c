/* The core's opening book, against the engine's, which the solver made. */
#include "support.h"

#include <string.h>

/* Far enough to reach every entry. */
#define MOVES 8

#define ENTRY_BYTES 7
enum {
    BOOK_BYTES =
        sizeof(uint8_t[]){
#include "../../src/core/opening.inc"
        },
    ENTRIES = BOOK_BYTES / ENTRY_BYTES
};

typedef struct seen_entries {
    kalah_engine *engine;
    size_t count;
    kalah_position booked[ENTRIES]; /* with South to move, and empty kalahs */
} seen_entries;

static bool is_new(seen_entries *seen, const kalah_position *position)
{
    kalah_position pits = position->to_move == KALAH_SOUTH ? *position : seats_swapped(position);
    pits.kalah[KALAH_SOUTH] = pits.kalah[KALAH_NORTH] = 0;
    for (size_t i = 0; i < seen->count; i++)
        if (memcmp(seen->booked[i].pit, pits.pit, sizeof pits.pit) == 0)
            return false;
    assert_true(seen->count < COUNT_OF(seen->booked));
    seen->booked[seen->count++] = pits;
    return true;
}

static void check_every_line(seen_entries *seen, const kalah_position *position, int moves)
{
    const int booked = kalah_opening_move(position);
    if (booked && is_new(seen, position)) {
        const kalah_result solved = best_of(seen->engine, position, (kalah_limits){.nodes = 1});
        assert_true(solved.exact);
        assert_int_equal(booked, solved.move);
    }
    for (int pit = 1; moves && pit <= 6; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK)
            check_every_line(seen, &next, moves - 1);
    }
}

static void every_entry_is_a_perfect_move(void **state)
{
    (void)state;
    seen_entries seen = {.engine = engine_of(1)};
    for (int stones = 3; stones <= 6; stones++) {
        const kalah_position start = start_of(KALAH_STANDARD, 6, stones);
        assert_int_not_equal(kalah_opening_move(&start), 0);
        check_every_line(&seen, &start, MOVES);
    }
    assert_int_equal(seen.count, ENTRIES);
    kalah_engine_destroy(seen.engine);
}

static void either_seat_may_start(void **state)
{
    (void)state;
    const kalah_position south = start_of(KALAH_STANDARD, 6, 4), north = seats_swapped(&south);
    assert_int_equal(kalah_opening_move(&south), 3);
    assert_int_equal(kalah_opening_move(&north), 3);
}

static void other_games_are_not_in_it(void **state)
{
    (void)state;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
            const kalah_position start = start_of((kalah_rules)rules, pits, 4);
            assert_int_equal(kalah_opening_move(&start) != 0, rules == KALAH_STANDARD && pits == 6);
        }
    }
    const kalah_position finished = position_from("standard", "0,0,0,0,0,0,9/0,0,0,0,0,0,9/-");
    assert_int_equal(kalah_opening_move(&finished), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_is_a_perfect_move),
        cmocka_unit_test(either_seat_may_start),
        cmocka_unit_test(other_games_are_not_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
