/* The program never loses what is in a user's files. */
#include "program.h"

#define TWO_HUMANS "kalah --north human "
#define SAVES ".local/state/kalah"
#define REVIEW "kalah review game --nodes 1000 --svg "
#define BUILD "kalah endgame build --max-stones 6 "

static void looking_back_changes_no_file(void **state)
{
    (void)state;
    output_of("echo 3-6 2-1 5 | " TWO_HUMANS "--save game; cp game before");
    output_of("printf 'undo\\nundo\\nquit\\n' | kalah --save game; cmp game before");
    output_of("printf 'undo\\nundo\\nundo\\n2\\nsouth human\\nsave copy\\n' | kalah --save game; "
              "cmp game before && cmp copy before");
    assert_string_equal(
        output_of("printf '1 2\\nundo\\n' | " TWO_HUMANS ">log; tail -n 1 " SAVES "/*"), "1 2 *\n");
}

static void an_output_replaces_only_its_own_kind(void **state)
{
    static const char *const refusals[][2] = {
        {BUILD "other", "other is not an endgame file"},
        {BUILD "/dev/null", "is not an endgame file"},
        {REVIEW "other", "other is not a chart"},
        {REVIEW "table", "table is not a chart"},
        {REVIEW "art.svg", "art.svg is not a chart"},
        {REVIEW "x --save other", "other is not a game's record with a Format tag"},
        {"kalah --save other", "other is not a game's record with a Format tag"},
        {"kalah solve --checkpoint table", "table is not a checkpoint"},
        {"kalah --save notes.md", "notes.md is not a game's record"},
        {"kalah --save table", "table is not a game's record"},
        {"kalah --save /dev/null", "is not a game's record"},
    };
    (void)state;
    output_of("echo 3-6 >game; echo 1 >other; printf '# Plans\\n## More\\n' >notes.md;" BUILD
              "table; echo \"<svg xmlns='http://www.w3.org/2000/svg'/>\" >art.svg; cksum other "
              "notes.md table art.svg >sums");
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i][0], 2, refusals[i][1]);
    assert_holds(shell("echo save! notes.md | kalah")->err, "notes.md: it is not a game's record");
    assert_holds(shell("echo save! other | kalah")->err, "other: it is not a game's record");
    output_of("cksum other notes.md table art.svg | cmp - sums");

    output_of("set -e; : >a; : >b; : >c; for twice in 1 2; do " BUILD "a;" REVIEW "b; done;"
              "echo 1 | " TWO_HUMANS
              "--stones 3 --save c; kalah endgame verify a; grep '<svg' b; grep 3,3,3 c");
}

