/* The levels of the portable search. */
#include "support.h"

static int move_at_level(const kalah_position *position, int level, uint16_t seed)
{
    kalah_search_limits limits;
    assert_int_equal(kalah_level_limits(&limits, position, level, seed), KALAH_OK);
    return search_of(position, &limits).move;
}

/* Level 0 moves at random. */
static int margin_against_level_below(kalah_position position, int side, int level, uint64_t *seed)
{
    const uint16_t game_seed = (uint16_t)random_bits(seed);
    while (position.to_move != KALAH_NOBODY) {
        int movers_level = position.to_move == side ? level : level - 1;
        int pit = movers_level ? move_at_level(&position, movers_level, game_seed)
                               : random_move(seed, &position);
        position = after_move(&position, pit);
    }
    return lead_of(&position, side);
}

/* The top two levels are too slow for enough games, so the next test compares them. */
static void each_level_beats_the_one_below(void **state)
{
    (void)state;
    static const int openings[] = {200, 200, 200, 200, 100, 100, 40};
    uint64_t seed = 15;
    for (int level = 1; level <= (int)COUNT_OF(openings); level++) {
        int margin = 0;
        int games = 2 * openings[level - 1];
        for (int game = 0; game < games; game += 2) {
            kalah_position opening = start_of(KALAH_STANDARD, 6, 4);
            for (int move = 0; move < 4; move++)
                opening = after_move(&opening, random_move(&seed, &opening));
            margin += margin_against_level_below(opening, KALAH_SOUTH, level, &seed) +
                      margin_against_level_below(opening, KALAH_NORTH, level, &seed);
        }
        print_message("level %d wins by %.1f stones a game\n", level, (double)margin / games);
        assert_true(margin > 0);
    }
}

static void each_level_loses_less_than_the_one_below(void **state)
{
    (void)state;
    int loss_below = INT16_MAX;
    for (int level = 1; level <= KALAH_MAX_LEVEL; level++) {
        int loss = 0;
        cases rows;
        for (cases_open(&rows, "middlegames.tsv"); cases_next(&rows);) {
            kalah_position position = position_from(rows.field[0], rows.field[1]);
            int margin[KALAH_MAX_PITS];
            margins_from(rows.field[3], margin);
            int pit = move_at_level(&position, level, 1);
            loss += (int)number_from(rows.field[2]) - margin[pit - 1];
        }
        print_message("level %d loses %d stones in %d moves\n", level, loss, rows.row);
        assert_true(loss < loss_below);
        loss_below = loss;
    }
}

/* If the noise depended on the seed alone, a weak level would favour the same pits all game. */
static void one_seed_favours_no_pit(void **state)
{
    (void)state;
    uint64_t seed = 16;
    for (uint16_t game_seed = 0; game_seed < 10; game_seed++) {
        int played[6] = {0};
        for (int round = 0; round < 600; round++) {
            kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 60);
            played[move_at_level(&position, 1, game_seed) - 1]++;
        }
        for (int pit = 0; pit < 6; pit++)
            assert_in_range(played[pit], 40, 200);
    }
}

static void seeds_vary_play_repeatably(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_position dirty = start;
    dirty.pit[KALAH_SOUTH][6] = dirty.pit[KALAH_NORTH][6] = 99; /* past the last pit */
    unsigned played = 0;
    for (uint16_t seed = 0; seed < 200; seed++) {
        int pit = move_at_level(&start, 1, seed);
        assert_int_equal(move_at_level(&dirty, 1, seed), pit);
        played |= 1u << (pit - 1);
    }
    assert_int_equal(played, kalah_legal_moves(&start));
}

static void bad_arguments_change_nothing(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    const kalah_position finished = position_from("standard", "0,3/0,3/-");
    kalah_position too_wide = start;
    too_wide.pits = KALAH_MAX_PITS + 1;
    const kalah_search_limits before = {.nodes = 1, .seed = 2, .depth = 3, .noise = 4};
    kalah_search_limits limits = before;

    assert_int_equal(kalah_level_limits(NULL, &start, 1, 0), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_level_limits(&limits, NULL, 1, 0), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_level_limits(&limits, &start, 0, 0), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_level_limits(&limits, &start, -1, 0), KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_level_limits(&limits, &start, KALAH_MAX_LEVEL + 1, 0),
                     KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_level_limits(&limits, &finished, 1, 0), KALAH_ERROR_GAME_OVER);
    assert_int_equal(kalah_level_limits(&limits, &too_wide, 1, 0), KALAH_ERROR_PITS);
    assert_memory_equal(&limits, &before, sizeof limits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(each_level_loses_less_than_the_one_below),
        cmocka_unit_test(one_seed_favours_no_pit),
        cmocka_unit_test(seeds_vary_play_repeatably),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
