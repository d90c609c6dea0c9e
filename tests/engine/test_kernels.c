/* Endgame tables, by every set of kernels that this processor has. */
#include "../../src/engine/board/movegen.h"
#include "../../src/engine/engine.h"
#include "support.h"

typedef struct table_size {
    int pits, stones;
} table_size;

/* Narrow boards reach laps, and the most stones, with few boards. So they have every width of code.
 */
static const table_size sizes[] = {{1, 42}, {2, 42}, {3, 24}, {4, 15},
                                   {5, 12}, {6, 11}, {7, 8},  {8, 7}};

static kalah_engine *engine_with_table(const kernels *loops, uint32_t threads, kalah_rules rules,
                                       table_size size)
{
    kalah_engine *engine = engine_of(threads);
    engine->tables.kernels = *loops;
    kalah_tables_use_variant(&engine->tables, rules, size.pits);
    const budget allowed = kalah_engine_start_call(engine, NULL);
    assert_int_equal(kalah_tables_build_endgames(&engine->tables, allowed, size.stones), KALAH_OK);
    assert_true(engine->tables.memory.used <=
                kalah_builder_bytes(&engine->tables.variant, size.stones));
    return engine;
}

static void assert_value_is_its_best_moves(const game_variant *variant, const probe_sources *known,
                                           node *board)
{
    node children[KALAH_MAX_PITS];
    for (int side = 0; side < 2; side++)
        board->stones[side] = (uint8_t)row_stones(board->board.row[side]);
    compute_key(variant, board);
    int count = expand(variant, board, children), best = NO_MARGIN;
    for (const node *child = children; child < children + count; child++) {
        int worth = move_value(child, probe(known, child).lower);
        best = worth > best ? worth : best;
    }
    if (probe(known, board).lower != best)
        fail_msg("%s, %d pits, %d and %d stones", kalah_rules_name(variant->rules), variant->pits,
                 board->stones[0], board->stones[1]);
}

/* Every value is the best of its moves, which by induction makes them all true. */
static void assert_table_is_true(const kalah_engine *engine)
{
    const game_variant *variant = &engine->tables.variant;
    probe_sources known = endgame_sources(&engine->tables, NULL);
    uint64_t boards = 0;
    for (int own = 1; own <= known.endgame_stones; own++) {
        for (int other = !(variant->rule.flags & ENDS_WHEN_STUCK);
             own + other <= known.endgame_stones; other++) {
            size_t columns = row_count(variant, other);
            node board = {.board.row = {first_row(variant, own), first_row(variant, other)}};
            for (size_t i = 0; i < row_count(variant, own) * columns; i++, boards++) {
                if (i > 0 && i % columns == 0)
                    board.board.row[0] = next_row(board.board.row[0]);
                board.board.row[1] =
                    i % columns ? next_row(board.board.row[1]) : first_row(variant, other);
                assert_value_is_its_best_moves(variant, &known, &board);
            }
        }
    }
    assert_int_equal(boards, board_count(variant, known.endgame_stones));
}

static void check_tables(const kernels *loops, uint32_t threads)
{
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (size_t i = 0; kalah_is_packed((kalah_rules)rules, 1) && i < COUNT_OF(sizes); i++) {
            kalah_engine *engine = engine_with_table(loops, threads, (kalah_rules)rules, sizes[i]);
            assert_table_is_true(engine);
            kalah_engine_destroy(engine);
        }
    }
}

/* The figures of the example in src/engine/endgame/build.h. */
static void the_worked_example_is_true(void **state)
{
    (void)state;
    static const struct {
        int own, other;
        int8_t values[6];
    } blocks[] = {
        {1, 1, {0, 0, 0, 2}}, {2, 1, {-1, -1, 1, 3, 1, 1}}, {1, 2, {-1, -1, -1, 1, 1, 3}}};
    kalah_engine *engine =
        engine_with_table(kalah_plain_kernels(), 1, KALAH_STANDARD, (table_size){2, 3});
    const game_variant *variant = &engine->tables.variant;
    const probe_sources known = endgame_sources(&engine->tables, NULL);
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        const int own = blocks[i].own, other = blocks[i].other;
        for (int run = 0; run <= own; run++) {
            for (int column = 0; column <= other; column++) {
                const cell at =
                    cell_at(known.endgames, own, other, first_rank(variant, own) + (uint64_t)run,
                            first_rank(variant, other) + (uint64_t)column);
                assert_int_equal(bounds_in_cell(&known, at, own + other).lower,
                                 blocks[i].values[run * (other + 1) + column]);
            }
        }
    }
    kalah_engine_destroy(engine);
}

