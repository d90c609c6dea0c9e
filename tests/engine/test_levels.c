/* Playing: levels, seeds and strength. */
#include "support.h"

/* A fingerprint of the moves of a game at one level. */
static uint64_t game_at(kalah_engine *engine, uint32_t level, uint64_t seed)
{
    uint64_t moves = 0;
    kalah_position position = start_of(KALAH_STANDARD, 6, 4);
    while (position.to_move != KALAH_NOBODY) {
        int pit = best_of(engine, &position, (kalah_limits){.level = level, .seed = seed}).move;
        position = after_move(&position, pit);
        moves = moves * 7 + (uint64_t)pit;
    }
    return moves;
}

static void a_levels_turn_is_its_moves_one_by_one(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 10;
    size_t longest = 0;
    for (uint32_t i = 0; i < 200; i++) {
        kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 36);
        kalah_limits limits = {.level = 1 + i % 8, .seed = i};
        kalah_result turn = best_of(engine, &position, limits);
        for (size_t made = 0; made < turn.turn_length; made++) {
            assert_int_equal(best_of(engine, &position, limits).move, turn.line[made]);
            position = after_move(&position, turn.line[made]);
        }
        longest = turn.turn_length > longest ? turn.turn_length : longest;
    }
    assert_true(longest >= 3);
    kalah_engine_destroy(engine);
}

static void a_seed_varies_games_repeatably(void **state)
{
    (void)state;
    kalah_engine *fresh = engine_of(1), *used = engine_of(3);
    kalah_position warm_up = start_of(KALAH_STANDARD, 6, 2);
    solution_of(used, &warm_up, false);
    for (uint32_t level = 1; level < KALAH_MAX_LEVEL; level++) {
        uint64_t first = game_at(fresh, level, 1);
        assert_true(game_at(used, level, 1) == first);
        assert_true(game_at(fresh, level, 2) != first || game_at(fresh, level, 3) != first);
    }
    kalah_engine_destroy(fresh);
    kalah_engine_destroy(used);
}

/* In hundredths of a stone. */
static int mean_loss(kalah_limits limits)
{
    kalah_engine *engine = engine_of(1);
    cases rows;
    int loss = 0, count = 0;
    for (cases_open(&rows, "middlegames.tsv"); cases_next(&rows); count++) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        loss += loss_in_row(&rows, best_of(engine, &position, limits).move);
    }
    kalah_engine_destroy(engine);
    return count ? 100 * loss / count : 0;
}

static void few_nodes_lose_little(void **state)
{
    (void)state;
    assert_in_range(mean_loss((kalah_limits){.nodes = 20000}), 0, 40);
    assert_in_range(mean_loss((kalah_limits){.level = 1}), 300, 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_levels_turn_is_its_moves_one_by_one),
        cmocka_unit_test(a_seed_varies_games_repeatably),
        cmocka_unit_test(few_nodes_lose_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
