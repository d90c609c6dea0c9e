/* The editor, analysis and review, as a person at a terminal meets them. */
#include "console.h"

#include <string.h>

#define ENDGAME "0,0,0,0,1,1,16/1,7,0,2,0,0,20/n"
#define ONLY_SAVE ".local/state/kalah/*.kalah"

static void leave(void)
{
    press("x");
    assert_int_equal(await_exit(), 0);
}

static void the_editor_takes_counts_in_reading_order(void **state)
{
    (void)state;
    start("exec kalah --north human");
    await("your move");
    press("e");
    await("48 stones in all");
    press("c--20 9\177 1,2\t3\r4 5 6 0 12 ");
    await("53 stones in all");
    press("tree");
    await("empty capture rules, finisher takes rest");
    press("\r"); /* the cursor has gone on to Play */
    await_board("4,5,6,0,12/3,2,1,0,20/n");
    leave();
    assert_holds(output_of("cat " ONLY_SAVE), "empty-capture+finisher");
    assert_string_equal(output_of("kalah apply --record " ONLY_SAVE), "4,5,6,0,12/3,2,1,0,20/n\n");
}

static void the_editor_refuses_what_is_no_game_and_cancels_cleanly(void **state)
{
    (void)state;
    start("exec kalah --pits 2 --stones 3");
    await("your move");
    press("e289");
    await("at most 288 stones");
    press(" ");
    await("300 stones in all");
    press("g");
    await("at most 288 stones");
    press("cpa1g");
    await("each row needs a stone");
    press("etg");
    await("the side to move needs a stone");
    press("x");
    await_board("3,3,0/3,3,0/s");

    press("ecpa1pp5eg"); /* under +stuck, the other row may be empty */
    await("The board is set.");
    assert_string_equal(output_of("kalah apply --record " ONLY_SAVE), "1,0,5/0,0,0/s\n");
}

static void analysis_values_every_pit_for_both_sides(void **state)
{
    (void)state;
    start("exec kalah --north 9 --south 9 --analyse --position " ENDGAME);
    await("With perfect play, North wins by 12");
    await("exact");
    await("+10");
    press("2");
    await("North sows pit 2");
    await("With perfect play, North wins by 2.");
    press("u");
    await("North wins by 12");
    press("i ");
    await("Game over: North wins, 30 to 18");
}

static void analysis_deepens_while_the_keys_stay_alive(void **state)
{
    (void)state;
    start("exec kalah --stones 9 --memory 64 --threads 1");
    await("your move");
    press("ei"); /* by way of the editor */
    await("Expected:");
    await("~");
    char depth[16];
    while (!strstr(screen_text(), "depth "))
        watch("a depth");
    snprintf(depth, sizeof depth, "%.9s", strstr(screen_text(), "depth "));
    await_absence(depth);
    press("12");
    await("North sows pit 2");
    await("South can expect");
    press("\003");
    assert_int_equal(await_exit(), 130);
    assert_terminal_restored();
}

static void a_hinted_turn_stays_and_one_key_plays_it(void **state)
{
    (void)state;
    start("exec kalah --north human --position 0,0,4,2,2,0,0/3,3,3,3,3,3,0/s");
    await("your move");
    press("g");
    await("no hint to play");
    press("h");
    await("Best: 5-6-4");
    press("5");
    await("Best: 6-4");
    press("g");
    await_absence("Best:");
    await("South sows pit 4");
    leave();
    assert_holds(output_of("cat " ONLY_SAVE), "5-6-4");
}

static void a_mistake_can_be_retried_before_its_answer_shows(void **state)
{
    (void)state;
    start("exec kalah --north human --position " ENDGAME " --moves 2");
    await("your move");
    press("v");
    await("Mistake: it lowered North's margin from +12 to +2.");
    await("Move 1: North sowed pit 2.");
    await("16"); /* the board, before the move */
    press("3");
    await("Pit 3 is empty.");
    press("2");
    await("the move that was played");
    press("4");
    await("Pit 4 gives +10: there is better.");
    assert_null(strstr(screen_text(), "Better was"));
    press("1");
    await("Right: pit 1 is best (+12).");
    await("It allowed a capture of 3. Better was 1; after 2, South answers");
    press("4");
    await("there is better");
    await("Better was 1");
    press("?");
    await("Blunder: it gives up a win or a draw");
    await("North: 1 mistake in 1 move.");
}

static void the_review_steps_between_mistakes_in_russian(void **state)
{
    (void)state;
    start("exec kalah --lang ru --north human --pits 4 --stones 2 --moves '1 1 4 2'");
    await("ваш ход");
    press("v\033OH");
    await("Ход 1: Юг пошёл из лунки 1.");
    await("промах 1 из");
    press("h");
    await("Лучше ");
    press("a");
    await("промах 2 из");
    await("Найдите ход лучше");
    press("q");
    await("Лучше "); /* an answer once seen stays */
}

static void a_new_game_takes_an_ending_and_a_fair_start(void **state)
{
    (void)state;
    start("exec kalah --pits 4 --stones 2 --north human --seed 1");
    await("your move");
    press("naaaapaao");
    await("random and fair");
    press("\r");
    await("standard rules, until stuck");
    await("proved to be a draw");
    press("h");
    await("With perfect play, a draw.");
    press("?");
    await("the side to move has no stones");
}

static void load_lists_the_saved_games(void **state)
{
    (void)state;
    output_of("echo '[North human] 1' >old.kalah; touch -t 202001020304 old.kalah;"
              "echo '[North human] 2' >new.kalah");
    start("exec kalah --no-save");
    await("your move");
    press("l");
    await("2020-01-02 03:04  move 1");
    press("\033OB\033OB\033OB\r");
    await("Loaded old.kalah");
    await_board("0,5,5,5,5,4,0/4,4,4,4,4,4,0/n");
}

static void best_and_solve_draw_the_board_only_on_a_terminal(void **state)
{
    (void)state;
    start("exec kalah best --position " ENDGAME);
    assert_int_equal(await_exit(), 0);
    await("North to move");
    await("16");
    await("North wins by 12");
    start("exec kalah solve --position " ENDGAME);
    assert_int_equal(await_exit(), 0);
    await("North to move");
    assert_string_equal(output_of("kalah best --position " ENDGAME), "1\n");
    assert_null(strstr(output_of("kalah solve --position " ENDGAME), "to move"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(the_editor_takes_counts_in_reading_order),
        console_test(the_editor_refuses_what_is_no_game_and_cancels_cleanly),
        console_test(analysis_values_every_pit_for_both_sides),
        console_test(analysis_deepens_while_the_keys_stay_alive),
        console_test(a_hinted_turn_stays_and_one_key_plays_it),
        console_test(a_mistake_can_be_retried_before_its_answer_shows),
        console_test(the_review_steps_between_mistakes_in_russian),
        console_test(a_new_game_takes_an_ending_and_a_fair_start),
        console_test(load_lists_the_saved_games),
        console_test(best_and_solve_draw_the_board_only_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
