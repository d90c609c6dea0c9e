/* Null pointers and structs full of nonsense. The sanitizers catch any stray access. */
#include "support.h"

#include <string.h>

static void null_pointers_are_refused(void **state)
{
    (void)state;
    kalah_position position = position_from("standard", "1,1,0/1,1,0/s");
    kalah_sowing sowing;
    kalah_event event;
    kalah_search search;
    kalah_rules rules;
    char text[KALAH_POSITION_TEXT_SIZE];
    const char *moves = "1", *no_moves = NULL;
    int pit;
    const kalah_status statuses[] = {
        kalah_start(NULL, KALAH_STANDARD, 6, 4, KALAH_SOUTH),
        kalah_check(NULL),
        kalah_move(NULL, 1),
        kalah_sowing_start(NULL, &position, 1),
        kalah_sowing_start(&sowing, NULL, 1),
        kalah_position_read(NULL, KALAH_STANDARD, "1,0/1,0/s", NULL),
        kalah_position_read(&position, KALAH_STANDARD, NULL, NULL),
        kalah_position_write(NULL, text, sizeof text),
        kalah_position_write(&position, NULL, sizeof text),
        kalah_move_read(NULL, &pit),
        kalah_move_read(&no_moves, &pit),
        kalah_move_read(&moves, NULL),
        kalah_moves_write(NULL, NULL, 0, text, sizeof text),
        kalah_moves_write(&position, NULL, 1, text, sizeof text),
        kalah_moves_write(&position, NULL, 0, NULL, sizeof text),
        kalah_rules_read(NULL, "standard"),
        kalah_rules_read(&rules, NULL),
        kalah_search_start(NULL, &position, NULL),
        kalah_search_start(&search, NULL, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], KALAH_ERROR_ARGUMENT);

    assert_int_equal(kalah_legal_moves(NULL), 0);
    assert_int_equal(kalah_winner(NULL), KALAH_NOBODY);
    assert_false(kalah_search_run(NULL, 1));
    assert_false(kalah_search_run_with(NULL, 1, kalah_weights_pits_4()));
    assert_null(kalah_weights_for(NULL));
    assert_int_equal(kalah_opening_move(NULL), 0);
    assert_int_equal(kalah_sowing_start(&sowing, &position, 1), KALAH_OK);
    assert_false(kalah_sowing_next(NULL, &event));
    assert_false(kalah_sowing_next(&sowing, NULL));
}

static void each_fault_in_a_position_is_named(void **state)
{
    (void)state;
    static const struct {
        kalah_position position;
        kalah_status status;
    } filled[] = {
        {{.pit = {{1}, {1}}, .pits = 2, .rules = RULE_SETS}, KALAH_ERROR_RULES},
        {{.pit = {{1}, {1}}, .pits = 0}, KALAH_ERROR_PITS},
        {{.pit = {{1}, {1}}, .pits = 13}, KALAH_ERROR_PITS},
        {{.pit = {{1}, {1}}, .pits = 258}, KALAH_ERROR_PITS},
        {{.pit = {{1}, {1}}, .pits = 2, .kalah = {287}}, KALAH_ERROR_STONES},
        {{.pit = {{1}, {1}}, .pits = 2, .kalah = {286}}, KALAH_OK},
        {{.pit = {{1, 65535}, {1}}, .pits = 2}, KALAH_ERROR_STONES},
        {{.pit = {{1}, {1}}, .pits = 2, .to_move = 3}, KALAH_ERROR_SIDE},
        {{.pit = {{1}, {1}}, .pits = 2, .to_move = KALAH_NOBODY}, KALAH_ERROR_SIDE},
        {{.pit = {{0}, {1}}, .pits = 2}, KALAH_ERROR_SIDE},
        {{.pit = {{1, 0, 999}, {1}}, .pits = 2}, KALAH_OK},
    };
    for (size_t i = 0; i < COUNT_OF(filled); i++)
        assert_int_equal(kalah_check(&filled[i].position), filled[i].status);
}

/* Small values get past more checks than wholly random ones do. */
static void damage(uint64_t *seed, void *object, size_t size)
{
    for (int changes = random_between(seed, 1, 4); changes; changes--) {
        int value = random_between(seed, 0, changes % 2 ? 13 : 255);
        ((uint8_t *)object)[random_between(seed, 0, (int)size - 1)] = (uint8_t)value;
    }
}

