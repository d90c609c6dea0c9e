/* The game over a pipe, and its saves. */
#include "program.h"

#define TWO_HUMANS "kalah play --north human "
#define SAVES ".local/state/kalah"

static void a_script_plays_the_computer_to_the_end(void **state)
{
    (void)state;
    const char *game =
        output_of("play() { for i in $(seq 99); do seq 6; done | kalah --level 2 --seed 7; };"
                  "play >first; play | cmp - first && cat first");
    assert_holds(game, "North: computer, level 2");
    assert_holds(game, "North sows pit");
    assert_int_equal(count_of(game, "Game over"), 1);
    assert_string_equal(output_of("ls " SAVES), "last.kalah\n");
    assert_holds(output_of("kalah apply --record " SAVES "/last.kalah"), "/-\n");
    assert_holds(output_of("kalah --south 1 --north 2 --stones 3 --seed 1 --no-save"), "Game over");
}

static void every_event_is_explained_in_both_languages(void **state)
{
    (void)state;
    const char *game = output_of("echo 3–1 | " TWO_HUMANS "--position 1,0,1,0/2,5,0,0/s");
    assert_holds(game, "South sows pit 3: the last stone lands in the kalah, so an extra turn.");
    assert_holds(game, "South sows pit 1, ends in empty pit 2 and captures 5 stones opposite.");
    assert_holds(game, "South's row is empty, so North sweeps up what is left: 2 stones.");
    assert_holds(game, "South wins, 7 to 2.");

    game = output_of("echo 3 1 | LANG=ru_RU.UTF-8 " TWO_HUMANS "--position 1,0,1,0/12,21,0,0/s");
    assert_holds(game, "берёт 21 камень напротив");
    assert_holds(game, "своего ряда: 12 камней");
    assert_holds(output_of("LANG=C kalah --lang ru"), "Ходит Юг.");
    assert_holds(output_of("LANG=ru_RU.UTF-8 kalah --lang en"), "South to move.");
}

static void typing_errors_are_explained_and_play_nothing(void **state)
{
    (void)state;
    const outcome *game = shell(
        "printf '\\n\\r\\n7\\nwhat\\n3-3\\n1 1\\nundo\\nlevel 0\\nnew 99\\n3\\nmoves' | kalah");
    assert_int_equal(game->status, 0);
    assert_int_equal(count_of(game->err, "\n"), 7);
    assert_holds(game->err, "Pit 3 is empty.");
    assert_holds(game->err, "past the end of your turn");
    assert_holds(game->out, "South to move.\n3\n");
}

static void any_board_can_be_set_out_and_analysed(void **state)
{
    (void)state;
    const outcome *game = shell("printf 'analyse\\nposition 1,x\\nposition no-capture+stuck "
                                "0,2,0/1,0,0/n\\nposition\\n1\\nposition' | kalah");
    assert_int_equal(count_of(game->err, "\n"), 1);
    assert_holds(game->out, "no capture rules, until stuck.");
    assert_holds(game->out, "\n0,2,0/1,0,0/n\n");
    assert_holds(game->out, "\n0,2,0/0,1,0/s\n"); /* the computer's seat waited for a move */
    assert_holds(game->out, "With perfect play");
}

static void analysis_and_positions_leave_played_games_alone(void **state)
{
    (void)state;
    output_of("echo 3-1 | " TWO_HUMANS "--position 1,0,1,0/2,5,0,0/s; cp " SAVES
              "/last.kalah played");
    assert_holds(shell("echo position 0,0,20/1,2,25/s | kalah")->err, "would be over");
    output_of("echo 2 | kalah --analyse --position 0,1,0/1,1,0/s; cmp played " SAVES "/last.kalah");
    assert_string_equal(output_of("ls " SAVES " | LC_ALL=C sort"),
                        "last-analysis.kalah\nlast.kalah\n");

    output_of("printf '1\\n2\\nanalyse on\\nundo\\nundo\\n2' | " TWO_HUMANS "--stones 2");
    assert_string_equal(output_of("tail -qn 1 " SAVES "/2*.kalah | sort"), "1 (2) 2 *\n1 2 *\n");
    assert_holds(output_of("kalah --record $(grep -l Analysis " SAVES "/2*.kalah)"),
                 "With perfect play");
}

