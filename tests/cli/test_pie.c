/* The pie rule and the largest board, in the commands and the line-by-line game. */
#include "program.h"

#define SMALL "--pits 4 --stones 3 "
#define SWAPPED "printf '[Pie turn] [South Ann] [North Bob] 3-6 swap 1 2' >game.kalah; "

static void a_swap_is_a_word_among_the_moves(void **state)
{
    (void)state;
    assert_string_equal(output_of("kalah apply --pie turn --moves '3-2 swap 4'"),
                        "5,0,1,6,6,6,1/4,4,4,0,5,5,1/s\n");
    assert_holds(output_of("kalah apply --pie move --moves 3 --json"),
                 "\"to_move\":\"north\",\"winner\":null,\"pie\":\"offered\",\"swapped\":false}");
    assert_holds(output_of("kalah show --pie turn --moves 3-2"), "North may swap seats");
    assert_holds(output_of("kalah show --pie turn --first north --moves '1 swap'"),
                 "South to move. Since the swap, the first player is South.");
    assert_string_equal(output_of("kalah perft 2 --pie move"), "42\n");
    assert_refused("kalah apply --moves '3-2 swap'", 2, "give --pie turn");
    assert_refused("kalah apply --pie turn --moves '3-2 13'", 2, "no pit 13");
    assert_refused("kalah apply --pie turn --moves '1 swap swap'", 2, "second player");
}

static void a_record_must_agree_with_the_option(void **state)
{
    (void)state;
    assert_string_equal(output_of("echo '3 swap' | kalah apply --record - --pie move"),
                        "4,4,0,5,5,5,1/4,4,4,4,4,4,0/n\n");
    assert_refused("echo '[Pie turn] 3' | kalah apply --record - --pie move", 2,
                   "its pie rule is turn, but --pie says move");
    assert_refused("echo '[Format 2] 3 *' | kalah apply --record - --pie turn", 2,
                   "its pie rule is none");
}

static void the_even_start_has_its_known_margins(void **state)
{
    (void)state;
    assert_holds(output_of("kalah solve --pie turn"), "Margin:  0 (a draw)\nLine:    3-2 ");
    assert_holds(output_of("kalah solve --pie move"), "-2 (the second player wins by 2)");
    assert_string_equal(output_of("kalah best --pie turn --moves 3-6"), "swap\n");
    assert_holds(output_of("kalah best --pie turn --json"), "\"turn\":\"3-2\"");
}

static void an_opening_is_worth_minus_the_size_of_its_margin(void **state)
{
    (void)state;
    output_of("turns() { echo 3,3,3,3,0/3,3,3,3,0/s | kalah solve --positions - --turns \"$@\" |"
              "cut -f 3; }; turns | tee plain | tr + - >expected; turns --pie turn | cmp - expected"
              "&& grep -q + plain");
}

static void every_question_covers_a_swap_on_offer(void **state)
{
    (void)state;
    const char *found = output_of("kalah solve --pie turn --moves 3-6 --all --turns --json");
    assert_holds(found, "{\"margin\":8,\"move\":\"swap\",\"turn\":\"swap\"");
    assert_holds(found, "\"moves\":[-18,-8,-12,-10,-10,-18],\"swap\":8,");
    assert_holds(found, "\"6\":-18,\"swap\":8}");
    assert_holds(output_of("kalah solve --pie turn --moves 3-6 --outcome"),
                 "the second player wins\nTurn:    swap");
    assert_holds(output_of("echo 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s |"
                           "kalah solve --positions - --pie move --at-least -1"),
                 " >= -1 standard pie move false #");
}

static void proofs_of_one_position_are_refused_until_the_swap_is_past(void **state)
{
    (void)state;
    assert_refused("kalah solve --pie turn --certificate proof", 2, "--certificate does not work");
    assert_refused("kalah solve --pie move --moves 1 --checkpoint work", 2, "end with swap");
    assert_refused("kalah split --pie turn", 2, "split does not work");
    assert_refused("kalah merge - --pie turn", 2, "merge does not work");
    assert_refused("kalah solve --pie turn --rules avalanche --stones 6", 2, "100,000");
    output_of("! test -e proof && ! test -e work");
    output_of("kalah solve --pie turn " SMALL "--moves '1 swap' --certificate proof &&"
              "\"$KALAH_CHECK\" proof");
}

