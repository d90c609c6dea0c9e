#include "support.h"

#include <limits.h>

static void known_moves_give_their_results(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "moves.tsv"); cases_next(&rows);) {
        kalah_position before = position_from(rows.field[1], rows.field[2]);
        kalah_position after = after_move(&before, (int)number_from(rows.field[3]));
        char text[KALAH_POSITION_TEXT_SIZE];
        assert_int_equal(kalah_position_write(&after, text, sizeof text), KALAH_OK);
        assert_string_equal(text, rows.field[4]);
    }
}

static void known_games_reach_their_endings(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "ending-games.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        int pit;
        for (const char *moves = rows.field[2]; kalah_move_read(&moves, &pit) == KALAH_OK && pit;)
            position = after_move(&position, pit);
        kalah_position expected = position_from(rows.field[0], rows.field[3]);
        assert_same_position(&position, &expected);
    }
    assert_int_equal(rows.row, 72);
}

static void a_position_is_read_as_its_ending_leaves_it(void **state)
{
    (void)state;
    static const char *const read[][3] = {
        {"standard", "2,1,5/0,0,4/s", "0,0,8/0,0,4/-"},
        {"standard+stuck", "2,1,5/0,0,4/s", "2,1,5/0,0,4/s"},
        {"standard+stuck", "2,1,5/0,0,4/n", "0,0,8/0,0,4/-"},
        {"standard+stuck", "2,1,5/0,0,4/-", "0,0,8/0,0,4/-"},
        {"avalanche+finisher", "2,1,5/0,0,4/s", "0,0,5/0,0,7/-"},
        {"no-capture+uncounted", "2,1,5/0,0,4/n", "0,0,5/0,0,4/-"},
    };
    for (size_t i = 0; i < COUNT_OF(read); i++) {
        kalah_position position = position_from(read[i][0], read[i][1]);
        char text[KALAH_POSITION_TEXT_SIZE];
        assert_int_equal(kalah_position_write(&position, text, sizeof text), KALAH_OK);
        assert_string_equal(text, read[i][2]);
    }
    kalah_position position = position_from("standard+stuck", "2,1,5/0,0,4/s");
    position.to_move = KALAH_NORTH;
    assert_int_equal(kalah_check(&position), KALAH_ERROR_SIDE);
    assert_int_equal(kalah_position_read(&position, KALAH_STANDARD_STUCK, "1,0/1,0/-", NULL),
                     KALAH_ERROR_SIDE);
}

static long long count_sequences(const kalah_position *position, int depth)
{
    if (depth == 0)
        return 1;
    long long count = 0;
    unsigned legal = kalah_legal_moves(position);
    for (int pit = 1; legal; pit++, legal >>= 1) {
        if (legal & 1) {
            kalah_position next = after_move(position, pit);
            count += count_sequences(&next, depth - 1);
        }
    }
    return count;
}

static void move_sequences_are_counted_right(void **state)
{
    (void)state;
    cases rows;
    int checked = 0;
    for (cases_open(&rows, "perft.tsv"); cases_next(&rows);) {
        long long expected = number_from(rows.field[3]);
        if (expected > 1000000)
            continue;
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        assert_int_equal(count_sequences(&position, (int)number_from(rows.field[2])), expected);
        checked++;
    }
    assert_true(checked >= 50);
}

static void whole_games_conserve_stones_and_treat_both_seats_alike(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int game = 0; game < 2000; game++) {
        kalah_position position = random_any_position(&seed, KALAH_MAX_STONES);
        int total = stones_in_pits(&position) + position.kalah[0] + position.kalah[1];
        while (position.to_move != KALAH_NOBODY) {
            int pit = random_move(&seed, &position);
            kalah_position mirror = seats_swapped(&position);
            mirror = after_move(&mirror, pit);
            mirror = seats_swapped(&mirror);
            position = after_move(&position, pit);
            assert_same_position(&mirror, &position);
            int now = stones_in_pits(&position) + position.kalah[0] + position.kalah[1];
            bool some_uncounted = position.to_move == KALAH_NOBODY &&
                                  KALAH_ENDING_OF(position.rules) == KALAH_ENDING_UNCOUNTED;
            assert_true(some_uncounted ? now <= total : now == total);
        }
    }
}

/* Every lap leaves a stone in the kalah, so no avalanche has more laps than stones. */
static void every_avalanche_ends(void **state)
{
    (void)state;
    uint64_t seed = 9;
    int longest = 0;
    for (int round = 0; round < 3000; round++) {
        int pits = random_between(&seed, 1, KALAH_MAX_PITS);
        kalah_position position = random_position(&seed, KALAH_AVALANCHE, pits, KALAH_MAX_STONES);
        kalah_sowing sowing;
        kalah_event event;
        kalah_sowing_start(&sowing, &position, random_move(&seed, &position));
        int drops = 0;
        while (kalah_sowing_next(&sowing, &event)) {
            drops += event.kind == KALAH_EVENT_DROP;
            assert_true(drops <= (KALAH_MAX_STONES + 1) * (2 * pits + 1));
        }
        longest = drops > longest ? drops : longest;
    }
    assert_true(longest > 1000);
}

