#include "support.h"

#include "../../src/core/evaluate.h"

#include <string.h>

static int margin_for(const kalah_position *position, int side)
{
    return lead_of(position, side) * KALAH_SEARCH_STONE;
}

/* The weights that the search and the plain minimax below both use. */
static const kalah_weights *weights;

/* The search's own estimate of `position`, which `mover` has just reached. */
static int estimate(const kalah_position *position, int mover)
{
    const kalah_search_walk game = {.pits = (uint8_t)position->pits,
                                    .flags = kalah_rule_flags(position->rules)};
    kalah_count cell[2 * KALAH_MAX_PITS + 1] = {0};
    memcpy(cell, position->pit[mover], position->pits * sizeof *cell);
    memcpy(cell + position->pits + 1, position->pit[!mover], position->pits * sizeof *cell);
    cell[position->pits] = position->to_move == mover ? EXTRA_TURN_STONES : 0;
    return margin_for(position, mover) +
           (weights ? kalah_weigh(&game, cell, weights) : kalah_evaluate(&game, cell));
}

static int minimax_within(const kalah_position *position, int turns, int moves);

static int minimax_after(const kalah_position *position, int pit, int turns, int moves)
{
    int mover = position->to_move;
    kalah_position next = after_move(position, pit);
    if (next.to_move == KALAH_NOBODY)
        return margin_for(&next, mover);
    if (moves == 1 || (turns == 1 && next.to_move != mover))
        return estimate(&next, mover);
    if (next.to_move == mover)
        return minimax_within(&next, turns, moves - 1);
    return -minimax_within(&next, turns - 1, moves - 1);
}

static int minimax_within(const kalah_position *position, int turns, int moves)
{
    int best = INT16_MIN;
    for (int pit = 1; pit <= position->pits; pit++) {
        if (!position->pit[position->to_move][pit - 1])
            continue;
        int score = minimax_after(position, pit, turns, moves);
        best = score > best ? score : best;
    }
    return best;
}

static int minimax_to_depth(const kalah_position *position, int pit, int depth)
{
    int moves = 3 * depth < KALAH_SEARCH_MAX_DEPTH ? 3 * depth : KALAH_SEARCH_MAX_DEPTH;
    return pit ? minimax_after(position, pit, depth, moves)
               : minimax_within(position, depth, moves);
}

/* Checks that the line is legal and well ended, and gives the position that it reaches. */
static kalah_position end_of_line(const kalah_position *position, const kalah_search *search)
{
    assert_int_equal(search->line[0], search->move);
    kalah_position end = after_move(position, search->move);
    for (int i = 1; i < KALAH_SEARCH_MAX_LINE; i++) {
        if (search->line[i]) {
            assert_int_not_equal(search->line[i - 1], 0);
            end = after_move(&end, search->line[i]);
        }
    }
    return end;
}

static void alpha_beta_equals_plain_minimax(void **state)
{
    (void)state;
    uint64_t seed = 10;
    for (int round = 0; round < 1500; round++) {
        kalah_position position =
            round % 2
                ? random_position(&seed, round / 2 % RULE_SETS, 6, random_between(&seed, 2, 60))
                : random_any_position(&seed, round % 4 ? 16 : KALAH_MAX_STONES);
        int deepest = KALAH_BASE_OF(position.rules) == KALAH_AVALANCHE || position.pits > 6 ? 2 : 4;
        kalah_search_limits limits = {.depth = (uint8_t)random_between(&seed, 1, deepest)};
        weights = round % 3 ? NULL : kalah_weights_for(&position);
        kalah_search search = search_with(&position, &limits, weights);
        assert_int_equal(search.score, minimax_to_depth(&position, 0, limits.depth));
        assert_int_equal(search.score, minimax_to_depth(&position, search.move, limits.depth));
        assert_true(search.exact || search.depth == limits.depth);
        end_of_line(&position, &search);
    }
    weights = NULL;
}

static void an_exact_answer_is_the_true_margin(void **state)
{
    (void)state;
    uint64_t seed = 11;
    const kalah_search_limits limits = {.nodes = 20000};
    int exact = 0, whole_lines = 0;
    for (int round = 0; round < 1000; round++) {
        kalah_position position = random_position(
            &seed, round % RULE_SETS, random_between(&seed, 1, 6), random_between(&seed, 2, 6));
        kalah_search search = search_of(&position, &limits);
        if (!search.exact)
            continue;
        exact++;
        assert_int_equal(search.score, minimax_within(&position, 999, 999));
        assert_int_equal(search.score, minimax_after(&position, search.move, 999, 999));
        kalah_position end = end_of_line(&position, &search);
        if (search.line[KALAH_SEARCH_MAX_LINE - 1] == 0) {
            assert_int_equal(end.to_move, KALAH_NOBODY);
            assert_int_equal(margin_for(&end, position.to_move), search.score);
            whole_lines++;
        }
    }
    assert_true(exact > 800 && whole_lines > 400);
}

