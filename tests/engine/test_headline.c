/* The result that the README leads with. It stands apart because it is too slow for an emulator. */
#include "support.h"

static void kalah_6_4_is_a_win_by_8(void **state)
{
    (void)state;
    kalah_engine *engine = engine_with((kalah_engine_options){.threads = 2, .memory_mb = 512});
    kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_result result = solution_of(engine, &start, false);
    assert_solution(&start, &result, 8);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(kalah_6_4_is_a_win_by_8)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