static void a_new_game_is_set_up_for_either_side(void **state)
{
    (void)state;
    kalah_position position;
    assert_int_equal(kalah_start(&position, KALAH_AVALANCHE, 3, 5, KALAH_NORTH), KALAH_OK);
    kalah_position expected = position_from("avalanche", "5,5,5,0/5,5,5,0/n");
    assert_memory_equal(&position, &expected, sizeof position);
    assert_int_equal(kalah_start(&position, KALAH_STANDARD, 1, 127, KALAH_SOUTH), KALAH_OK);
    assert_int_equal(kalah_start(&position, KALAH_STANDARD, 12, 10, KALAH_SOUTH), KALAH_OK);
}

static void a_bad_start_is_refused_by_cause(void **state)
{
    (void)state;
    static const struct {
        int rules, pits, stones, first;
        kalah_status status;
    } bad[] = {
        {RULE_SETS, 6, 4, 0, KALAH_ERROR_RULES},
        {-1, 6, 4, 0, KALAH_ERROR_RULES},
        {0, 0, 4, 0, KALAH_ERROR_PITS},
        {0, 13, 4, 0, KALAH_ERROR_PITS},
        {0, 262, 4, 0, KALAH_ERROR_PITS},
        {0, 6, 0, 0, KALAH_ERROR_ARGUMENT},
        {0, 6, -4, 0, KALAH_ERROR_ARGUMENT},
        {0, 6, 25, 0, KALAH_ERROR_STONES},
        {0, 1, 145, 0, KALAH_ERROR_STONES},
        {0, 12, INT_MAX, 0, KALAH_ERROR_STONES},
        {0, 6, 4, KALAH_NOBODY, KALAH_ERROR_SIDE},
    };
    const kalah_position before = position_from("standard", "1,2,3/4,5,6/n");
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        kalah_position position = before;
        assert_int_equal(kalah_start(&position, (kalah_rules)bad[i].rules, bad[i].pits,
                                     bad[i].stones, (kalah_side)bad[i].first),
                         bad[i].status);
        assert_memory_equal(&position, &before, sizeof position);
    }
}

static void assert_move_refused(const char *text, int pit, kalah_status status)
{
    const kalah_position before = position_from("standard", text);
    kalah_position position = before;
    kalah_sowing sowing;
    assert_int_equal(kalah_sowing_start(&sowing, &position, pit), status);
    assert_int_equal(kalah_move(&position, pit), status);
    assert_memory_equal(&position, &before, sizeof position);
}

static void an_illegal_move_is_refused_by_cause(void **state)
{
    (void)state;
    static const int off_the_board[] = {0, -1, 4, 13, 257, INT_MAX, INT_MIN};
    for (size_t i = 0; i < COUNT_OF(off_the_board); i++)
        assert_move_refused("1,0,2,0/1,1,1,0/s", off_the_board[i], KALAH_ERROR_NO_SUCH_PIT);
    assert_move_refused("1,0,2,0/1,1,1,0/s", 2, KALAH_ERROR_EMPTY_PIT);
    assert_move_refused("0,0,0,3/0,0,0,3/-", 1, KALAH_ERROR_GAME_OVER);
}

static void legal_moves_are_the_movers_filled_pits(void **state)
{
    (void)state;
    kalah_position position = position_from("standard", "1,0,2,0/0,1,1,0/s");
    assert_int_equal(kalah_legal_moves(&position), 5);
    position.to_move = KALAH_NORTH;
    assert_int_equal(kalah_legal_moves(&position), 6);
    kalah_start(&position, KALAH_STANDARD, 12, 1, KALAH_SOUTH);
    assert_int_equal(kalah_legal_moves(&position), 0xFFF);
}

static void a_majority_wins(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        kalah_side winner;
    } games[] = {
        {"1,5/1,2/n", KALAH_SOUTH},  {"1,4/1,2/s", KALAH_NOBODY}, {"1,2/1,5/s", KALAH_NORTH},
        {"0,3/0,3/-", KALAH_NOBODY}, {"0,3/0,4/-", KALAH_NORTH},  {"0,255/0,0/-", KALAH_SOUTH},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        kalah_position position = position_from("standard", games[i].text);
        assert_int_equal(kalah_winner(&position), games[i].winner);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_moves_give_their_results),
        cmocka_unit_test(known_games_reach_their_endings),
        cmocka_unit_test(a_position_is_read_as_its_ending_leaves_it),
        cmocka_unit_test(move_sequences_are_counted_right),
        cmocka_unit_test(whole_games_conserve_stones_and_treat_both_seats_alike),
        cmocka_unit_test(every_avalanche_ends),
        cmocka_unit_test(a_new_game_is_set_up_for_either_side),
        cmocka_unit_test(a_bad_start_is_refused_by_cause),
        cmocka_unit_test(an_illegal_move_is_refused_by_cause),
        cmocka_unit_test(legal_moves_are_the_movers_filled_pits),
        cmocka_unit_test(a_majority_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