static void a_fair_start_is_a_draw_or_says_that_it_is_a_guess(void **state)
{
    (void)state;
    assert_holds(output_of("kalah solve --stones 3 --start fair --seed 4 --json"), "\"margin\":0,");
    assert_holds(output_of("echo new 3 fair | kalah"), "proved to be a draw");
    assert_string_equal(shell("kalah apply --stones 9 --start fair --seed 1")->err, "");
    const outcome *none = shell("printf 'new 21 avalanche fair\\nposition\\n' | kalah");
    assert_holds(none->err, "No start within 2 stones of a draw");
    assert_holds(none->out, "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    assert_refused("kalah apply --start even-handed", 2, "fair");
}

static void load_alone_lists_the_games(void **state)
{
    (void)state;
    const char *game =
        output_of("echo '[North human] 2' >mine.kalah; printf 'load\\nload 1\\nmoves' | kalah");
    assert_holds(game, "0-0    mine.kalah\n");
    assert_holds(game, "North to move.\n2\n");
}

static void commands_hint_undo_and_change_the_game(void **state)
{
    (void)state;
    const char *game = output_of("printf 'hint\\n2\\nundo\\nmoves\\nredo\\nmoves\\n?\\nnew 3 "
                                 "avalanche north\\nsouth 4\\nquit' | " TWO_HUMANS
                                 "--position 0,0,0,0,1,1,16/1,7,0,2,0,0,20/n");
    assert_holds(game, "With perfect play, North wins by 12.\n1: +12   2: +2   3: -   4: +10");
    assert_holds(game, "North to move.\n\n");
    assert_holds(game, "South to move.\n2\n");
    assert_holds(game, "counterclockwise");
    assert_holds(game, "avalanche rules. South: computer, level 4. North: human.");
}

static void no_game_takes_the_place_of_another(void **state)
{
    (void)state;
    output_of("echo 1 | " TWO_HUMANS "; sleep 0.1; echo 2 | " TWO_HUMANS);
    assert_holds(output_of("printf '4\\nmoves' | kalah --resume"), "\n2 4\n");
    assert_string_equal(output_of("tail -qn 1 " SAVES "/* | sort"), "1 *\n2 4 *\n");

    output_of("printf '[Format 1]\\n[Site \"home\"]\\n[North \"Анна\"]\\n3 # good' >mine.kalah");
    assert_holds(output_of("echo 6 | kalah --save mine.kalah"), "North: Анна");
    assert_holds(output_of("cat mine.kalah"),
                 "[Site \"home\"]\n[North \"Анна\"]\n[South \"human\"]\n\n3 # good\n6 *\n");
    assert_refused("kalah --stones 3 --save mine.kalah", 2, "mine.kalah exists");
    assert_holds(shell("echo save mine.kalah | kalah")->err, "mine.kalah exists");
    assert_holds(output_of("printf 'load mine.kalah\\nmoves' | kalah"), "\n3-6\n");
}

static void a_failed_save_says_so_and_keeps_the_old_file(void **state)
{
    (void)state;
    output_of("echo 1 | " TWO_HUMANS "--save old.kalah; cp old.kalah copy");
    const char *said =
        output_of("(ulimit -f 0; echo 2 | kalah --save old.kalah 2>&1; echo status $?) | cat");
    assert_holds(said, "Not saved: old.kalah: File too large.");
    assert_holds(said, "\n1 2 *\nstatus 1\n");
    assert_string_equal(output_of("cmp old.kalah copy && ls"), "copy\nkalah\nold.kalah\n");

    assert_holds(shell("mkfifo pipe; echo save! pipe | kalah")->err, "Not saved");
    output_of("test -p pipe");
    output_of(
        "ln -s old.kalah link; chmod 640 old.kalah; echo 2 | kalah --save link; test -L link");
    assert_holds(output_of("ls -l old.kalah"), "-rw-r-----");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_script_plays_the_computer_to_the_end),
        scratch_test(every_event_is_explained_in_both_languages),
        scratch_test(typing_errors_are_explained_and_play_nothing),
        scratch_test(any_board_can_be_set_out_and_analysed),
        scratch_test(analysis_and_positions_leave_played_games_alone),
        scratch_test(a_fair_start_is_a_draw_or_says_that_it_is_a_guess),
        scratch_test(load_alone_lists_the_games),
        scratch_test(commands_hint_undo_and_change_the_game),
        scratch_test(no_game_takes_the_place_of_another),
        scratch_test(a_failed_save_says_so_and_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