static bool can_gain(kalah_position position, int target);

static bool can_gain_by(const kalah_position *position, int pit, int target)
{
    kalah_position next = after_move(position, pit);
    target -= lead_of(&next, position->to_move) - lead_of(position, position->to_move);
    return next.to_move == position->to_move ? can_gain(next, target) : !can_gain(next, 1 - target);
}

/* Whether the side to move can still gain `target` more than the other: plain search on
 * kalah_move() alone, which remembers its latest answers. */
static bool can_gain(kalah_position position, int target)
{
    static struct {
        kalah_position position;
        int16_t least, most;
    } known[1 << 18];
    int stones = stones_in_pits(&position);
    if (target <= -stones || target > stones)
        return target <= -stones;
    position.kalah[KALAH_SOUTH] = position.kalah[KALAH_NORTH] = 0;
    uint32_t slot = 0;
    for (size_t i = 0; i < sizeof position; i++)
        slot = (slot + ((const uint8_t *)&position)[i]) * 2654435761u;
    slot >>= 14;
    bool is_known = memcmp(&known[slot].position, &position, sizeof position) == 0;
    int least = is_known ? known[slot].least : -stones;
    int most = is_known ? known[slot].most : stones;

    for (int pit = position.pits; pit && least < target && target <= most; pit--) {
        if (position.pit[position.to_move][pit - 1] && can_gain_by(&position, pit, target))
            least = target;
    }
    known[slot].position = position;
    known[slot].least = (int16_t)least;
    known[slot].most = (int16_t)(least < target && target <= most ? target - 1 : most);
    return least >= target;
}

/* can_gain() is slow, so it checks only boards of up to `plain_stones`. */
static void check_solved_cases(const char *name, int plain_stones)
{
    const kalah_search_limits limits = {.nodes = 100000};
    int tried = 0, exact = 0, perfect = 0;
    cases rows;
    for (cases_open(&rows, name); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        if (stones_in_pits(&position) > 14) /* left to the engine's tests */
            continue;
        tried++;
        int margin[KALAH_MAX_PITS];
        margins_from(rows.field[3], margin);
        for (int pit = 1; pit <= position.pits; pit++) {
            if (margin[pit - 1] == NO_MARGIN || stones_in_pits(&position) > plain_stones)
                continue;
            int gain = margin[pit - 1] - lead_of(&position, position.to_move);
            assert_true(can_gain_by(&position, pit, gain));
            assert_false(can_gain_by(&position, pit, gain + 1));
        }

        kalah_search search = search_of(&position, &limits);
        int best = (int)number_from(rows.field[2]);
        perfect += margin[search.move - 1] == best;
        exact += search.exact;
        if (search.exact) {
            assert_int_equal(search.score, best * KALAH_SEARCH_STONE);
            assert_int_equal(margin[search.move - 1], best);
        }
    }
    assert_true(tried >= 60 && exact >= tried / 4 && perfect >= tried * 9 / 10);
}

static void solved_endgames_have_their_margins(void **state)
{
    (void)state;
    check_solved_cases("solved.tsv", 14);
    check_solved_cases("ending-solved.tsv", 10);
}

static kalah_search_limits random_limits(uint64_t *seed)
{
    kalah_search_limits limits = {.nodes = (uint32_t)random_between(seed, 1, 1500)};
    if (random_between(seed, 0, 1))
        limits.depth = (uint8_t)random_between(seed, 1, 5);
    if (random_between(seed, 0, 1))
        limits.noise = (uint8_t)random_between(seed, 1, 255);
    limits.seed = (uint16_t)random_bits(seed);
    return limits;
}

static void slices_copies_and_seats_change_nothing(void **state)
{
    (void)state;
    uint64_t seed = 12;
    for (int round = 0; round < 600; round++) {
        kalah_position position = random_any_position(&seed, round % 2 ? 20 : KALAH_MAX_STONES);
        kalah_search_limits limits = random_limits(&seed);
        kalah_search whole = search_of(&position, &limits);
        assert_in_range(whole.nodes, 1, limits.nodes);

        kalah_search copies[2];
        random_bytes(&seed, copies, sizeof copies);
        kalah_search *search = copies;
        position = seats_swapped(&position);
        assert_int_equal(kalah_search_start(search, &position, &limits), KALAH_OK);
        for (bool more = true; more;) {
            end_of_line(&position, search);
            kalah_search *moved = search == copies ? copies + 1 : copies;
            *moved = *search;
            memset(search, 0xFF, sizeof *search);
            search = moved;

            uint16_t slice = (uint16_t)random_between(&seed, 0, round % 3 ? 3 : 400);
            uint32_t most = search->nodes + slice;
            more = kalah_search_run(search, slice);
            assert_true(more ? search->nodes == most : search->nodes <= most);
        }
        assert_false(kalah_search_run(search, 100));
        assert_same_answer(search, &whole);
    }
}

