/* Solving, playing and reviewing under the pie rule, checked against plain minimax. */
#include "games.h"

#include <stdlib.h>

static kalah_result pie_solution(kalah_engine *engine, const kalah_position *position,
                                 kalah_pie pie, bool all_moves)
{
    kalah_result result;
    const kalah_limits limits = {.all_moves = all_moves};
    assert_int_equal(kalah_pie_solve(engine, position, pie, &limits, NULL, &result), KALAH_OK);
    assert_true(result.exact);
    return result;
}

static int pie_minimax(const kalah_position *position, kalah_pie pie);

/* For the player who makes the move. */
static int margin_after(const kalah_position *position, kalah_pie pie, int move)
{
    kalah_position after = *position;
    assert_int_equal(kalah_pie_move(&after, &pie, move), KALAH_OK);
    if (after.to_move == KALAH_NOBODY)
        return lead_of(&after, position->to_move);
    const bool same_player = after.to_move == position->to_move && move != KALAH_SWAP;
    return same_player ? pie_minimax(&after, pie) : -pie_minimax(&after, pie);
}

static int pie_minimax(const kalah_position *position, kalah_pie pie)
{
    if (pie == KALAH_PIE_NONE)
        return minimax(position, position->to_move);
    int best = NO_MARGIN;
    for (int move = 1; move <= KALAH_MAX_MOVES; move++) {
        if (kalah_pie_legal_moves(position, pie) >> (move - 1) & 1) {
            const int margin = margin_after(position, pie, move);
            best = margin > best ? margin : best;
        }
    }
    return best;
}

/* The margin that a whole line gives to the player who begins it. */
static int margin_of_line(kalah_position position, kalah_pie pie, const kalah_result *result)
{
    int seat = position.to_move;
    for (size_t i = 0; i < result->line_length; i++) {
        assert_int_equal(kalah_pie_move(&position, &pie, result->line[i]), KALAH_OK);
        seat ^= result->line[i] == KALAH_SWAP;
    }
    assert_int_equal(position.to_move, KALAH_NOBODY);
    return lead_of(&position, seat);
}

static void the_even_start_has_its_known_margins(void **state)
{
    (void)state;
    skip_in_quick_run();
    kalah_engine *engine = engine_of(2);
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_result result;
    assert_int_equal(kalah_pie_best(engine, &start, KALAH_PIE_TURN, NULL, &result), KALAH_OK);
    assert_true(result.exact && result.score == 0 && result.turn_length == 2);
    assert_memory_equal(result.line, "\3\2", 2);
    assert_int_equal(kalah_pie_best(engine, &start, KALAH_PIE_MOVE, NULL, &result), KALAH_OK);
    assert_true(result.score > -3 && result.score < -1 && result.turn_length == 1);
    assert_int_equal(pie_solution(engine, &start, KALAH_PIE_TURN, false).lower, 0);
    kalah_engine_destroy(engine);
}

/* Plain minimax is slow on a wide board, where each stone has far to go. */
static kalah_position small_position(uint64_t *seed)
{
    const int pits = random_between(seed, 1, KALAH_MAX_PITS);
    const int stones = random_between(seed, 2, pits <= 3 ? 9 : pits <= 6 ? 5 : 3);
    const kalah_rules rules = (kalah_rules)random_below(seed, RULE_SETS);
    kalah_position position = random_position(seed, rules, pits, stones);
    position.kalah[KALAH_SOUTH] = position.kalah[KALAH_NORTH] = 0;
    return position;
}

