/* The levels of the portable search. */
#include "support.h"

static int move_at_level(const kalah_position *position, int level, uint16_t seed)
{
    kalah_search_limits limits;
    assert_int_equal(kalah_level_limits(&limits, position, level, seed), KALAH_OK);
    return search_of(position, &limits).move;
}

/* Level 0 moves at random. Without an engine, the portable search plays. */
typedef struct player {
    int level;
    kalah_engine *engine;
} player;

static int move_of(player mover, const kalah_position *position, uint16_t game_seed, uint64_t *seed)
{
    if (!mover.level)
        return random_move(seed, position);
    if (!mover.engine)
        return move_at_level(position, mover.level, game_seed);
    const kalah_limits limits = {.level = (uint32_t)mover.level, .seed = game_seed};
    return best_of(mover.engine, position, limits).move;
}

/* The percentage of the points that `one` wins on Kalah(6,4). Each opening of four random moves is
 * played from both seats. */
static int percent_won(player one, player other, int games)
{
    uint64_t seed = 15;
    int half_points = 0;
    for (int game = 0; game < games; game += 2) {
        kalah_position opening = start_of(KALAH_STANDARD, 6, 4);
        for (int move = 0; move < 4; move++)
            opening = after_move(&opening, random_move(&seed, &opening));
        for (int side = KALAH_SOUTH; side <= KALAH_NORTH; side++) {
            const uint16_t game_seed = (uint16_t)random_bits(&seed);
            kalah_position position = opening;
            while (position.to_move != KALAH_NOBODY) {
                player mover = position.to_move == side ? one : other;
                position = after_move(&position, move_of(mover, &position, game_seed, &seed));
            }
            int lead = lead_of(&position, side);
            half_points += (lead > 0) + (lead >= 0);
        }
    }
    return (50 * half_points + games / 2) / games;
}

/* By level. The top two are too slow for enough games, so only their losses are compared. */
static const int games_of_level[] = {0, 1000, 1000, 1000, 1000, 400, 200, 100};

static void each_level_beats_the_one_below(void **state)
{
    (void)state;
    for (int level = 1; level < (int)COUNT_OF(games_of_level); level++) {
        int percent =
            percent_won((player){level, NULL}, (player){level - 1, NULL}, games_of_level[level]);
        print_message("level %d wins %d%% against the level below\n", level, percent);
        assert_in_range(percent, 55, 100);
    }
}

static void each_level_is_a_match_for_the_engines(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    for (int level = 1; level < (int)COUNT_OF(games_of_level); level++) {
        int percent =
            percent_won((player){level, NULL}, (player){level, engine}, games_of_level[level]);
        print_message("level %d wins %d%% against the engine's\n", level, percent);
        assert_in_range(percent, 40, 60);
    }
    kalah_engine_destroy(engine);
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
            int pit = move_at_level(&position, level, 1);
            loss += loss_in_row(&rows, pit);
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
        cmocka_unit_test(each_level_is_a_match_for_the_engines),
        cmocka_unit_test(each_level_loses_less_than_the_one_below),
        cmocka_unit_test(one_seed_favours_no_pit),
        cmocka_unit_test(seeds_vary_play_repeatably),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
