/* Variations in the line-by-line game, and from a review. */
#include "program.h"

#define PLAY " | kalah --north human --save game"
#define SAVES ".local/state/kalah"
#define MOVES "sed '1,/^$/d' game"

static void going_back_and_playing_otherwise_loses_nothing(void **state)
{
    (void)state;
    output_of("printf '3-6 2-1\\ncomment a fine turn\\n5'" PLAY);
    const char *said = output_of("printf 'undo\\nundo\\n3 5\\nlines'" PLAY);
    assert_holds(said, "# a fine turn\n");
    assert_holds(said, "In a variation since move 4.");
    assert_holds(said, "Move 4, pit 1 (main line): 1 5\nMove 4, pit 3 (this line): 3 5\n");
    assert_string_equal(output_of(MOVES), "3-6 2-1 # a fine turn\n(2-3 5) 5 *\n");

    /* The game goes on where it was left. */
    assert_holds(output_of("echo moves" PLAY), "\n3-6 2-3 5\n");
    output_of("kalah apply --record game >a; kalah apply --moves '3-6 2-3 5' | cmp - a");
    output_of(
        "kalah apply --record game --main-line >a; kalah apply --moves '3-6 2-1 5' | cmp - a");
    assert_holds(output_of("kalah review game --nodes 1000"), "This is a variation, from move 4");
    assert_holds(output_of("printf 'undo\\nundo'" PLAY), "branches here, at move 4: pits 1, 3.");
    assert_holds(output_of("printf 'main\\nmoves'" PLAY), "\n3-6 2-1 5\n");
    assert_holds(output_of("echo moves" PLAY), "\n3-6 2-1 5\n");
}

static void lines_are_promoted_deleted_and_corrected(void **state)
{
    (void)state;
    output_of("echo '[Format 2] 3-6 2-1 (2-3 5) (2-4) 5 *' >game");
    assert_string_equal(output_of("printf 'line 4 3\\npromote'" PLAY ">log;" MOVES),
                        "3-6 2-3 (2-1 5) (2-4) 5 *\n");
    assert_holds(shell("printf 'delete 4 1\\ndelete 4 1'" PLAY)->err,
                 "No line has pit 1 as move 4.");
    assert_string_equal(output_of("echo correct 2 5" PLAY ">log;" MOVES),
                        "3-5 (3-6 2-3 (2-4) 5) 2-3 *\n");

    const outcome *slips =
        shell("cp game before; printf 'delete\\ndelete 1\\nline 0 1\\nline 99 1\\n"
              "line 1 x\\ncorrect 1 3\\ndelete 1 3\\ncorrect 2 3\\ncorrect 2 1 1\\ncorrect "
              "2\\ncomment'" PLAY "; cmp game before");
    assert_int_equal(slips->status, 0);
    assert_int_equal(count_of(slips->err, "\n"), 11);
    assert_string_equal(output_of("echo delete! 1 3" PLAY ">log;" MOVES), "*\n");
}

static void the_line_that_is_played_to_the_end_is_the_game(void **state)
{
    (void)state;
    output_of("printf '1\\nundo\\n3-1'" PLAY " --position 1,0,1,0/2,5,0,0/s");
    assert_string_equal(output_of(MOVES), "3-1 (1) 7-2\n");

    /* Once it has a result, other lines are variations. */
    output_of("printf 'line 1 1\\n1 3'" PLAY);
    assert_holds(output_of(MOVES), "3-1 (1 1 3) 7-2\n");
}

static void a_review_saves_its_findings_once(void **state)
{
    (void)state;
    output_of("echo '[Format 1] [Position 0,0,0,0,1,1,16/1,7,0,2,0,0,20/n] 2 # mine' >game;"
              "kalah review game --save game; cp game once; kalah review game --save game; cmp "
              "game once");
    assert_string_equal(output_of(MOVES),
                        "2 # mine\n# Mistake: it lowered North's margin from +12 to +2. It allowed "
                        "a capture of 3. Better was 1; after 2, South answers 2.\n(1) *\n");
}

static void the_list_shows_the_current_lines_own_moves(void **state)
{
    (void)state;
    output_of("echo '[Format 2] [CurrentLine \"4 2 3\"] 4 (5) 2 5 (3) 1 *' >game");
    assert_holds(output_of("printf 'line 1 4\\nlines'" PLAY), "Move 1, pit 4 (this line): 4 2 3\n");
}

static void a_record_left_in_the_middle_is_not_played_over(void **state)
{
    (void)state;
    output_of("echo '[Format 2] [CurrentLine 4] 4 2 *' >game; cp game before;"
              "kalah --save game --level 9 --nodes 1000; cmp game before");
    assert_string_equal(output_of("kalah review game --nodes 1000 --json | wc -l"), "2\n");
}

static void deleting_in_a_copy_leaves_the_game_that_was_played(void **state)
{
    (void)state;
    output_of("echo 3-6 2-1 5 | kalah --north human; echo delete! 1 3 | kalah --resume --analyse "
              "--nodes 99;"
              "grep '3-6 2-1 5' " SAVES "/*");
    output_of("printf '1\\nundo\\n3-1' | kalah --north human --position 1,0,1,0/2,5,0,0/s;"
              "echo delete 1 1 | kalah --record " SAVES "/last.kalah; grep '(1)' " SAVES "/*");
}

static void looking_at_lines_in_analysis_changes_no_file(void **state)
{
    (void)state;
    output_of("echo '[Format 2] 3-6 2-1 (2-3) 5 *' >game; cp game before;"
              "printf 'line 4 3\\nmain'" PLAY " --analyse --nodes 99; cmp game before");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(going_back_and_playing_otherwise_loses_nothing),
        scratch_test(lines_are_promoted_deleted_and_corrected),
        scratch_test(the_line_that_is_played_to_the_end_is_the_game),
        scratch_test(the_list_shows_the_current_lines_own_moves),
        scratch_test(a_record_left_in_the_middle_is_not_played_over),
        scratch_test(deleting_in_a_copy_leaves_the_game_that_was_played),
        scratch_test(looking_at_lines_in_analysis_changes_no_file),
        scratch_test(a_review_saves_its_findings_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