static void solves_match_minimax(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 1;
    int swaps = 0;
    for (int round = 0; round < 1500; round++) {
        const kalah_position position = small_position(&seed);
        const kalah_pie pie = (kalah_pie)(round % 4);
        const int margin = pie_minimax(&position, pie);
        const bool all_moves = round % 3 == 0;
        const kalah_result result = pie_solution(engine, &position, pie, all_moves);
        assert_true(result.score == margin && result.lower == margin && result.upper == margin);
        assert_int_equal(margin_of_line(position, pie, &result), margin);
        swaps += result.move == KALAH_SWAP;
        if (all_moves)
            assert_int_equal(result.exact_pits, kalah_pie_legal_moves(&position, pie));
        for (int move = 1; move <= KALAH_MAX_MOVES; move++)
            if (result.exact_pits >> (move - 1) & 1 && all_moves)
                assert_true(result.pit_score[move - 1] == margin_after(&position, pie, move));

        kalah_result best;
        const kalah_limits limits = {.nodes = 1000000};
        assert_int_equal(kalah_pie_best(engine, &position, pie, &limits, &best), KALAH_OK);
        assert_int_equal(margin_after(&position, pie, best.move), margin);
    }
    assert_true(swaps > 50);
    kalah_engine_destroy(engine);
}

/* The margin of a result's turn for the player who makes it, from solves without the rule. */
static int margin_of_turn(kalah_engine *engine, kalah_position position, kalah_pie pie,
                          const uint8_t *turn, size_t length)
{
    const int mover = position.to_move;
    for (size_t i = 0; i < length; i++)
        assert_int_equal(kalah_pie_move(&position, &pie, turn[i]), KALAH_OK);
    if (position.to_move == KALAH_NOBODY)
        return lead_of(&position, mover);
    const int reply = solution_of(engine, &position, false).lower;
    return pie == KALAH_PIE_OFFERED ? -abs(reply) : -reply;
}

/* Every other board is too large for the ranking of the openings to prove the answer. */
static void cheaper_questions_agree_with_the_margin_of_every_turn(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1), *judge = engine_of(1);
    uint64_t seed = 3;
    for (int round = 0; round < 90; round++) {
        kalah_position position =
            round % 2 ? small_position(&seed) : random_position(&seed, KALAH_STANDARD, 6, 24);
        position.kalah[KALAH_SOUTH] = position.kalah[KALAH_NORTH] = 0;
        const kalah_pie pie = (kalah_pie)(1 + round % 3);
        const int margin = pie_solution(judge, &position, pie, true).lower;
        for (int asked = -3; asked <= 4; asked++) {
            const kalah_question question = {.ask = asked == 3   ? KALAH_ASK_OUTCOME
                                                    : asked == 4 ? KALAH_ASK_MARGIN
                                                                 : KALAH_ASK_AT_LEAST,
                                             .at_least = asked == -3 ? 1 : margin + asked};
            kalah_result found;
            kalah_engine_clear(engine);
            assert_int_equal(kalah_pie_solve_with(engine, &position, pie, NULL, &question, &found),
                             KALAH_OK);
            assert_true(found.lower <= margin && margin <= found.upper);
            assert_true(found.lower <= found.score && found.score <= found.upper);
            assert_true(margin_of_turn(judge, position, pie, found.line, found.turn_length) >=
                        found.lower);
            if (question.ask == KALAH_ASK_AT_LEAST)
                assert_true(found.lower >= question.at_least || found.upper < question.at_least);
            else if (question.ask == KALAH_ASK_OUTCOME)
                assert_true(found.lower > 0 || found.upper < 0 || found.lower == found.upper);
            else
                assert_int_equal(margin_of_line(position, pie, &found), margin);
        }
    }
    const kalah_position start = start_of(KALAH_STANDARD, 3, 2);
    kalah_result found;
    assert_int_equal(kalah_pie_solve_with(engine, &start, KALAH_PIE_TURN, NULL,
                                          &(kalah_question){.checkpoint = "unused"}, &found),
                     KALAH_ERROR_ARGUMENT);
    kalah_engine_destroy(engine);
    kalah_engine_destroy(judge);
}

