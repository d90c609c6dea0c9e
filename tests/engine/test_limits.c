/* The defaults, the memory ceiling, and the routes to a false proof. These look inside the engine.
 */
#include "../../src/engine/board/movegen.h"
#include "../../src/engine/engine.h"
#include "../../src/engine/solve/prove.h"
#include "support.h"

#include <string.h>

#define SCRATCH "test_limits.endgame"

static void only_an_option_takes_the_whole_machine(void **state)
{
    (void)state;
    const uint64_t half = kalah_machine_memory() / 2 / MEGABYTE;
    kalah_engine *plain = new_engine((kalah_engine_options){0});
    kalah_engine *whole = new_engine((kalah_engine_options){.whole_machine = true});
    assert_int_equal(plain->options.threads, 1);
    assert_int_equal(plain->options.memory_mb, half < 256 ? half : 256);
    assert_int_equal(whole->options.threads, kalah_core_count());
    assert_int_equal(whole->options.memory_mb, sizeof(size_t) < 8 && half > 1024 ? 1024 : half);
    kalah_engine_destroy(plain);
    kalah_engine_destroy(whole);
}

static void tables_and_stacks_together_fit_the_ceiling(void **state)
{
    (void)state;
    for (uint32_t megabytes = KALAH_MIN_MEMORY_MB; megabytes < 9000; megabytes += megabytes / 2) {
        kalah_engine *engine =
            engine_with((kalah_engine_options){.threads = 16, .memory_mb = megabytes});
        uint32_t threads = engine->options.threads;
        assert_int_equal(threads, megabytes < 256 ? 1 + megabytes / 16 : 16);
        assert_true(engine->tables.memory.ceiling + (threads - 1) * HELPER_BYTES + MEMORY_RESERVE <=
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
    node root = kalah_node_of(&engine->tables.variant, &position), children[KALAH_MAX_PITS];
    memset(engine->tables.proofs.entries.start, 0, engine->tables.proofs.entries.size);
    for (int i = expand(&engine->tables.variant, &root, children); i-- > 0;) {
        int stones = stones_of(&children[i]);
        store_proof(&engine->tables.proofs, &children[i], children[i].extra_turn ? stones : -stones,
                    children[i].extra_turn, 1);
    }
    assert_int_equal(kalah_solve(engine, &position, NULL, &result), KALAH_ERROR_INTERNAL);
    assert_int_equal(solution_of(engine, &position, false).lower, margin);
    kalah_engine_destroy(engine);
}

static void the_table_of_proofs_is_never_too_small_for_exact_keys(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position = start_of(KALAH_STANDARD, 4, 3);
    engine->tables.engine_bytes = TT_MIN_BYTES; /* of which the table is allowed only a share */
    assert_int_equal(solution_of(engine, &position, false).lower, 6);
    assert_true(engine->tables.proofs.bits >= TT_MIN_BITS);
    kalah_engine_destroy(engine);
}

static void damage_that_is_met_after_a_stop_is_not_forgotten(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position = start_of(KALAH_STANDARD, 3, 2);
    kalah_result result = solution_of(engine, &position, false);
    search_context search;
    assert_int_equal(kalah_engine_start_search(&search, engine, &position, NULL, &result),
                     KALAH_OK);
    kalah_call_fail(search.call, KALAH_STOPPED);
    kalah_call_fail(search.call, KALAH_ERROR_FILE_DAMAGED);
    kalah_call_fail(search.call, KALAH_STOPPED);
    assert_int_equal(kalah_context_finish(&search, &result), KALAH_ERROR_FILE_DAMAGED);
    assert_null(engine->tables.proofs.entries.start);
    kalah_engine_destroy(engine);
}

/* Holds the table's bounds to the true margins, so many moves deep. Counts those that it finds. */
static int check_bounds(const engine_tables *tables, kalah_engine *sound,
                        const kalah_position *position, int depth)
{
    if (position->to_move == KALAH_NOBODY)
        return 0;
    const node board = kalah_node_of(&tables->variant, position);
    const bounds held = probe_proof(&tables->proofs, &board);
    int found = held.upper - held.lower < 2 * stones_of(&board);
    if (found) {
        const int value =
            solution_of(sound, position, false).lower - lead_of(position, position->to_move);
        assert_true(held.lower <= value && value <= held.upper);
    }
    for (int pit = 1; depth > 0 && pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK)
            found += check_bounds(tables, sound, &next, depth - 1);
    }
    return found;
}

/* A search goes on for a batch of nodes after it has failed. */
static void a_proof_that_meets_damage_stores_only_true_bounds(void **state)
{
    (void)state;
    static uint8_t bytes[16765];
    assert_int_equal(load_bytes(TEST_DATA "/format-1.endgame", bytes, sizeof bytes), sizeof bytes);
    bytes[100] ^= 2;
    save_bytes(SCRATCH, bytes, sizeof bytes);
    kalah_engine *engine = engine_of(1), *sound = engine_of(1);
    assert_int_equal(kalah_endgame_open(engine, SCRATCH, NULL), KALAH_OK);

    uint64_t seed = 1;
    int checked = 0;
    for (int i = 0; i < 60; i++) {
        const kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 8);
        search_context search;
        kalah_result result;
        proof_result found;
        assert_int_equal(kalah_engine_start_search(&search, engine, &position, NULL, &result),
                         KALAH_OK);
        search.call->failure = KALAH_OK; /* scoring the root may have met the damage already */
        kalah_tables_grow_proofs(&engine->tables, whole_budget(search.call), 0);
        (void)kalah_prove(&search, whole_budget(search.call), 1, &search.root, 2 * (i % 5) - 4,
                          &found);
        if (search.call->failure == KALAH_ERROR_FILE_DAMAGED)
            checked += check_bounds(&engine->tables, sound, &position, 6);
        kalah_engine_clear(engine);
    }
    assert_true(checked > 100);
    kalah_engine_destroy(engine);
    kalah_engine_destroy(sound);
    assert_int_equal(remove(SCRATCH), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_option_takes_the_whole_machine),
        cmocka_unit_test(tables_and_stacks_together_fit_the_ceiling),
        cmocka_unit_test(a_file_counts_against_the_ceiling_where_it_is_copied),
        cmocka_unit_test(a_contradiction_without_a_file_is_the_solvers_own),
        cmocka_unit_test(the_table_of_proofs_is_never_too_small_for_exact_keys),
        cmocka_unit_test(damage_that_is_met_after_a_stop_is_not_forgotten),
        cmocka_unit_test(a_proof_that_meets_damage_stores_only_true_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
