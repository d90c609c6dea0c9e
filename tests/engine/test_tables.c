/* Proofs that rest on each kind of endgame table, in the least memory and with threads. */
#include "../../src/engine/engine.h"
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
                const kalah_result result = solution_of(engine, &position, false);
                assert_solution(&position, &result, minimax(&position, position.to_move));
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
        {2, 33, 42}, {3, 17, 24}, {4, 6, 14}, {6, 3, 9}, {8, 3, 7}};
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
                const kalah_result result = solution_of(engine, &position, false);
                assert_solution(&position, &result, margin_in_table(whole, &position));
            }
            kalah_engine_destroy(engine);
            kalah_engine_destroy(whole);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_equal_plain_minimax),
        cmocka_unit_test(deeper_proofs_equal_a_larger_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