static void every_turn_is_listed_with_its_margin(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_STANDARD, 3, 2);
    for (int pie = KALAH_PIE_NONE; pie <= KALAH_PIE_OFFERED; pie++) {
        kalah_turn_margin turns[8];
        size_t count;
        kalah_result result;
        assert_int_equal(kalah_pie_count_turns(&start, (kalah_pie)pie, &count), KALAH_OK);
        assert_int_equal(count, pie == KALAH_PIE_MOVE ? 3 : pie == KALAH_PIE_OFFERED ? 5 : 4);
        kalah_turn_list list = {.turns = turns, .room = count - 1};
        assert_int_equal(kalah_pie_solve(engine, &start, (kalah_pie)pie, NULL, &list, &result),
                         KALAH_ERROR_BUFFER);
        list.room = count;
        assert_int_equal(kalah_pie_solve(engine, &start, (kalah_pie)pie, NULL, &list, &result),
                         KALAH_OK);
        for (const kalah_turn_margin *turn = turns; turn < turns + count; turn++) {
            kalah_position position = start;
            kalah_pie now = (kalah_pie)pie;
            for (int i = 0; i + 1 < turn->turn.length; i++)
                kalah_pie_move(&position, &now, turn->turn.pit[i]);
            const int margin = margin_after(&position, now, turn->turn.pit[turn->turn.length - 1]);
            assert_true(turn->lower == margin && turn->upper == margin);
        }
    }
    kalah_engine_destroy(engine);
}

static void any_limit_or_a_cancel_leaves_a_legal_turn(void **state)
{
    (void)state;
    skip_in_quick_run();
    kalah_engine *engine = engine_of(1);
    const kalah_limits limits[] = {{.nodes = 1},
                                   {.nodes = 5000},
                                   {.level = 2},
                                   {.depth = 2},
                                   {.nodes = 900, .portable = true}};
    for (int round = 0; round < 3 * 3 * 6; round++) {
        kalah_position position = round % 3 == 0   ? start_of(KALAH_STANDARD, 12, 12)
                                  : round % 3 == 1 ? start_of(KALAH_AVALANCHE, 8, 8)
                                                   : start_of(KALAH_NO_CAPTURE_STUCK, 7, 7);
        kalah_pie pie = (kalah_pie)(1 + round / 3 % 3);
        const int mover = position.to_move, kind = round / 9;
        if (kind == COUNT_OF(limits))
            kalah_engine_cancel(engine);
        const kalah_limits *limit = &limits[kind % COUNT_OF(limits)];
        kalah_result result;
        assert_int_equal(kalah_pie_best(engine, &position, pie, limit, &result),
                         kind == COUNT_OF(limits) ? KALAH_STOPPED : KALAH_OK);
        assert_true(!limit->nodes || result.nodes <= limit->nodes);
        assert_true(result.lower <= result.score && result.score <= result.upper);
        for (size_t i = 0; i < result.turn_length; i++) {
            assert_int_equal(position.to_move, mover);
            assert_int_equal(kalah_pie_move(&position, &pie, result.line[i]), KALAH_OK);
        }
        assert_true(position.to_move != mover || result.move == KALAH_SWAP);
    }
    kalah_engine_destroy(engine);
}

static bool refuse_to_go_on(size_t proved, size_t total, void *calls)
{
    (void)proved, (void)total;
    ++*(int *)calls;
    return false;
}

static void a_solve_of_openings_stops_before_the_first_if_it_is_told_to(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_turn_margin turns[10];
    int calls = 0;
    const kalah_turn_list list = {
        .turns = turns, .room = COUNT_OF(turns), .progress = refuse_to_go_on, .context = &calls};
    kalah_result result;
    assert_int_equal(kalah_pie_solve(engine, &start, KALAH_PIE_TURN, NULL, &list, &result),
                     KALAH_STOPPED);
    assert_true(calls == 1 && result.nodes <= 1 && result.move == 1 && !result.exact);
    kalah_engine_destroy(engine);
}

static bool count_search(const kalah_position *position, const kalah_result *result, void *count)
{
    (void)position, (void)result;
    ++*(int *)count;
    return true;
}