static void plain_tables_are_true(void **state)
{
    (void)state;
    check_tables(kalah_plain_kernels(), 3);
}

static bool have_same_table_loops(const kernels *a, const kernels *b)
{
    return a->unpack == b->unpack && a->pack == b->pack && a->transpose == b->transpose &&
           a->max_of_passing_moves == b->max_of_passing_moves &&
           a->max_of_extra_turns == b->max_of_extra_turns && a->max_along_run == b->max_along_run;
}

static void vector_tables_are_true(void **state)
{
    (void)state;
    const kernel_list usable = kalah_usable_kernels();
    int checked = 0;
    for (int i = 0; i < usable.count - 1; i++) {
        if (!have_same_table_loops(&usable.set[i], &usable.set[i + 1])) {
            check_tables(&usable.set[i], 2);
            checked++;
        }
    }
    if (!checked) {
        print_message("skipped: this processor builds tables with the plain kernels\n");
        skip();
    }
}

#define SEED "test_kernels.endgame"

static kalah_status seed_from_file(kalah_engine *engine, kalah_rules rules, int pits)
{
    engine_tables *tables = &engine->tables;
    const budget allowed = kalah_engine_start_call(engine, NULL);
    kalah_engine_clear(engine);
    kalah_tables_use_variant(tables, rules, pits);
    assert_int_equal(kalah_endgame_open(engine, SEED, NULL), KALAH_OK);
    const kalah_status status =
        kalah_builder_copy_file(&tables->builder, &tables->variant, &tables->kernels, tables->file,
                                &tables->memory, allowed);
    assert_int_equal(kalah_endgame_open(engine, NULL, NULL), KALAH_OK);
    return status;
}

static void tables_that_grow_from_a_file_are_true(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(2);
    engine_tables *tables = &engine->tables;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        const int pits = 3 + rules % 5;
        if (!has_file_format((kalah_rules)rules, pits))
            continue;
        assert_int_equal(kalah_endgame_overwrite(engine, SEED, (kalah_rules)rules, pits, 7),
                         KALAH_OK);
        assert_int_equal(seed_from_file(engine, (kalah_rules)rules, pits), KALAH_OK);
        assert_int_equal(tables->builder.table.max_stones, 7);
        const budget allowed = kalah_engine_start_call(engine, NULL);
        assert_int_equal(kalah_tables_build_endgames(tables, allowed, 9), KALAH_OK);
        assert_table_is_true(engine);
    }
    kalah_engine_destroy(engine);
    assert_int_equal(remove(SEED), 0);
}

/* A solve that outgrows its file reads all of it, even what no probe would. */
static void a_damaged_file_seeds_nothing(void **state)
{
    (void)state;
    static uint8_t bytes[32768];
    const size_t size = load_bytes(TEST_DATA "/format-1.endgame", bytes, sizeof bytes);
    bytes[size - 100] ^= 2;
    save_bytes(SEED, bytes, size);
    kalah_engine *engine = engine_of(1);
    assert_int_equal(seed_from_file(engine, KALAH_STANDARD, 6), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(engine->tables.builder.table.max_stones, 5);

    const kalah_position start = start_of(KALAH_STANDARD, 6, 3);
    kalah_result result;
    assert_int_equal(kalah_endgame_open(engine, SEED, NULL), KALAH_OK);
    assert_int_equal(kalah_solve(engine, &start, NULL, &result), KALAH_ERROR_FILE_DAMAGED);
    assert_int_equal(engine->tables.builder.table.max_stones, 0);
    kalah_engine_destroy(engine);
    assert_int_equal(remove(SEED), 0);
}

static void tables_stop_growing_in_a_long_batch(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t settled = 0;
    for (int round = 0; round < 400; round++) {
        uint64_t seed = 11;
        for (int i = 0; i < 20; i++) {
            kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 14);
            solution_of(engine, &position, false);
        }
        settled = round == 50 ? engine->tables.growth_nodes : settled;
    }
    assert_int_equal(engine->tables.growth_nodes, settled);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example_is_true),
        cmocka_unit_test(plain_tables_are_true),
        cmocka_unit_test(vector_tables_are_true),
        cmocka_unit_test(tables_that_grow_from_a_file_are_true),
        cmocka_unit_test(a_damaged_file_seeds_nothing),
        cmocka_unit_test(tables_stop_growing_in_a_long_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
