/* The portable search's sets of weights. */
#include "support.h"

#include "../../src/core/evaluate.h"

static const kalah_search_limits limits = {.nodes = 300};

/* Large counts would show a row's total that overflows the unrolled sum's byte. */
static void the_unrolled_sum_equals_the_plain_one(void **state)
{
    (void)state;
    static const int8_t table[TABLE_SIZE(6)] = {
#include "../../src/core/weights/standard.inc"
    };
    const kalah_weights plain = {kalah_weigh, table, 6, 0};
    const kalah_search_walk game = {.pits = 6};
    uint64_t seed = 40;
    for (int round = 0; round < 200000; round++) {
        kalah_count cell[13];
        for (size_t i = 0; i < COUNT_OF(cell); i++)
            cell[i] = (kalah_count)random_below(&seed, 2 << round % 6);
        assert_int_equal(kalah_evaluate_six_pits(cell), kalah_weigh(&game, cell, &plain));
    }
}

static void a_set_for_another_width_is_ignored(void **state)
{
    (void)state;
    uint64_t seed = 41;
    for (int round = 0; round < 300; round++) {
        const kalah_position position = random_any_position(&seed, 60);
        const kalah_weights *wrong =
            position.pits == 4 ? kalah_weights_no_capture() : kalah_weights_pits_4();
        const kalah_search actual = search_with(&position, &limits, wrong);
        const kalah_search expected = search_of(&position, &limits);
        assert_same_answer(&actual, &expected);
    }
}

static int margin_over_the_default(kalah_rules rules, int pits)
{
    int margin = 0;
    for (int game = 0; game < 200; game++) {
        uint64_t seed = (uint64_t)game / 2; /* each start is played from both seats */
        kalah_position position = random_position(&seed, rules, pits, 10 * pits);
        const kalah_weights *set[2] = {NULL, NULL};
        set[game % 2] = kalah_weights_for(&position);
        while (position.to_move != KALAH_NOBODY)
            position =
                after_move(&position, search_with(&position, &limits, set[position.to_move]).move);
        margin += lead_of(&position, game % 2);
    }
    return margin;
}

static void every_set_beats_the_default(void **state)
{
    (void)state;
    static const kalah_rules six_pit_rules[] = {KALAH_NO_CAPTURE, KALAH_STANDARD_FINISHER,
                                                KALAH_STANDARD_UNCOUNTED};
    for (size_t i = 0; i < COUNT_OF(six_pit_rules); i++)
        assert_true(margin_over_the_default(six_pit_rules[i], 6) > 0);
    for (int pits = 3; pits <= KALAH_MAX_PITS; pits++)
        if (pits != 6 && margin_over_the_default(KALAH_STANDARD, pits) <= 0)
            fail_msg("%d pits", pits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_unrolled_sum_equals_the_plain_one),
        cmocka_unit_test(a_set_for_another_width_is_ignored),
        cmocka_unit_test(every_set_beats_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
