#include "games.h"

static void the_usual_games_have_a_hundred_proved_starts(void **state)
{
    (void)state;
    for (int stones = 3; stones <= 4; stones++) {
        kalah_position seen[100];
        size_t count = 0;
        for (uint64_t seed = 0; count < COUNT_OF(seen); seed += 2) {
            kalah_fairness fairness;
            assert_true(seed < 2000);
            seen[count] = fair_start(KALAH_STANDARD, 6, stones, seed, &fairness);
            assert_true(fairness.exact && fairness.margin == 0);
            size_t same = 0;
            while (memcmp(&seen[same], &seen[count], sizeof *seen) != 0)
                same++;
            count += same == count;
        }
    }
}

/* The program that lists them proves them all; one for each first player is proved again here. */
static void a_listed_start_is_drawn(void **state)
{
    kalah_engine *engine = engine_of(1);
    (void)state;
    for (uint64_t seed = 0; seed < 2; seed++) {
        kalah_position start = fair_start(KALAH_STANDARD, 6, 3, seed, NULL);
        assert_int_equal((int)solution_of(engine, &start, false).score, 0);
    }
    kalah_engine_destroy(engine);
}

static void a_small_game_is_proved_on_the_spot(void **state)
{
    kalah_engine *engine = engine_of(1);
    (void)state;
    for (int rules = 0; kalah_rules_name((kalah_rules)rules); rules++) {
        kalah_fairness fairness;
        kalah_position start = fair_start((kalah_rules)rules, 3, 2, (uint64_t)rules, &fairness);
        kalah_position again = fair_start((kalah_rules)rules, 3, 2, (uint64_t)rules, NULL);
        assert_same_position(&start, &again);
        assert_true(fairness.exact && fairness.margin == 0);
        assert_int_equal((int)solution_of(engine, &start, false).score, 0);
    }
    kalah_engine_destroy(engine);
}

static void a_start_that_is_no_draw_says_so(void **state)
{
    kalah_fairness fairness;
    (void)state;
    /* One pit of one stone has no other start, and the first player takes both stones. */
    fair_start(KALAH_WITH_ENDING(KALAH_STANDARD, KALAH_ENDING_FINISHER), 1, 1, 0, &fairness);
    assert_true(fairness.exact && fairness.margin == 2);
}

static void bad_arguments_are_refused(void **state)
{
    kalah_position start;
    (void)state;
    assert_int_equal(kalah_start_fair(&start, KALAH_STANDARD, 6, 25, KALAH_SOUTH, 0, NULL),
                     KALAH_ERROR_STONES);
    assert_int_equal(kalah_start_fair(NULL, KALAH_STANDARD, 6, 4, KALAH_SOUTH, 0, NULL),
                     KALAH_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_games_have_a_hundred_proved_starts),
        cmocka_unit_test(a_listed_start_is_drawn),
        cmocka_unit_test(a_small_game_is_proved_on_the_spot),
        cmocka_unit_test(a_start_that_is_no_draw_says_so),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