/* The search tests its limit by the low byte first. */
static void every_node_limit_is_met_exactly(void **state)
{
    (void)state;
    const kalah_position start = start_of(KALAH_STANDARD, 6, 6);
    static const uint32_t limits[] = {1, 255, 256, 257, 511, 512, 65535, 65536, 65537, 131072};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_int_equal(search_of(&start, &(kalah_search_limits){.nodes = limits[i]}).nodes,
                         limits[i]);
}

static void long_chains_of_extra_turns_stay_in_bounds(void **state)
{
    (void)state;
    /* The first row clears in a single turn of 57 moves. */
    static const char *const games[][2] = {
        {"standard", "12,10,8,6,4,2,6,2,2,2,2,1,0/1,1,1,1,1,1,1,1,1,1,1,1,0/s"},
        {"standard", "12,11,10,9,8,7,6,5,4,3,2,1,0/12,11,10,9,8,7,6,5,4,3,2,1,0/n"},
        {"standard", "6,4,2,3,1,1,0/6,4,2,3,1,1,0/s"},
        {"avalanche", "10,10,10,10,10,10,10,10,10,10,10,10,0/9,9,9,9,9,9,9,9,9,9,9,9,0/s"},
    };
    const kalah_search_limits limits = {.nodes = 300000};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        kalah_position position = position_from(games[i][0], games[i][1]);
        kalah_search search = search_of(&position, &limits);
        end_of_line(&position, &search);
        assert_true(search.depth >= 1);
    }

    /* Tiny boards with many stones play on past the deepest frame. */
    kalah_position position = position_from("no-capture", "60,60,0/60,60,0/s");
    kalah_search search = search_of(&position, &(kalah_search_limits){.depth = 255});
    assert_int_equal(search.depth, KALAH_SEARCH_MAX_DEPTH);
    assert_false(search.exact);
}

static void an_avalanche_that_empties_the_other_row_ends_the_game(void **state)
{
    (void)state;
    kalah_position position = position_from("avalanche", "19,18/15,2/s");
    kalah_search search = search_of(&position, NULL);
    assert_true(search.exact);
    assert_int_equal(search.score, 50 * KALAH_SEARCH_STONE);
}

static void noise_varies_play_within_its_bound(void **state)
{
    (void)state;
    uint64_t seed = 13;
    int worse = 0;
    for (int round = 0; round < 600; round++) {
        kalah_position position = random_position(&seed, KALAH_STANDARD, 6, 30);
        kalah_search_limits limits = {.depth = 2, .seed = (uint16_t)round};
        limits.noise = (uint8_t)random_between(&seed, 1, round % 2 ? 12 : 255);
        kalah_search search = search_of(&position, &limits);
        int best = minimax_to_depth(&position, 0, 2);
        assert_int_equal(search.score, minimax_to_depth(&position, search.move, 2));
        assert_in_range(best - search.score, 0, limits.noise);
        assert_false(search.exact);
        worse += search.score < best;
    }
    assert_true(worse > 100);

    kalah_position start = position_from("standard", "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    unsigned played = 0;
    for (uint16_t game = 0; game < 60; game++) {
        kalah_search_limits limits = {.depth = 1, .noise = 255, .seed = game};
        played |= 1u << (search_of(&start, &limits).move - 1);
    }
    assert_int_equal(played, kalah_legal_moves(&start));
}

static void bad_starts_are_refused(void **state)
{
    (void)state;
    kalah_search search = {0};
    kalah_position position = position_from("standard", "0,3/0,3/-");
    assert_int_equal(kalah_search_start(&search, &position, NULL), KALAH_ERROR_GAME_OVER);
    assert_int_equal(search.move, 0);
    assert_true(sizeof search <= 1536);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alpha_beta_equals_plain_minimax),
        cmocka_unit_test(an_exact_answer_is_the_true_margin),
        cmocka_unit_test(solved_endgames_have_their_margins),
        cmocka_unit_test(slices_copies_and_seats_change_nothing),
        cmocka_unit_test(every_node_limit_is_met_exactly),
        cmocka_unit_test(long_chains_of_extra_turns_stay_in_bounds),
        cmocka_unit_test(an_avalanche_that_empties_the_other_row_ends_the_game),
        cmocka_unit_test(noise_varies_play_within_its_bound),
        cmocka_unit_test(bad_starts_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
