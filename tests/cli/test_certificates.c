/* --certificate, and kalah-check as a program. */
#include "program.h"

#define SMALL "--pits 5 --stones 3 " /* a win by 6 */
#define VERIFIED "3,3,3,3,3,0/3,3,3,3,3,0/s standard: verified, the margin is "
#define CHECK "\"$KALAH_CHECK\" "

static const char *claims_of(const char *options)
{
    char command[256];
    snprintf(command, sizeof command,
             "kalah solve %s --certificate proof --overwrite >answer && " CHECK "proof", options);
    return output_of(command);
}

static void what_was_asked_is_certified(void **state)
{
    (void)state;
    assert_string_equal(claims_of(SMALL), VERIFIED "+6\n");
    assert_string_equal(claims_of(SMALL "--outcome"), VERIFIED "at least +2\n");
    assert_string_equal(claims_of(SMALL "--at-least -3"), VERIFIED "at least -2\n");
    assert_string_equal(claims_of(SMALL "--at-least 9"), VERIFIED "at most +8\n");
    assert_string_equal(claims_of(SMALL "--at-least 99"), VERIFIED "from -30 to +30\n");
    assert_string_equal(
        claims_of("--pits 1 --stones 1 --outcome --first north --rules avalanche+stuck"),
        "1,0/1,0/n avalanche+stuck: verified, the margin is 0\n");
}

static void each_pit_turn_and_line_of_a_batch_gets_a_claim(void **state)
{
    (void)state;
    assert_string_equal(claims_of("--pits 3 --stones 2 --all"),
                        "2,2,2,0/2,2,2,0/s standard: verified, the margin is +4\n"
                        "0,3,3,0/2,2,2,0/n standard: verified, the margin is +8\n"
                        "2,0,3,1/2,2,2,0/s standard: verified, the margin is +4\n"
                        "2,2,0,1/3,2,2,0/n standard: verified, the margin is 0\n");
    assert_int_equal(count_of(claims_of("--pits 3 --stones 2 --turns"), "verified"), 5);
    assert_int_equal(count_of(claims_of("--pits 3 --stones 2 --turns --all"), "verified"), 6);

    const outcome *run =
        shell("printf '%s\\n' 1,1,0/1,1,0/s nonsense '1,1,0/1,1,0/n >= 1 no-capture' |"
              "kalah solve --positions - --certificate batch");
    assert_int_equal(run->status, 2);
    assert_string_equal(output_of(CHECK "batch"),
                        "1,1,0/1,1,0/s standard: verified, the margin is +2\n"
                        "1,1,0/1,1,0/n no-capture: verified, the margin is at most 0\n");
}

static void a_resumed_solve_is_certified(void **state)
{
    (void)state;
    output_of("kalah solve " SMALL "--checkpoint work");
    assert_string_equal(claims_of(SMALL "--checkpoint work"), VERIFIED "+6\n");
}

static void no_file_is_lost_or_half_written(void **state)
{
    (void)state;
    output_of("echo 3-6 >game; kalah solve " SMALL "--certificate proof; cp proof old");
    assert_refused("kalah solve --certificate game", 2, "game is not a certificate");
    assert_refused("kalah solve --certificate proof", 2, "proof may prove what the new");
    assert_refused("kalah solve " SMALL "--outcome --certificate proof", 2, "give --overwrite");
    assert_refused("kalah solve --certificate nowhere/proof", 2, "nowhere/proof: No such file");
    assert_refused("kalah solve --certificate -", 2, "needs a file");
    assert_refused("kalah solve --certificate work --checkpoint work", 2, "work is named twice");
    assert_refused("kalah solve --certificate ./game --record game --overwrite", 2, "named twice");

    const outcome *run = shell("kalah solve " SMALL "--nodes 9 --certificate proof");
    assert_int_equal(run->status, 1);
    assert_holds(run->err, "no certificate is saved");
    run = shell("trap '' XFSZ; ulimit -f 4; kalah solve " SMALL "--certificate proof");
    assert_int_equal(run->status, 1);
    assert_holds(run->out, "Margin:  +6");
    assert_string_equal(run->err, "kalah: proof: File too large\n");
    run =
        shell("mkfifo in out; kalah solve --positions - --certificate proof --overwrite <in >out &"
              "exec 3>in 4<out; echo 1,1,0/1,1,0/s >&3; read answer <&4; kill -TERM $!; wait $!;"
              "echo $?; rm in out");
    assert_string_equal(run->out, "143\n");
    assert_string_equal(output_of("cmp proof old && cat game && ls"),
                        "3-6\ngame\nkalah\nold\nproof\n");
}

static void the_checker_prints_nothing_unless_all_is_verified(void **state)
{
    (void)state;
    output_of("kalah solve " SMALL "--certificate proof; head -c 100 proof >cut");
    assert_refused(CHECK "proof cut", 1, "kalah-check: cut: byte 100: the file is cut short");
    assert_refused(CHECK "\"$(printf 'a\\033b')\"", 1, "cannot open");
    assert_int_equal(count_of(shell(CHECK "\"$(printf 'a\\033b')\"")->err, "\033"), 0);
    assert_int_equal(shell(CHECK)->status, 2);
}

static void a_false_answer_cannot_be_certified(void **state)
{
    (void)state;
    const char *claims = output_of(
        "kalah split " SMALL ">units; status=3; while [ $status = 3 ]; do"
        "  kalah solve --positions units --certificate round-$((round += 1)) >>answers;"
        "  kalah merge answers " SMALL "--certificate top >units 2>log; status=$?; done;" CHECK
        "round-* top | tail -n 1");
    assert_string_equal(claims, VERIFIED "+6\n");
    assert_refused(CHECK "top", 1, "not known");

    /* Workers that agree with any bound, so that South seems to reach +8. */
    output_of("merge='kalah merge lies " SMALL "--at-least 8 --certificate false'; : >lies;"
              "until $merge >units 2>log; do"
              "  sed '/\\/s /s/$/ true/; /\\/n /s/$/ false/' units >>lies; done; grep yes units");
    assert_refused(CHECK "round-* false", 1, "not known");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_was_asked_is_certified),
        scratch_test(each_pit_turn_and_line_of_a_batch_gets_a_claim),
        scratch_test(a_resumed_solve_is_certified),
        scratch_test(no_file_is_lost_or_half_written),
        scratch_test(the_checker_prints_nothing_unless_all_is_verified),
        scratch_test(a_false_answer_cannot_be_certified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
