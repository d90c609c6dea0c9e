/* solve's cheaper questions and checkpoints, and a proof that is split among workers. */
#include "program.h"

#define SMALL "--pits 5 --stones 3 " /* a win by 6 */

static void a_bound_or_the_outcome_can_be_asked(void **state)
{
    (void)state;
    assert_holds(output_of("kalah solve " SMALL "--at-least 6 --json"), "{\"holds\":true,");
    assert_holds(output_of("kalah solve " SMALL "--at-least +7 --json"), "{\"holds\":false,");
    assert_holds(output_of("kalah solve " SMALL "--at-least -3 --json"), "{\"holds\":true,");
    assert_holds(output_of("kalah solve " SMALL "--outcome --json"), "{\"outcome\":\"win\",");
    assert_holds(output_of("kalah solve " SMALL "--moves 3-5 --outcome --json"),
                 "{\"outcome\":\"loss\",");
    assert_holds(output_of("kalah solve --pits 1 --stones 1 --outcome --json"),
                 "{\"outcome\":\"draw\",");
    assert_holds(shell("kalah solve --outcome --nodes 9 --json")->out, "{\"outcome\":null,");

    assert_string_equal(output_of("kalah solve " SMALL "--at-least 6"),
                        "Answer:  yes, +6 or more for South\nTurn:    3-5\n");
    assert_string_equal(output_of("kalah solve " SMALL "--moves 3-5 --outcome"),
                        "Answer:  South wins\n");

    assert_refused("kalah solve --at-least 1.5", 2, "--at-least must be a whole number");
    assert_refused("kalah solve --at-least 1 --outcome", 2, "give one");
    assert_refused("kalah solve --outcome --all", 2, "--all needs exact margins");
}

static void each_line_of_a_batch_may_have_its_own_bound(void **state)
{
    (void)state;
    assert_string_equal(
        output_of(
            "printf '%s\\n' '2,2,0/2,2,0/s >= -2' '2,2,0/2,2,0/s>=0 empty-capture' 1,0/1,0/s |"
            "kalah solve --positions - --outcome | sed 's/ # [0-9]* nodes$//'"),
        "2,2,0/2,2,0/s >= -2 standard true\n2,2,0/2,2,0/s >= 0 empty-capture false\ndraw\n");
    assert_holds(shell("echo '5,5,5,0/5,5,5,0/s >= 0' | kalah solve --positions - --nodes 9")->out,
                 " standard unknown");
    assert_holds(shell("echo '1,0/1,0/s >= 0' | kalah best --positions -")->out,
                 "error: standard input: line 1: a bound is only for solve");
}

static void every_whole_turn_gets_its_margin(void **state)
{
    (void)state;
    assert_holds(output_of("kalah solve --pits 3 --stones 2 --turns"),
                 "turn:\n      -8  1\n       0  2-1\n      +4  2-3\n       0  3\nMargin:  +4 (");
    assert_holds(output_of("kalah solve --pits 3 --stones 2 --turns --all --json --first north "
                           "--numbering from-zero"),
                 "\"moves\":[-8,4,0],\"turns\":{\"1\":-8,\"2-1\":0,\"2-3\":4,\"3\":0},\"nodes\":");
    assert_holds(output_of("kalah solve --position 0,0,3/0,0,5/- --turns --json"), "\"turns\":{},");

    const outcome *run = shell("printf '%s\\n' '6,6,6,6,6,6,0/6,6,6,6,6,6,0/s avalanche' "
                               "'2,2,0/2,2,0/s >= 0' 2,2,2,0/2,2,2,0/n |"
                               "kalah solve --positions - --turns");
    assert_int_equal(run->status, 2);
    assert_holds(run->out, "line 1: the mover has more than 100,000 whole turns");
    assert_holds(run->out,
                 "line 2: a bound is only for solve, and not with --all or --turns\n+4\t");
    assert_holds(run->out, "\t1:-8 2-1:0 2-3:+4 3:0\n");

    assert_refused("kalah solve --turns --rules avalanche --stones 6", 2, "more than 100,000");
    assert_refused("kalah solve --turns --outcome", 2, "--turns needs exact margins");
    assert_refused("kalah solve --turns --checkpoint work", 2, "cannot go with --turns");
    assert_refused("kalah best --turns", 2, "best does not take --turns");
}

static void a_stopped_list_of_turns_shows_what_it_proved(void **state)
{
    (void)state;
    const outcome *run = shell("kalah solve --position 0,1,1,0/2,2,0,0/s --turns --nodes 1 --json");
    assert_int_equal(run->status, 1);
    assert_holds(run->out, "\"turns\":{\"2\":null,\"3-2\":2},\"turn_bounds\":{\"2\":[");
    assert_holds(run->out, "\"stopped\":true}");

    /* It has 1,373 turns, and is killed after the first. */
    run = shell("mkfifo rows; kalah solve --turns --rules avalanche --pits 5 --stones 5 >rows &"
                "exec 3<rows; read heading <&3; kill -KILL $!; cat <&3 >left; head -n 1 left;"
                "grep -c Margin left");
    assert_string_equal(run->out, "     -16  1-2-1-1\n0\n");
}