static void every_call_refuses_what_the_check_refuses(void **state)
{
    (void)state;
    uint64_t seed = 5;
    int refused = 0;
    for (int round = 0; round < 20000; round++) {
        kalah_position position = random_any_position(&seed, KALAH_MAX_STONES);
        damage(&seed, &position, sizeof position);
        kalah_status status = kalah_check(&position);
        char text[KALAH_POSITION_TEXT_SIZE];
        assert_int_equal(kalah_position_write(&position, text, sizeof text), status);
        if (status == KALAH_OK)
            continue;

        const kalah_position before = position;
        kalah_sowing sowing;
        kalah_search search;
        assert_int_equal(kalah_move(&position, 1), status);
        assert_int_equal(kalah_sowing_start(&sowing, &position, 1), status);
        assert_int_equal(kalah_search_start(&search, &position, NULL), status);
        assert_int_equal(kalah_moves_write(&position, NULL, 0, text, sizeof text), status);
        assert_int_equal(kalah_legal_moves(&position), 0);
        assert_null(kalah_weights_for(&position));
        assert_int_equal(kalah_opening_move(&position), 0);
        assert_int_equal(kalah_winner(&position), KALAH_NOBODY);
        assert_memory_equal(&position, &before, sizeof position);
        refused++;
    }
    assert_true(refused > 1000);
}

static void entries_past_the_last_pit_are_ignored(void **state)
{
    (void)state;
    uint64_t seed = 6;
    const kalah_search_limits limits = {.nodes = 300};
    for (int round = 0; round < 1000; round++) {
        const kalah_position clean = random_any_position(&seed, 40);
        kalah_position dirty = clean;
        for (int side = 0; side < 2; side++)
            random_bytes(&seed, dirty.pit[side] + clean.pits, KALAH_MAX_PITS - clean.pits);

        kalah_search expected = search_of(&clean, &limits);
        kalah_search actual = search_of(&dirty, &limits);
        assert_same_answer(&actual, &expected);
        kalah_position next = after_move(&clean, expected.move);
        dirty = after_move(&dirty, expected.move);
        assert_same_position(&dirty, &next);
    }
}

static void a_damaged_sowing_ends(void **state)
{
    (void)state;
    uint64_t seed = 7;
    for (int round = 0; round < 50000; round++) {
        kalah_position position = random_any_position(&seed, 60);
        kalah_sowing sowing;
        kalah_event event;
        kalah_sowing_start(&sowing, &position, random_move(&seed, &position));
        for (int steps = random_between(&seed, 0, 5); steps; steps--)
            kalah_sowing_next(&sowing, &event);
        damage(&seed, &sowing, sizeof sowing);
        for (int steps = 0; kalah_sowing_next(&sowing, &event); steps++)
            assert_true(steps < 20000);
    }
}

static void a_search_of_all_zeros_does_nothing(void **state)
{
    (void)state;
    kalah_search search = {0};
    assert_false(kalah_search_run(&search, 100));
    assert_int_equal(search.nodes, 0);
}

/* The guards on both sides show a stray write even without the sanitizers. */
static void a_damaged_search_keeps_to_its_memory_and_its_slice(void **state)
{
    (void)state;
    uint64_t seed = 8;
    static const uint8_t zeros[512];
    struct {
        uint8_t before[sizeof zeros];
        kalah_search search;
        uint8_t after[sizeof zeros];
    } guarded = {0};
    kalah_search *search = &guarded.search;
    for (int round = 0; round < 30000; round++) {
        kalah_position position = random_any_position(&seed, round % 2 ? 30 : KALAH_MAX_STONES);
        kalah_search_start(search, &position, NULL);
        kalah_search_run(search, (uint16_t)random_between(&seed, 0, 60));
        if (round < 256)
            memset(search, round, sizeof *search);
        else if (round % 8 == 0)
            random_bytes(&seed, search->frame, sizeof search->frame);
        damage(&seed, search, offsetof(kalah_search, frame) + 3 * sizeof *search->frame);

        uint32_t nodes = search->nodes;
        kalah_search_run_with(search, 60, round % 3 ? NULL : kalah_weights_for(&position));
        assert_in_range((uint32_t)(search->nodes - nodes), 0, 60);
        assert_memory_equal(guarded.before, zeros, sizeof zeros);
        assert_memory_equal(guarded.after, zeros, sizeof zeros);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_pointers_are_refused),
        cmocka_unit_test(each_fault_in_a_position_is_named),
        cmocka_unit_test(every_call_refuses_what_the_check_refuses),
        cmocka_unit_test(entries_past_the_last_pit_are_ignored),
        cmocka_unit_test(a_damaged_sowing_ends),
        cmocka_unit_test(a_search_of_all_zeros_does_nothing),
        cmocka_unit_test(a_damaged_search_keeps_to_its_memory_and_its_slice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
