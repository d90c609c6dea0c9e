/* The opening book: how far it goes, that it agrees with itself and the solver, and who reads it.
 */
#include "support.h"

static const kalah_limits no_search = {.nodes = 1, .all_moves = true};

/* Returns the margin, which must be the best of the moves', each of which is the margin after it.
 */
static int assert_booked(kalah_engine *engine, const kalah_position *position, int turns)
{
    const kalah_result result = best_of(engine, position, no_search);
    assert_true(result.exact);
    assert_int_equal(result.nodes, 0);
    assert_int_equal(result.exact_pits, kalah_legal_moves(position));
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        const bool again = next.to_move == position->to_move;
        assert_true(result.pit_score[pit - 1] <= result.score);
        if (again || turns > 1)
            assert_int_equal((int)result.pit_score[pit - 1],
                             (again ? 1 : -1) * assert_booked(engine, &next, turns - !again));
    }
    return result.lower;
}

static void the_first_turns_are_exact_at_once(void **state)
{
    (void)state;
    static const struct {
        int stones, turns, margin;
    } games[] = {{3, 3, 2}, {4, 4, 8}, {5, 2, 10}, {6, 1, 4}};
    kalah_engine *engine = engine_of(1);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const kalah_position south = start_of(KALAH_STANDARD, 6, games[i].stones);
        const kalah_position north = seats_swapped(&south);
        assert_int_equal(assert_booked(engine, &south, games[i].turns), games[i].margin);
        assert_int_equal(assert_booked(engine, &north, 1), games[i].margin);
    }
    kalah_engine_destroy(engine);
}

/* What a seat's booked moves make sure of, against every reply. The opponent's best reply must give
 * just the margin that the book claims. The last of the `turns` is the seat's own. */
static int assert_own_lines(kalah_engine *engine, const kalah_position *position, int seat,
                            int turns)
{
    assert_int_not_equal(position->to_move, KALAH_NOBODY);
    if (position->to_move == seat) {
        const kalah_result result = best_of(engine, position, (kalah_limits){.nodes = 1});
        assert_true(result.exact);
        const kalah_position next = after_move(position, result.move);
        if (next.to_move == seat || turns > 1)
            assert_int_equal(assert_own_lines(engine, &next, seat, turns - (next.to_move != seat)),
                             result.lower);
        return result.lower;
    }
    int worst = KALAH_MAX_STONES;
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        const int margin = assert_own_lines(engine, &next, seat, turns - (next.to_move == seat));
        worst = margin < worst ? margin : worst;
    }
    return worst;
}

static void its_own_lines_go_further_in_either_seat(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position five = start_of(KALAH_STANDARD, 6, 5);
    const kalah_position six = start_of(KALAH_STANDARD, 6, 6);
    assert_int_equal(assert_own_lines(engine, &five, KALAH_SOUTH, 5), 10);
    assert_int_equal(assert_own_lines(engine, &five, KALAH_NORTH, 6), -10);
    assert_int_equal(assert_own_lines(engine, &six, KALAH_SOUTH, 5), 4);
    assert_int_equal(assert_own_lines(engine, &six, KALAH_NORTH, 4), -4);

    /* The book holds only one of North's moves here, so asking for all of them is not exact. */
    const kalah_position second_turn = after_move(&six, 6);
    assert_false(best_of(engine, &second_turn, no_search).exact);
    kalah_engine_destroy(engine);
}

static void the_solver_agrees_and_does_its_own_work(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 13;
    kalah_position position = start_of(KALAH_STANDARD, 6, 3);
    kalah_result booked, stopped;
    assert_int_equal(kalah_solve(engine, &position, &no_search, &stopped), KALAH_STOPPED);
    int compared = 0;
    for (; (booked = best_of(engine, &position, no_search)).exact; compared++) {
        const kalah_result solved = solution_of(engine, &position, true);
        assert_memory_equal(booked.pit_score, solved.pit_score, sizeof solved.pit_score);
        position = after_move(&position, random_move(&seed, &position));
    }
    assert_true(compared >= 3);
    kalah_engine_destroy(engine);
}

static void other_rules_and_weaker_players_do_without(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    for (int rules = KALAH_STANDARD + 1; rules < RULE_SETS; rules++) {
        const kalah_position start = start_of((kalah_rules)rules, 6, 4);
        assert_false(best_of(engine, &start, no_search).exact);
    }
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    assert_false(best_of(engine, &start, (kalah_limits){.level = KALAH_MAX_LEVEL - 1}).exact);
    assert_false(best_of(engine, &start, (kalah_limits){.nodes = 100, .portable = true}).exact);
    kalah_engine_destroy(engine);
}

static void a_review_of_the_opening_needs_no_search(void **state)
{
    (void)state;
    static const int moves[] = {1, 2, 3};
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    kalah_engine *engine = engine_of(1);
    kalah_game *game;
    assert_int_equal(kalah_game_create(&game, &start), KALAH_OK);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_int_equal(kalah_game_play(game, moves[i]), KALAH_OK);
    kalah_verdict verdicts[COUNT_OF(moves)];
    assert_int_equal(kalah_review(engine, game, &(kalah_review_options){.nodes = 1}, verdicts,
                                  COUNT_OF(verdicts)),
                     KALAH_OK);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_true(verdicts[i].exact);
    assert_true(verdicts[0].margin == 8 && verdicts[0].best == 3);
    kalah_game_destroy(game);
    kalah_engine_destroy(engine);
}

/* In a game of over 255 stones, these pits have the key that the book has for Kalah(6,4). */
static void a_larger_game_is_not_mistaken_for_a_booked_one(void **state)
{
    (void)state;
    kalah_engine *engine = engine_of(1);
    const kalah_position position =
        position_from("standard", "1,7,5,0,1,13,100/0,10,10,18,3,6,100/s");
    assert_false(best_of(engine, &position, (kalah_limits){.nodes = 1}).exact);
    kalah_engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_turns_are_exact_at_once),
        cmocka_unit_test(its_own_lines_go_further_in_either_seat),
        cmocka_unit_test(the_solver_agrees_and_does_its_own_work),
        cmocka_unit_test(other_rules_and_weaker_players_do_without),
        cmocka_unit_test(a_larger_game_is_not_mistaken_for_a_booked_one),
        cmocka_unit_test(a_review_of_the_opening_needs_no_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