static void a_solve_with_one_node_searches_few_openings_and_sees_an_outright_win(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    int searches = 0;
    kalah_engine_watch(engine, count_search, &searches);
    const kalah_position start = start_of(KALAH_AVALANCHE, 6, 5);
    kalah_result result;
    kalah_pie_solve(engine, &start, KALAH_PIE_TURN, &(kalah_limits){.nodes = 1}, NULL, &result);
    assert_true(result.nodes <= 1 && result.lower == 18);
    assert_in_range(searches, 0, 4);
    kalah_engine_destroy(engine);
}

static void a_level_bounds_its_work_on_the_largest_opening(void **state)
{
    (void)state;
    skip_in_quick_run();
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_AVALANCHE, 12, 12);
    kalah_result result;
    assert_int_equal(
        kalah_pie_best(engine, &start, KALAH_PIE_TURN, &(kalah_limits){.level = 8}, &result),
        KALAH_OK);
    assert_in_range(result.nodes, 1, 15000000);
    kalah_engine_destroy(engine);
}

static void the_player_finds_a_long_opening_that_wins_before_any_swap(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position start = start_of(KALAH_AVALANCHE, 6, 4);
    kalah_result best;
    assert_int_equal(
        kalah_pie_best(engine, &start, KALAH_PIE_TURN, &(kalah_limits){.nodes = 200000}, &best),
        KALAH_OK);
    assert_true(best.lower > 0);
    assert_int_equal(margin_of_line(start, KALAH_PIE_TURN, &best),
                     pie_solution(engine, &start, KALAH_PIE_TURN, false).lower);
    kalah_engine_destroy(engine);
}

/* With best play the margin stays as it is, so the losses of both players explain the result. */
static void a_review_follows_the_players_across_a_swap(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 2;
    for (int round = 0; round < 60; round++) {
        const kalah_pie pie = round % 2 ? KALAH_PIE_TURN : KALAH_PIE_MOVE;
        kalah_position position = start_of(KALAH_STANDARD, 3, 2);
        const int first_players = pie_minimax(&position, pie);
        kalah_game *game;
        assert_int_equal(kalah_game_create_with_pie(&game, &position, pie), KALAH_OK);
        size_t count = 0;
        for (; position.to_move != KALAH_NOBODY; position = position_at(game, ++count))
            if (round % 3 == 0 || kalah_game_play(game, KALAH_SWAP) != KALAH_OK)
                kalah_game_play(game, random_move(&seed, &position));

        kalah_verdict verdicts[64];
        kalah_lesson *lessons = test_calloc(64, sizeof *lessons);
        assert_int_equal(kalah_review_with_lessons(engine, game, NULL, verdicts, lessons, 64),
                         KALAH_OK);
        kalah_totals south, north;
        kalah_review_totals(verdicts, count, KALAH_SOUTH, &south);
        kalah_review_totals(verdicts, count, KALAH_NORTH, &north);
        const int at_start = kalah_game_swapped(game, count) ? -first_players : first_players;
        assert_true(south.exact && kalah_review_margin(verdicts, count, 0) == at_start);
        assert_true(at_start - south.loss + north.loss == lead_of(&position, KALAH_SOUTH));
        for (size_t i = 0; i < count; i++)
            if (verdicts[i].loss > 0)
                assert_int_equal(lessons[i].better.pit[0], verdicts[i].best);
        test_free(lessons);
        kalah_game_destroy(game);
    }
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_even_start_has_its_known_margins),
        cmocka_unit_test(solves_match_minimax),
        cmocka_unit_test(cheaper_questions_agree_with_the_margin_of_every_turn),
        cmocka_unit_test(every_turn_is_listed_with_its_margin),
        cmocka_unit_test(any_limit_or_a_cancel_leaves_a_legal_turn),
        cmocka_unit_test(a_solve_of_openings_stops_before_the_first_if_it_is_told_to),
        cmocka_unit_test(a_solve_with_one_node_searches_few_openings_and_sees_an_outright_win),
        cmocka_unit_test(a_level_bounds_its_work_on_the_largest_opening),
        cmocka_unit_test(the_player_finds_a_long_opening_that_wins_before_any_swap),
        cmocka_unit_test(a_review_follows_the_players_across_a_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
