/* From the engine's boards and keys back to pits. */
#include "../../src/engine/search/proof_entry.h"
#include "support.h"

static game_variant variant;

static void assert_turns_back(const kalah_position *position)
{
    kalah_position expected =
        position->to_move == KALAH_SOUTH ? *position : seats_swapped(position);
    expected.kalah[0] = expected.kalah[1] = 0;
    const node board = kalah_node_of(&variant, position);
    const kalah_position from_rows = kalah_position_of_rows(&variant, &board.board);
    assert_same_position(&from_rows, &expected);
    if (!has_exact_key(&board))
        return;
    const kalah_position from_key = kalah_position_of_key(&variant, board.key);
    assert_same_position(&from_key, &expected);
    assert_int_equal(key_of_hash(tt_hash(board.key)), board.key);
}

static void rows_and_keys_give_their_board(void **state)
{
    (void)state;
    const kalah_rules rule_sets[] = {KALAH_STANDARD, KALAH_AVALANCHE};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
            kalah_variant_init(&variant, rule_sets[i], pits);
            for (int round = 0; round < 4 * PACKED_STONES; round++) {
                const kalah_position position =
                    random_position(&seed, rule_sets[i], pits, 2 + round % (PACKED_STONES - 1));
                assert_turns_back(&position);
            }
        }
    }
}

/* With all the stones of a row in one pit, its rank is the highest or the lowest for so many. */
static void the_largest_exact_keys_give_their_board(void **state)
{
    (void)state;
    for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
        kalah_variant_init(&variant, KALAH_STANDARD, pits);
        for (int place = 0; place < 2 * pits; place++) {
            kalah_position position = {.pits = (uint8_t)pits};
            position.pit[place / pits][place % pits] =
                (uint8_t)(variant.key_stones - !variant.packed);
            position.pit[!(place / pits)][0] = 1;
            const node board = kalah_node_of(&variant, &position);
            assert_true(has_exact_key(&board));
            assert_turns_back(&position);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_and_keys_give_their_board),
        cmocka_unit_test(the_largest_exact_keys_give_their_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
