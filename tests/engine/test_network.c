/* The networks: their kernels and that of the reply policy, what they are told, and what they have
 * learned. */
#include "../../src/engine/board/movegen.h"
#include "../../src/engine/engine.h"
#include "../../src/engine/search/eval_cache.h"
#include "same_network.h"
#include "same_replies.h"
#include "support.h"

#include <stdlib.h>

static void every_kernel_equals_the_plain_one(void **state)
{
    (void)state;
    const kernel_list usable = kalah_usable_kernels();
    if (usable.count == 1) {
        print_message("skipped: this build has only the plain kernels\n");
        skip();
    }
    for (const kernels *tried = usable.set; tried < usable.set + usable.count - 1; tried++) {
        print_message("kernels: %s\n", tried->name);
        assert_int_equal(count_network_differences(tried), 0);
        assert_int_equal(count_reply_differences(tried), 0);
    }
}

static void each_board_has_a_network_and_all_fit_in_810_kb(void **state)
{
    (void)state;
    bool is_used[NETWORKS] = {false};
    for (int rules = 0; rules < TRAINED_RULE_SETS; rules++) {
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
            const trained_network *net = kalah_network_for((kalah_rules)rules, pits);
            assert_in_range(net - kalah_networks, 0, NETWORKS - 1);
            assert_in_range(pits, net->fewest_pits, net->most_pits);
            assert_true(serves_rules(net, (kalah_rules)rules));
            is_used[net - kalah_networks] = true;
        }
    }
    for (int i = 0; i < NETWORKS; i++)
        assert_true(is_used[i]);
    size_t bytes = 0;
    for (const trained_network *net = kalah_networks; net < kalah_networks + NETWORKS; net++)
        bytes += (size_t)input_count(net) * NETWORK_ROWS_PER_INPUT * sizeof *net->l1 +
                 (size_t)head_index(net, RULE_SETS) * sizeof *net->heads;
    print_message("weights: %lu bytes\n", (unsigned long)bytes);
    assert_in_range(bytes, 1, 810000);
}

/* With the stone that makes the capture. */
static int largest_capture(kalah_position position, int side)
{
    int most = 0;
    position.to_move = (uint8_t)side;
    for (int pit = 1; pit <= position.pits; pit++) {
        kalah_summary move;
        if (kalah_move_summary(&position, pit, &move) == KALAH_OK && move.capture_pit &&
            move.captured + 1 > most)
            most = move.captured + 1;
    }
    return most;
}

static void a_network_is_told_the_pits_and_their_captures(void **state)
{
    (void)state;
    static engine_tables tables;
    tables.kernels = *kalah_plain_kernels();
    uint64_t seed = 3;
    for (int i = 0; i < 3000; i++) {
        const kalah_position position = random_any_position(&seed, i % 2 ? 40 : 160);
        kalah_tables_use_variant_of(&tables, &position);
        const node board = kalah_node_of(&tables.variant, &position);
        network_input input;
        kalah_network_input(&tables.eval, &board, &input);

        const int row = tables.eval.row_inputs, unused = row - position.pits;
        for (int side = 0; side < 2; side++) {
            const int seat = position.to_move ^ side;
            for (int at = 0; at < row; at++)
                assert_int_equal(input.count[side * row + at],
                                 at < unused ? 0 : position.pit[seat][at - unused]);
            if (tables.eval.net.inputs > 2 * row)
                assert_int_equal(input.count[2 * row + side], largest_capture(position, seat));
        }
    }
}

/* Against the best that one number for all boards could do. */
static void assert_trained(kalah_engine *engine, kalah_rules rules, int pits)
{
    enum { BOARDS = 40 };
    const int stones =
        !(kalah_rule_flags((uint8_t)rules) & CAPTURES) && pits > 6 ? 5 : 9; /* quick to solve */
    uint64_t seed = 4;
    int value[BOARDS], error = 0, predicted = 0, blind_error = INT16_MAX;
    for (int i = 0; i < BOARDS; i++) {
        const kalah_position position = random_position(&seed, rules, pits, stones);
        const int lead = lead_of(&position, position.to_move);
        value[i] = EIGHTHS_PER_STONE * (solution_of(engine, &position, false).lower - lead);
        const node board = kalah_node_of(&engine->tables.variant, &position);
        const estimate guess = kalah_evaluate_board(&engine->tables.eval, &board);
        error += abs(guess.score - value[i]);
        predicted += guess.error;
    }
    for (int guess = 0; guess < BOARDS; guess++) {
        int sum = 0;
        for (int i = 0; i < BOARDS; i++)
            sum += abs(value[guess] - value[i]);
        blind_error = sum < blind_error ? sum : blind_error;
    }
    if (error >= blind_error || error > 4 * predicted)
        fail_msg("%s, %d pits: error %d, predicted error %d, blind error %d",
                 kalah_rules_name(rules), pits, error, predicted, blind_error);
}

static void every_board_and_rule_set_is_trained(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    for (int rules = 0; rules < RULE_SETS; rules++)
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++)
            assert_trained(engine, (kalah_rules)rules, pits);
    kalah_engine_destroy(engine);
}

/* The smallest cache, so that runs overlap and words are replaced; and none at all. */
static void cached_scores_equal_fresh_ones(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    engine_tables *tables = &engine->tables;
    uint64_t seed = 1;
    for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
        kalah_tables_use_variant(tables, KALAH_STANDARD, pits);
        memory_account none = {0};
        memory_account *memory = pits == 3 ? &none : &tables->memory;
        eval_cache cache = take_eval_cache(memory, 1);
        for (int trial = 0; trial < 200; trial++) {
            kalah_position position =
                random_position(&seed, KALAH_STANDARD, pits, random_between(&seed, 2, 255));
            node parent = kalah_node_of(&tables->variant, &position), children[KALAH_MAX_PITS];
            const int count = expand(&tables->variant, &parent, children);
            const cached_moves moves = find_cached_moves(&cache, &parent);
            for (int i = 0; i < 2 * count; i++) {
                estimate fresh = kalah_evaluate_board(&tables->eval, &children[i % count]);
                estimate cached = evaluate_by_cache(&tables->eval, moves, &children[i % count]);
                assert_true(cached.score == fresh.score && cached.error == fresh.error);
            }
        }
        memory_return(memory, &cache.words);
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_equals_the_plain_one),
        cmocka_unit_test(each_board_has_a_network_and_all_fit_in_810_kb),
        cmocka_unit_test(a_network_is_told_the_pits_and_their_captures),
        cmocka_unit_test(cached_scores_equal_fresh_ones),
        cmocka_unit_test(every_board_and_rule_set_is_trained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
