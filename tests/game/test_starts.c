#include "games.h"

static void a_random_start_is_uneven_and_keeps_the_stones(void **state)
{
    (void)state;
    for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
        for (int stones = 1; 2 * pits * stones <= KALAH_MAX_STONES; stones++) {
            kalah_position even, spread;
            kalah_start(&even, KALAH_AVALANCHE, pits, stones, KALAH_NORTH);
            assert_int_equal(kalah_start_random(&spread, KALAH_AVALANCHE, pits, stones, KALAH_NORTH,
                                                (uint64_t)stones),
                             KALAH_OK);
            assert_int_equal(kalah_check(&spread), KALAH_OK);
            assert_true(spread.to_move == KALAH_NORTH && spread.rules == KALAH_AVALANCHE);
            assert_int_equal(stones_in_pits(&spread), 2 * pits * stones);
            assert_int_equal(memcmp(&even, &spread, sizeof even) == 0, pits * stones == 1);
        }
    }
}

static void a_seed_gives_the_same_start_on_every_machine(void **state)
{
    kalah_position start, expected = position_from("standard", "4,2,5,6,2,4,0/2,4,7,6,3,3,0/s");
    (void)state;
    assert_int_equal(kalah_start_random(&start, KALAH_STANDARD, 6, 4, KALAH_SOUTH, 7), KALAH_OK);
    assert_int_equal(kalah_start_random(&start, KALAH_STANDARD, 6, 25, KALAH_SOUTH, 8),
                     KALAH_ERROR_STONES);
    assert_same_position(&start, &expected);
    assert_int_equal(kalah_start_random(NULL, KALAH_STANDARD, 6, 4, KALAH_SOUTH, 7),
                     KALAH_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_start_is_uneven_and_keeps_the_stones),
        cmocka_unit_test(a_seed_gives_the_same_start_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
