/* The engine's two boards against the core's rules, and the exactness of its keys and transposition
 * table. */
#include "../../src/engine/board/movegen.h"
#include "../../src/engine/engine.h"
#include "support.h"

#include <stdlib.h>

static game_variant variant;

static void assert_moves_match(const kalah_position *position)
{
    node parent = kalah_node_of(&variant, position), children[KALAH_MAX_PITS];
    int count = expand(&variant, &parent, children), mover = position->to_move;
    unsigned pits_sown = 0;
    for (const node *child = children; child < children + count; child++) {
        kalah_position next = after_move(position, child->pit);
        pits_sown |= 1U << (child->pit - 1);
        assert_int_equal(child->gain, lead_of(&next, mover) - lead_of(position, mover));
        assert_int_equal(stones_of(child), stones_in_pits(&next));
        if (next.to_move == KALAH_NOBODY)
            continue;
        node expected = kalah_node_of(&variant, &next);
        assert_int_equal(child->extra_turn, next.to_move == mover);
        assert_int_equal(child->key, expected.key);
        for (int side = 0; side < 2; side++) {
            if (variant.packed)
                assert_int_equal(child->board.row[side], expected.board.row[side]);
            else
                assert_memory_equal(child->board.pit[side], expected.board.pit[side],
                                    sizeof expected.board.pit[side]);
        }
    }
    assert_int_equal(pits_sown, kalah_legal_moves(position));
}

static void moves_are_the_cores(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
            for (int general = 0; general < 2; general++) {
                (general ? kalah_general_variant_init
                         : kalah_variant_init)(&variant, (kalah_rules)rules, pits);
                const int most = variant.packed ? PACKED_STONES : KALAH_MAX_STONES;
                for (int i = 0; i < 2000; i++) {
                    int stones = random_between(&seed, 2, i % 4 ? 40 : most);
                    kalah_position position =
                        random_position(&seed, (kalah_rules)rules, pits, stones);
                    assert_moves_match(&position);
                }
            }
        }
    }
}

static void perft_matches_the_cases(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    cases rows;
    for (cases_open(&rows, "perft.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        uint64_t count;
        if (number_from(rows.field[3]) > 20000000)
            continue; /* too slow under an emulator or a sanitizer */
        assert_int_equal(kalah_perft(engine, &position, (int)number_from(rows.field[2]), &count),
                         KALAH_OK);
        assert_int_equal(count, number_from(rows.field[3]));
    }
    kalah_engine_destroy(engine);
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void every_board_has_its_own_key(void **state)
{
    (void)state;
    enum { PITS = 3, COUNTS = 6, BOARDS = 46656 };
    static uint64_t keys[BOARDS];
    const kalah_rules paths[] = {KALAH_STANDARD, KALAH_AVALANCHE};
    for (size_t path = 0; path < COUNT_OF(paths); path++) {
        kalah_variant_init(&variant, paths[path], PITS);
        for (int board = 0; board < BOARDS; board++) {
            kalah_position position = {.pits = PITS};
            for (int pit = 0, rest = board; pit < 2 * PITS; pit++, rest /= COUNTS)
                position.pit[pit / PITS][pit % PITS] = (uint8_t)(rest % COUNTS);
            keys[board] = kalah_node_of(&variant, &position).key;
        }
        qsort(keys, BOARDS, sizeof *keys, compare_keys);
        for (int board = 1; board < BOARDS; board++)
            assert_true(keys[board - 1] < keys[board]);
    }
}

/* Stones in the first pit give the highest rank. */
static void the_fullest_board_with_a_key_fits_in_it(void **state)
{
    (void)state;
    for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
        kalah_variant_init(&variant, KALAH_STANDARD, pits);
        kalah_position position = {.pits = (uint8_t)pits};
        position.pit[KALAH_SOUTH][0] = (uint8_t)variant.key_stones;
        assert_true(kalah_node_of(&variant, &position).key >> KEY_BITS == 0);
        position.pit[KALAH_SOUTH][0]++;
        assert_true(kalah_node_of(&variant, &position).key & INEXACT_KEY);
    }
}

static void table_hits_are_never_false_and_survive_growth(void **state)
{
    (void)state;
    enum { STORED = 20000 };
    memory_account memory = {.ceiling = 16 * MEGABYTE};
    transposition_table table = {0};
    kalah_engine *engine = engine_of(1);
    const budget allowed = kalah_engine_start_call(engine, NULL);
    assert_true(kalah_tt_grow(&table, &memory, allowed, TT_MIN_BYTES));
    for (uint32_t key = 1; key <= STORED; key++)
        tt_store(&table, key, 0, key);
    for (int round = 0; round < 2; round++) {
        for (uint32_t key = 1; key <= STORED; key++) {
            assert_int_equal(tt_probe(&table, key), key);
            for (int bit = 15; bit < KEY_BITS; bit++)
                assert_int_equal(tt_probe(&table, key | (uint64_t)1 << bit), 0);
        }
        assert_true(kalah_tt_grow(&table, &memory, allowed, 64 * MEGABYTE));
        assert_int_equal(memory.used, 8 * MEGABYTE);
    }
    memory_return(&memory, &table.entries);
    kalah_engine_destroy(engine);
}

static void only_the_player_keeps_a_board_without_an_exact_key(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    engine_tables *tables = &engine->tables;
    const kalah_position start = start_of(KALAH_STANDARD, 11, 9);
    const kalah_result played = best_of(engine, &start, (kalah_limits){.depth = 3});
    const node root = kalah_node_of(&tables->variant, &start);
    const node child = kalah_child_by_pit(&tables->variant, &root, played.move);
    assert_false(has_exact_key(&child));
    assert_int_not_equal(tt_probe(&tables->scores, child.key), 0);

    store_proof(&tables->proofs, &child, 0, true, 1);
    assert_int_equal(tt_probe(&tables->proofs, child.key), 0);
    tt_store(&tables->proofs, child.key, 0, 1);
    assert_int_equal(probe_proof(&tables->proofs, &child).upper, stones_of(&child));
    kalah_engine_destroy(engine);
}

static void a_quick_call_clears_a_small_table(void **state)
{
    (void)state;
    const kalah_limits limits[] = {{.level = 1}, {.level = 8}, {.depth = 2}, {.time_ms = 1000}};
    const kalah_position position = position_from("standard", "1,0,2,0,1,1,20/0,2,0,1,0,1,19/n");
    kalah_engine *engine = engine_of(2);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        best_of(engine, &position, limits[i]);
        assert_in_range(engine->tables.scores.entries.size, 1, 65536);
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_the_cores),
        cmocka_unit_test(perft_matches_the_cases),
        cmocka_unit_test(every_board_has_its_own_key),
        cmocka_unit_test(the_fullest_board_with_a_key_fits_in_it),
        cmocka_unit_test(table_hits_are_never_false_and_survive_growth),
        cmocka_unit_test(only_the_player_keeps_a_board_without_an_exact_key),
        cmocka_unit_test(a_quick_call_clears_a_small_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
