/* The pie rule and the largest board, in the full-screen game. */
#include "console.h"

#define SKIP "z" /* skips an animation, and means nothing else */

static void the_computer_swaps_and_undo_gives_the_seat_back(void **state)
{
    (void)state;
    start("exec kalah --pie turn --moves 3 --level 7 --seed 1");
    await("After this turn, North may swap seats.");
    press("6" SKIP);
    await("you are now North");
    await("North  human   your move");
    press("w");
    await("No swap is on offer.");
    press("u");
    await("your move   human  South");
    press("r");
    await("North  human   your move");
    press("x");
    assert_int_equal(await_exit(), 0);

    start("exec kalah");
    await("3-6 swap");
    await("North  human   your move");
    press("n\r");
    await("After this turn, North may swap seats.");
    await("your move   human  South");
}

static void a_first_move_passes_the_turn_and_a_button_swaps(void **state)
{
    (void)state;
    start("exec kalah --pie move --north human --nodes 100000");
    await("After this one move");
    press("3" SKIP);
    await("North  human   your move, or swap");
    await("W Swap");
    press("h");
    await("Best: ");
    press("qo\r"); /* up to the buttons, and left to the last */
    await("3 swap");
    await_absence("W Swap");
    await_board("4,4,0,5,5,5,1/4,4,4,4,4,4,0/n");
}

static void analysis_values_openings_and_swaps(void **state)
{
    (void)state;
    start("exec kalah --analyse --pie turn --moves 3");
    await("Best: 2 (G plays it). With perfect play, a draw.");
    press("6" SKIP);
    await("Best: swap (G plays it). With perfect play, the second player wins by 8.");
    press("g");
    await("With perfect play, South wins by 8.");
    press("uc1");
    await("Move 3 is now pit 1");
}

static void a_missed_swap_can_be_found_in_the_review(void **state)
{
    (void)state;
    start("exec kalah --pie turn --moves '3-6 2' --south 1 --seed 1 --north human");
    await("your move");
    press("v");
    await("Move 3: North sowed pit 2.");
    await("W swaps.");
    press("w");
    await("Right: a swap is best (+8).");
}

static void the_settings_and_the_editor_set_the_rule(void **state)
{
    (void)state;
    start("exec kalah --north human");
    await("your move");
    press("naaaaaaao");
    await("swap after first move");
    press("\r");
    await("After this one move");
    press("ewg");
    await("The board is set.");
    await_absence("pie rule");
}

static void the_largest_board_fits_and_shows_large_counts(void **state)
{
    (void)state;
    start("exec kalah --north human --pits 12 --position "
          "0,0,0,0,0,0,0,0,0,0,0,1,20/0,0,0,0,0,0,0,0,0,0,0,267,0/s");
    await("267");
    press("=" SKIP);
    await("North wins, 267 to 21.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(the_computer_swaps_and_undo_gives_the_seat_back),
        console_test(a_first_move_passes_the_turn_and_a_button_swaps),
        console_test(analysis_values_openings_and_swaps),
        console_test(a_missed_swap_can_be_found_in_the_review),
        console_test(the_settings_and_the_editor_set_the_rule),
        console_test(the_largest_board_fits_and_shows_large_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
