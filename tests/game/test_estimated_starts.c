/* Fair starts of games that are too large to prove. Each takes seconds to find. */
#include "games.h"

static void a_start_that_is_not_proved_fair_says_so(void **state)
{
    kalah_fairness fairness;
    kalah_position start;
    (void)state;
    fair_start(KALAH_STANDARD, 6, 9, 1, &fairness);
    assert_true(!fairness.exact && fairness.margin > -1 && fairness.margin < 1);

    /* Here the first player can always gain most of the stones at once. */
    assert_int_equal(kalah_start_fair(&start, KALAH_AVALANCHE, 12, 10, KALAH_SOUTH, 1, NULL),
                     KALAH_ERROR_NO_FAIR_START);
    /* This seed's nearest start looks like -0.5 at first, and like -44 to a deeper search. */
    assert_int_equal(kalah_start_fair(&start, KALAH_AVALANCHE, 6, 6, KALAH_SOUTH, 2, NULL),
                     KALAH_ERROR_NO_FAIR_START);
    /* This seed's start is first scored by its lower bound of +2, and is a win by 64 or more. */
    start = fair_start(KALAH_AVALANCHE, 6, 6, 4, NULL);
    kalah_engine *engine = engine_of(1);
    assert_true(best_of(engine, &start, (kalah_limits){.nodes = 8000000}).score <=
                KALAH_FAIR_MARGIN);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_that_is_not_proved_fair_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