static void the_computer_takes_a_strong_opening_and_the_seats_follow(void **state)
{
    (void)state;
    const char *game =
        output_of("printf '3-6\\n2\\n' | kalah --pie turn --level 7 --seed 1 --save game");
    assert_holds(game, "South: computer, level 7. North: human.");
    assert_holds(game, "North sows pit 2: the last stone");
    assert_holds(output_of("cat game"), "[South \"human\"]\n[North \"level 7\"]\n\n3-6 swap 2 *");

    /* The options still name the seats at the start, and a typed command those of now. */
    game = output_of("printf 'south 3\\nundo\\nundo\\nlevel 4\\nredo\\nnew\\n' |"
                     "kalah --pie turn --south human --north 6 --seed 1 --save game");
    assert_holds(game, "South: computer, level 6. North: human.\nThe saved game goes on");
    assert_holds(game, "South: computer, level 3. North: human.");
    assert_int_equal(count_of(game, "pie rule. South: human. North: computer, level 4."), 2);
}

static void a_swap_out_of_place_plays_nothing(void **state)
{
    (void)state;
    const outcome *game = shell("printf 'swap\\n3-6\\n3\\n13\\nswap swap\\nSwap\\nswap\\nmoves' |"
                                "kalah --pie move --north human");
    assert_int_equal(count_of(game->err, "No swap is on offer"), 3);
    assert_holds(game->err, "no extra turn");
    assert_holds(game->err, "no such pit");
    assert_holds(game->out, "South sows pit 3. A first move earns no extra turn.");
    assert_holds(game->out, "To do so, type swap.");
    assert_holds(game->out, "\n3 swap\n");

    /* After a swap the computer is to move, though the side is the same. */
    game = shell("echo swap 1 | kalah --pie turn --moves 1 --south 1 --seed 1 --north human");
    assert_holds(game->err, "past the end of your turn");
}

static void a_swap_can_be_hinted_and_varied(void **state)
{
    (void)state;
    const outcome *game =
        shell("printf 'hint\\n1\\nundo\\nswap\\nlines\\nline 3 1\\ncorrect 3 swap\\nmoves\\n"
              "line 3 13\\nnew pie none\\n' | kalah --pie turn --moves 3-6 --north human");
    assert_holds(game->out, "Hint: play swap.");
    assert_holds(game->out, "Move 3, swap (this line): swap\n");
    assert_holds(game->out, "Move 3 is now swap;");
    assert_holds(game->out, "\n3-6 swap\n");
    assert_holds(game->out, "Kalah, standard rules. South");
    assert_int_equal(count_of(game->err, "\n"), 1);
}

static void a_review_follows_the_players(void **state)
{
    (void)state;
    const char *text = output_of(SWAPPED "kalah review game.kalah --save noted --svg chart.svg");
    assert_holds(text, "South (Bob) against North (Ann)\nThe players swapped seats.");
    assert_holds(text, "   2  South       6      2      8     +8  ??");
    assert_holds(text, "   3  North    swap   swap      0     +8\n");
    assert_holds(text, "Better was 2; after 6, the second player swaps seats.");
    assert_holds(output_of("cat noted"), "(3-2) swap 1");
    assert_holds(output_of("cat chart.svg"), "/s turn 3-6 swap 1 2'");

    text = output_of("echo '[Pie turn] 3-6 2' | kalah review - --json");
    assert_holds(text, "\"move\":2,\"best\":\"swap\",\"loss\":16,");
    assert_holds(output_of("echo '[Pie move] 1 swap' | kalah review - --svg /dev/stdout"),
                 "Blunder: the swap cost 28");
}

static void the_largest_board_plays_saves_and_reviews(void **state)
{
    (void)state;
    output_of("kalah --pits 12 --stones 12 --pie move --south 1 --north 2 --seed 1 --save game");
    assert_string_equal(output_of("kalah apply --record game | tr ,/ '\\n\\n' |"
                                  "awk '{ stones += $1 } END { print stones, $1 }'"),
                        "288 -\n");
    assert_holds(output_of("kalah review game --nodes 200000 | tail -40"), "North: ");

    const char *end = output_of("echo 1 | kalah --north human --pits 1 --position 1,286/1,0/s "
                                "--save large; cat large; kalah review large");
    assert_holds(end, "Game over: South wins, 287 to 1.");
    assert_holds(end, "1 287-1\n");
    assert_holds(end, "+286");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_swap_is_a_word_among_the_moves),
        scratch_test(a_record_must_agree_with_the_option),
        scratch_test(the_even_start_has_its_known_margins),
        scratch_test(an_opening_is_worth_minus_the_size_of_its_margin),
        scratch_test(every_question_covers_a_swap_on_offer),
        scratch_test(proofs_of_one_position_are_refused_until_the_swap_is_past),
        scratch_test(the_computer_takes_a_strong_opening_and_the_seats_follow),
        scratch_test(a_swap_out_of_place_plays_nothing),
        scratch_test(a_swap_can_be_hinted_and_varied),
        scratch_test(a_review_follows_the_players),
        scratch_test(the_largest_board_plays_saves_and_reviews),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