static void a_checkpoint_is_saved_at_a_limit_and_guarded(void **state)
{
    (void)state;
    assert_int_equal(shell("kalah solve " SMALL "--nodes 5000 --checkpoint work")->status, 1);
    assert_refused("kalah solve --checkpoint work", 2,
                   "work: the checkpoint is for another position or rule set: "
                   "3,3,3,3,3,0/3,3,3,3,3,0/s, standard");
    const outcome *run = shell("kalah solve " SMALL "--checkpoint work --json");
    assert_holds(run->err, "Going on from work");
    assert_holds(run->out, "{\"margin\":6,");
    assert_holds(run->out, "\"total_nodes\":");

    assert_refused("echo >>work; kalah solve " SMALL "--checkpoint work", 2,
                   "work: the file is damaged");
    assert_refused("echo 3-6 >game; kalah solve --checkpoint game", 2, "checkpoint");
    assert_string_equal(output_of("cat game"), "3-6\n");
    assert_refused("kalah solve --checkpoint nowhere/work", 2, "nowhere/work: No such file");
    assert_refused("kalah solve --checkpoint work --positions -", 2, "keeps one position");
}

/* The old file is read, and the fact told, once signals are caught. */
static void a_signal_saves_the_checkpoint(void **state)
{
    (void)state;
    const outcome *run =
        shell("solve='kalah solve --stones 8 --memory 32 --checkpoint work'; $solve --nodes 1 "
              ">first 2>&1;"
              "cp work old; mkfifo said; for wait in 1 2 4 8 16 32; do"
              "  $solve >out 2>said & exec 3<said; read going <&3; sleep $wait; kill -TERM $!; cat "
              "<&3 >err;"
              "  wait $!; status=$?; cmp -s work old || break; "
              "done 2>loop; echo $status; cmp -s work old || $solve --nodes 1 2>&1 | head -n 1");
    assert_holds(run->out, "143\nGoing on from work");
}

static void units_are_split_solved_and_merged(void **state)
{
    (void)state;
    assert_holds(output_of("kalah split " SMALL ">units; status=3; while [ $status = 3 ]; do"
                           "  kalah solve --positions units | sort -r >>answers;"
                           "  kalah merge answers " SMALL
                           ">units 2>log; status=$?; done; cat units"),
                 "Margin:  +6 (South wins by 6)\nMove:    3\nLine:    3-5 ");
    assert_string_equal(
        output_of("kalah apply " SMALL "--moves \"$(sed '1,2d; s/Line://' units)\""),
        "0,0,0,0,0,18/0,0,0,0,0,12/-\n");
    const outcome *run = shell("(echo 3,3,; echo 3,; cat answers answers) | kalah merge - " SMALL);
    assert_holds(run->out, "Margin:  +6 (South wins by 6)\nMove:    3\n");
    assert_int_equal(count_of(run->err, "lines that are not answers are passed over"), 1);
    assert_holds(output_of("kalah merge answers " SMALL "--json"), "{\"margin\":6,\"move\":3,");
    assert_refused("grep -m 1 ' false ' answers >bad; sed 's/ false / true /' bad >worse;"
                   "cat bad worse | kalah merge - " SMALL,
                   2, "standard input: line 2: the answer contradicts");
    assert_refused("kalah merge answers --rules avalanche " SMALL, 2,
                   "line 1: the answer is for other rules");
    assert_refused("kalah merge answers", 2, "answers: line 1: the answer is for other rules");
}

/* The first worker is killed in the middle of a line. */
static void gnu_parallel_finishes_though_a_worker_is_killed(void **state)
{
    (void)state;
    if (shell("parallel --version | grep -q GNU")->status != 0) {
        print_message("skipped: it needs GNU parallel\n");
        skip();
    }
    const outcome *run = shell(
        "printf '%s\\n' '#!/bin/sh' 'if [ $1 = solve ] && mkdir killed 2>/dev/null; then'"
        " 'kalah \"$@\" | head -c 100; kill -KILL $$; fi; exec kalah \"$@\"' >mortal; chmod +x "
        "mortal;"
        "KALAH=./mortal WORKER='--threads 1 --memory 32' JOBS=3 PARALLEL=-j2"
        " \"$SOURCE/examples/distribute\" parallel proof --stones 3 --units 30 && ls -d killed");
    assert_holds(run->out, "Margin:  +2 (South wins by 2)\nMove:    5\n");
    assert_holds(run->out, "\nkilled\n");
    assert_holds(run->err, "a job failed");

    assert_holds(
        output_of("rmdir killed; CERTIFY=1 KALAH=./mortal WORKER='--memory 32' JOBS=2"
                  " \"$SOURCE/examples/distribute\" parallel certified " SMALL "--units 4 &&"
                  "\"$KALAH_CHECK\" certified/job-*.cert certified/merge.cert | tail -n 1"),
        "3,3,3,3,3,0/3,3,3,3,3,0/s standard: verified, the margin is +6\n");

    run =
        shell("WORKER=--nonsense \"$SOURCE/examples/distribute\" parallel idle " SMALL "--units 2");
    assert_int_equal(run->status, 1);
    assert_holds(run->err, "the workers answer nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_bound_or_the_outcome_can_be_asked),
        scratch_test(each_line_of_a_batch_may_have_its_own_bound),
        scratch_test(every_whole_turn_gets_its_margin),
        scratch_test(a_stopped_list_of_turns_shows_what_it_proved),
        scratch_test(a_checkpoint_is_saved_at_a_limit_and_guarded),
        scratch_test(a_signal_saves_the_checkpoint),
        scratch_test(units_are_split_solved_and_merged),
        scratch_test(gnu_parallel_finishes_though_a_worker_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
