/* The memory ceiling, and a solver that catches itself out. These look inside the engine. */
#include "../../src/engine/calls/engine.h"
#include "support.h"

#include <string.h>

#define SCRATCH "test_limits.endgame"

static void tables_and_stacks_together_fit_the_ceiling(void **state)
{
    (void)state;
    for (uint32_t megabytes = KALAH_MIN_MEMORY_MB; megabytes < 9000; megabytes += megabytes / 2) {
        kalah_engine *engine =
            engine_with((kalah_engine_options){.threads = 16, .memory_mb = megabytes});
        uint32_t threads = engine->options.threads;
        assert_int_equal(threads, megabytes < 256 ? 1 + megabytes / 16 : 16);
        assert_true(engine->tables.memory.ceiling + (threads - 1) * THREAD_STACK_BYTES +
                        MEMORY_RESERVE <=
                    megabytes * MEGABYTE);
        kalah_engine_destroy(engine);
    }
}

static void a_file_counts_against_the_ceiling_where_it_is_copied(void **state)
{
    (void)state;
    kalah_endgame_info info;
    kalah_engine *large = engine_of(1),
                 *small = engine_with((kalah_engine_options){.memory_mb = 8});
    assert_int_equal(kalah_endgame_build(large, SCRATCH, KALAH_STANDARD, 6, 14), KALAH_OK);
    uint64_t before = large->tables.memory.used;
    assert_int_equal(kalah_endgame_open(large, SCRATCH, &info), KALAH_OK);
    assert_true(info.file_bytes > 8 * MEGABYTE);

    bool copied = large->tables.file->map.copied;
    assert_true(large->tables.memory.used == before + (copied ? info.file_bytes : 0));
    assert_int_equal(kalah_endgame_open(small, SCRATCH, NULL),
                     copied ? KALAH_ERROR_MEMORY : KALAH_OK);
    assert_int_equal(kalah_endgame_open(large, NULL, NULL), KALAH_OK);
    assert_true(large->tables.memory.used == before);
    kalah_engine_destroy(large);
    kalah_engine_destroy(small);
    assert_int_equal(remove(SCRATCH), 0);
}

static void a_contradiction_without_a_file_is_the_solvers_own(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    kalah_position position = start_of(KALAH_AVALANCHE, 3, 2);
    kalah_result result = solution_of(engine, &position, false);
    int margin = result.lower;

    /* As a fault in memory might: the table says that every move wins all the stones. */
    node root = kalah_node_of(&engine->tables.shape, &position), children[KALAH_MAX_PITS];
    memset(engine->tables.proofs.entries.start, 0, engine->tables.proofs.entries.size);
    for (int i = expand(&engine->tables.shape, &root, children); i-- > 0;) {
        int stones = stones_of(&children[i]);
        store_proof(&engine->tables.proofs, &children[i], children[i].extra_turn ? stones : -stones,
                    children[i].extra_turn, 1);
    }
    assert_int_equal(kalah_solve(engine, &position, NULL, &result), KALAH_ERROR_INTERNAL);
    assert_int_equal(solution_of(engine, &position, false).lower, margin);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_and_stacks_together_fit_the_ceiling),
        cmocka_unit_test(a_file_counts_against_the_ceiling_where_it_is_copied),
        cmocka_unit_test(a_contradiction_without_a_file_is_the_solvers_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
