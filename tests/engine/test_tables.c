/* Proofs that rest on each kind of endgame table, in the least memory and with threads. They call
 * the proof search itself, since a whole solve would first grow the table. */
#include "../../src/engine/engine.h"
#include "../../src/engine/solve/all_node.h"
#include "../../src/engine/solve/prove.h"
#include "support.h"

typedef struct table_trial {
    int pits, table_stones, most_stones;
} table_trial;

static kalah_engine *engine_with_table(kalah_engine_options options, kalah_rules rules, int pits,
                                       int stones)
{
    kalah_engine *engine = engine_with(options);
    kalah_tables_use_variant(&engine->tables, rules, pits);
    const budget allowed = kalah_engine_start_call(engine, NULL);
    assert_int_equal(kalah_tables_build_endgames(&engine->tables, allowed, stones), KALAH_OK);
    return engine;
}

static void start_proofs(search_context *search, kalah_engine *engine,
                         const kalah_position *position)
{
    const kalah_result unused = {0};
    assert_int_equal(kalah_engine_start_search(search, engine, position, NULL, &unused), KALAH_OK);
    kalah_tables_grow_proofs(&engine->tables, whole_budget(search->call), TT_MIN_BYTES);
}

/* The true value must be reached, and the next one up must not. Both bounds must be that value. */
static void assert_proved(kalah_engine *engine, const kalah_position *position, int margin)
{
    search_context search;
    start_proofs(&search, engine, position);
    const int value = margin - search.lead, step = engine->tables.variant.rule.value_step;
    for (int target = value; target <= value + step && target <= stones_of(&search.root);
         target += step) {
        proof_result found;
        assert_true(kalah_prove(&search, whole_budget(search.call), search.call->threads,
                                &search.root, target, &found));
        assert_int_equal(found.bound, value);
    }
}

/* From a little below the table's top layer, up to the trial's most stones. */
static kalah_position position_for(uint64_t *seed, kalah_rules rules, table_trial trial)
{
    return random_position(seed, rules, trial.pits,
                           random_between(seed, trial.table_stones - 1, trial.most_stones));
}

/* Minimax can manage many stones only on very few pits. These tables have codes of four, five and
 * six bits, and of seven under +uncounted. */
static void margins_equal_plain_minimax(void **state)
{
    (void)state;
    static const table_trial trials[] = {{1, 17, 30}, {1, 36, 60}, {2, 9, 14}, {3, 4, 8}};
    const kalah_engine_options least = {.memory_mb = KALAH_MIN_MEMORY_MB};
    uint64_t seed = 6;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (const table_trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
            kalah_engine *engine =
                engine_with_table(least, (kalah_rules)rules, trial->pits, trial->table_stones);
            for (int i = 0; i < 8; i++) {
                const kalah_position position = position_for(&seed, (kalah_rules)rules, *trial);
                assert_proved(engine, &position, minimax(&position, position.to_move));
            }
            kalah_engine_destroy(engine);
        }
    }
}

static int margin_in_table(const kalah_engine *engine, const kalah_position *position)
{
    const probe_sources sources = endgame_sources(&engine->tables, NULL);
    const node board = kalah_node_of(&engine->tables.variant, position);
    const bounds value = probe(&sources, &board);
    assert_int_equal(value.lower, value.upper);
    return lead_of(position, position->to_move) + value.lower;
}

/* These proofs are too long for minimax, and go deep into the search of all-nodes. A table that
 * covers the position stands in for it: test_kernels.c shows that such tables equal minimax. */
static void deeper_proofs_equal_a_larger_table(void **state)
{
    (void)state;
    static const table_trial trials[] = {
        {2, 33, 42}, {3, 17, 22}, {4, 6, 14}, {6, 2, 10}, {8, 3, 7}};
    const kalah_engine_options options[] = {{.memory_mb = KALAH_MIN_MEMORY_MB}, {.threads = 3}};
    uint64_t seed = 7;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (size_t i = 0; i < COUNT_OF(trials); i++) {
            const table_trial trial = trials[i];
            kalah_engine *whole =
                engine_with_table(options[1], (kalah_rules)rules, trial.pits, trial.most_stones);
            kalah_engine *engine = engine_with_table(options[(rules + i) % 2], (kalah_rules)rules,
                                                     trial.pits, trial.table_stones);
            for (int j = 0; j < 12; j++) {
                const kalah_position position = position_for(&seed, (kalah_rules)rules, trial);
                assert_proved(engine, &position, margin_in_table(whole, &position));
            }
            kalah_engine_destroy(engine);
            kalah_engine_destroy(whole);
        }
    }
}

static void all_nodes_at_the_depth_limit_go_to_the_general_search(void **state)
{
    (void)state;
    const table_trial trial = {5, 3, 12};
    kalah_engine *whole =
        engine_with_table((kalah_engine_options){0}, KALAH_STANDARD, trial.pits, trial.most_stones);
    kalah_engine *engine = engine_with_table((kalah_engine_options){0}, KALAH_STANDARD, trial.pits,
                                             trial.table_stones);
    uint64_t seed = 8;
    for (int i = 0; i < 100; i++) {
        const kalah_position position = position_for(&seed, KALAH_STANDARD, trial);
        search_context search;
        start_proofs(&search, engine, &position);
        const int value = margin_in_table(whole, &position) - search.lead;
        prover solver = new_prover(&engine->tables, whole_budget(search.call), 0);
        solver.all_node_depth = MOST_ALL_NODE_DEPTH - i % 3;
        assert_int_equal(
            kalah_prove_board(&solver, (proof_question){.board = &search.root, .target = value}),
            value);
    }
    kalah_engine_destroy(engine);
    kalah_engine_destroy(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_equal_plain_minimax),
        cmocka_unit_test(deeper_proofs_equal_a_larger_table),
        cmocka_unit_test(all_nodes_at_the_depth_limit_go_to_the_general_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