static void work_of_the_same_kind_needs_an_explicit_word(void **state)
{
    static const char *const commands[][2] = {
        {BUILD "table --rules no-capture", "table holds a table with other rules"},
        {"kalah endgame build --max-stones 5 table", "or more stones"},
        {"kalah review another --nodes 1000 --svg chart", "chart holds the chart of another game"},
        {"kalah review another --nodes 1000 --save saved", "saved holds moves"},
        {"echo 1 | kalah --stones 3 --save saved", "saved exists"},
        {"echo 2 | " TWO_HUMANS "--save game", "open it with --record"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char forced[256];
        output_of("set -e; rm -f table chart saved; echo 3-6 >game; echo 4 >another;" BUILD
                  "table;" REVIEW "chart --save saved; cksum table chart saved game >sums");
        assert_refused(commands[i][0], 2, commands[i][1]);
        output_of("cksum table chart saved game | cmp - sums");
        snprintf(forced, sizeof forced,
                 "%s --overwrite && ! cksum table chart saved game | cmp -s - sums",
                 commands[i][0]);
        output_of(forced);
    }
    assert_holds(shell(REVIEW "./both --save both --overwrite")->err, "would replace the record");
    output_of("echo 3-6 2-1 >game;" REVIEW "chart"); /* the game has gone on */
}

static void a_players_name_outlasts_a_level_in_their_seat(void **state)
{
    (void)state;
    output_of("echo '[Format 1] [South Ada] [North Boris] 1' >game; kalah --save game --north 2 "
              "--seed 1");
    assert_holds(output_of("cat game"), "[North \"Boris\"]\n[NorthSeat \"level 2\"]\n");
    assert_holds(output_of("kalah --save game"), "South: Ada. North: computer, level 2.");
    assert_holds(output_of("echo north human | kalah --save game"), "South: Ada. North: Boris.");
    assert_int_equal(count_of(output_of("cat game"), "Seat"), 0);
}

static void a_finished_game_makes_way_for_the_next(void **state)
{
    (void)state;
    output_of(
        "for stones in 1 2 3; do kalah --south 1 --north 1 --seed 1 --stones $stones; done >log");
    assert_string_equal(
        output_of("cd " SAVES "; cat finished-* last.kalah | grep Position | cut -c 12 | sort"),
        "1\n2\n3\n");
    assert_holds(output_of("cat " SAVES "/last.kalah"), "3,3,3");
    assert_refused("kalah --resume", 2, "no unfinished game");
}

static void games_that_finish_together_are_all_kept(void **state)
{
    (void)state;
    output_of(
        "for round in 1 2 3 4 5; do for seat in 1 2 3 4 5 6 7 8; do "
        "kalah --south 1 --north 1 --seed 1 --position $round,$seat,0/1,1,0/s --pits 2 >/dev/null "
        "2>>log & done; wait; done");
    assert_string_equal(output_of("cat log; cd " SAVES
                                  "; ls | wc -l; cat last.kalah finished-* | grep -c Position"),
                        "40\n40\n");
}

static void a_checkpoint_in_use_is_refused_until_its_solve_dies(void **state)
{
    (void)state;
    assert_refused("kalah solve --stones 9 --memory 32 --threads 1 --checkpoint work 2>log &"
                   "until [ -e work.kalah-busy ]; do sleep 0.05; done; sleep 0.2;"
                   "kalah solve --stones 9 --checkpoint work; status=$?; kill -9 $!; wait $! "
                   "2>log; exit $status",
                   1, "work: the file is in use by another solve");
    assert_holds(shell("kalah solve --stones 9 --nodes 1000 --checkpoint work")->err,
                 "the limit came");
    assert_string_equal(output_of("ls -d work*"), "work\n");
}

static void links_are_followed_even_when_they_dangle(void **state)
{
    (void)state;
    output_of("set -e; echo 3-6 >game; mkdir near far;"
              "for name in a b c; do ln -s ../far/$name near/$name; ln -s near/$name $name; done;"
              "for twice in 1 2; do " BUILD "a;" REVIEW "b; echo $twice | " TWO_HUMANS
              "--save c; done;"
              "for name in a b c; do test -L $name; test -L near/$name; test -s far/$name; done");
    assert_string_equal(output_of("ls -A far"), "a\nb\nc\n");
    assert_refused("ln -s loop loop; kalah --save loop", 1, "loop: Too many levels");
}

static void an_output_is_checked_before_the_work(void **state)
{
    (void)state;
    output_of("echo '[Position 9,9,9,9,9,9,0/9,9,9,9,9,9,0/s] 1' >hard");
    assert_refused("kalah review hard --time 100000000 --svg no/chart", 2,
                   "no/chart: No such file");
    assert_refused("kalah review hard --time 100000000 --svg .", 2, "Is a directory");
    assert_refused("kalah review hard --time 100000000 --svg both --save both", 2,
                   "would replace the record");
    assert_refused("kalah --save no/game", 2, "no/game: No such file");
}

static void a_chart_may_go_to_a_stream(void **state)
{
    (void)state;
    output_of("set -e; echo 3-6 >game; alone='--threads 1';" REVIEW "file $alone;" REVIEW
              "/dev/stdout $alone >direct; cmp file direct;" REVIEW
              "/dev/stdout $alone | cmp - file; mkfifo pipe;" REVIEW
              "pipe $alone & cmp pipe file; wait $!;" REVIEW "/dev/null");
}

static void a_second_game_on_one_file_is_kept_apart(void **state)
{
    (void)state;
    const outcome *second =
        shell("mkfifo keys screen;" TWO_HUMANS "--save game <keys >screen &"
              "exec 3>keys 4<screen; read title <&4;"
              "echo 1 2 | " TWO_HUMANS "--save game; echo 5 >&3; echo new >&3; exec 3>&-; wait $!");
    assert_int_equal(second->status, 1);
    assert_holds(second->err, "another program changed game, so the game went to ");
    assert_string_equal(output_of("tail -qn 1 game " SAVES "/*"), "1 2 *\n5 *\n");
}

static void temporary_files_that_a_kill_left_are_cleared(void **state)
{
    (void)state;
    output_of("set -e; echo 3-6 >game; mkdir -p " SAVES "; : >table.1.part;"
              "echo '<svg xmlns' >chart.1.part;"
              "for name in game " SAVES "/old.kalah; do echo '[Format ' >$name.1.part; done;"
              "kalah --save game --overwrite;" REVIEW "chart;" BUILD "table");
    assert_string_equal(output_of("find . -name '*part'"), "");
}

static void a_named_pipe_is_not_taken_for_a_temporary_file(void **state)
{
    (void)state;
    output_of("set -e; mkfifo table.1.part; timeout 20 " BUILD "table; test -p table.1.part");
}

static void a_read_only_home_is_reported_as_that(void **state)
{
    (void)state;
    /* Root must give up its right to write anywhere. */
    const outcome *game =
        shell("mkdir home; chmod 555 home; [ $(id -u) != 0 ] ||"
              "as='setpriv --bounding-set=-dac_override --inh-caps=-dac_override';"
              "$as true && ! $as touch home/file || exit 77;"
              "echo 1 | HOME=$HOME/home $as " TWO_HUMANS);
    if (game->status == 77) {
        print_message("skipped: this user can write in any folder\n");
        skip();
    }
    assert_holds(game->err, "/home/.local: Permission denied.");
    assert_holds(shell("echo 1 | HOME= " TWO_HUMANS)->err, "there is no home folder");
}

static void an_endgame_file_that_changes_in_use_is_named(void **state)
{
    static const char *const changes[] = {": >table", "cat other 1<>table"};
    (void)state;
    output_of("kalah endgame build --max-stones 12 whole; kalah endgame build --max-stones 12 "
              "--rules no-capture other");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        char command[512];
        snprintf(command, sizeof command,
                 "cp whole table; touch -t 202001010000 table; rm -f out; mkfifo out;"
                 "printf '1,0,0,0,0,0,0/1,0,0,0,0,0,0/s\\n6,6,6,6,6,6,0/6,6,6,6,6,6,0/s' |"
                 "kalah solve --positions - --endgame table --threads 3 --memory 48 >out &"
                 "exec 4<out; read first <&4; sleep 0.1; %s; wait $!",
                 changes[i]);
        assert_refused(command, 1, "table: the file changed while in use");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(looking_back_changes_no_file),
        scratch_test(an_output_replaces_only_its_own_kind),
        scratch_test(work_of_the_same_kind_needs_an_explicit_word),
        scratch_test(a_players_name_outlasts_a_level_in_their_seat),
        scratch_test(a_finished_game_makes_way_for_the_next),
        scratch_test(games_that_finish_together_are_all_kept),
        scratch_test(a_checkpoint_in_use_is_refused_until_its_solve_dies),
        scratch_test(links_are_followed_even_when_they_dangle),
        scratch_test(an_output_is_checked_before_the_work),
        scratch_test(a_chart_may_go_to_a_stream),
        scratch_test(a_second_game_on_one_file_is_kept_apart),
        scratch_test(temporary_files_that_a_kill_left_are_cleared),
        scratch_test(a_named_pipe_is_not_taken_for_a_temporary_file),
        scratch_test(a_read_only_home_is_reported_as_that),
        scratch_test(an_endgame_file_that_changes_in_use_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
