/* One node count, the same on every platform and by every set of kernels. It changes only when a
 * search, the evaluation or the growth of the tables does: then record the new one. */
#include "support.h"

#define SIGNATURE 209736

static uint64_t signature(bool no_vectors)
{
    kalah_engine *engine =
        engine_with((kalah_engine_options){.threads = 1, .no_vectors = no_vectors});
    kalah_position played = start_of(KALAH_STANDARD, 6, 7);
    kalah_position solved = start_of(KALAH_STANDARD, 6, 3), wide = start_of(KALAH_AVALANCHE, 7, 1);
    kalah_result result;
    assert_int_equal(kalah_best(engine, &played, &(kalah_limits){.depth = 12}, &result), KALAH_OK);
    uint64_t nodes = result.nodes;
    nodes += solution_of(engine, &solved, false).nodes;
    nodes += solution_of(engine, &wide, true).nodes;
    kalah_engine_destroy(engine);
    return nodes;
}

static void the_signature_holds(void **state)
{
    (void)state;
    uint64_t nodes = signature(true);
    print_message("signature: %lu nodes\n", (unsigned long)nodes);
    assert_int_equal(nodes, SIGNATURE);
    assert_int_equal(signature(false), SIGNATURE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_signature_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
