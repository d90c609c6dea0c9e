/* kalah agent, against scripted referees and servers. */
#include "program.h"

#include <string.h>

#define AFTER_PIT_1 "7,7,7,7,7,7,7,0,0,8,8,8,8,8,8,1"
#define LARGEST "<12,0,0,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12>"

/* Runs `script` as the KGP server. It has `say LINE`, and `await PATTERN`, which reads until a line
 * matches. The result is all that the agent wrote, and then its exit status. */
static const char *serve(const char *options, const char *script)
{
    char command[4096];
    snprintf(command, sizeof command,
             "rm -f in out; mkfifo in out; kalah agent kgp %s <in >out 2>errors & exec 3>in 4<out;"
             "say() { printf '%%s\\r\\n' \"$*\" >&3; };"
             "await() { while read -r line <&4; do echo \"$line\";"
             "  case $line in $1?) return;; esac; done; echo never \"$1\"; };"
             "{ %s; say goodbye; cat <&4; } | tr -d '\\r'; wait $!; echo status $?",
             options, script);
    const char *said = output_of(command);
    assert_null(strstr(said, "never"));
    assert_holds(said, "status 0\n");
    return said;
}

/* A kalah with 9 of the 13 stones has won. */
static void the_mankalah_agent_swaps_only_when_that_gains(void **state)
{
    (void)state;
    assert_string_equal(output_of("printf 'START;North\\nCHANGE;1;1,1,0,1,1,9;YOU\\nEND\\n' |"
                                  "kalah agent mankalah"),
                        "SWAP\n");
    assert_holds(output_of("printf 'START;North\\nCHANGE;1;1,1,9,1,1,0;YOU\\nEND\\n' |"
                           "kalah agent mankalah"),
                 "MOVE;");
    /* The offer is not repeated. */
    assert_null(strstr(output_of("printf 'START;North\\nCHANGE;1;1,1,9,1,1,0;YOU\\n"
                                 "CHANGE;1;1,1,0,1,1,9;YOU\\n' | kalah agent mankalah"),
                       "SWAP"));
}

/* Each side has one pit with stones, so the move shows which side the agent takes for its own. */
static void the_mankalah_agent_changes_sides_after_either_swap(void **state)
{
    (void)state;
    assert_string_equal(output_of("printf 'START;North\\nCHANGE;1;1,0,0,0,0,0,5,9;YOU\\n"
                                  "CHANGE;1;1,0,0,0,0,0,5,9;YOU\\n' | kalah agent mankalah"),
                        "SWAP\nMOVE;3\n");
    assert_string_equal(
        output_of(
            "printf 'START;South\\r\\nCHANGE;1;" AFTER_PIT_1 ";OPP\\r\\n"
            "CHANGE;SWAP;0,0,0,0,0,0,4,0,4,0,0,0,0,0,0,0;YOU\\r\\nEND\\r\\nSTART;South\\r\\n' |"
            "kalah agent mankalah --level 2 --seed 1 | tail -n +2"),
        "MOVE;7\n");
}

static void the_mankalah_agent_opens_with_a_swap_in_mind(void **state)
{
    (void)state;
    assert_string_equal(output_of("board='--pits 4 --stones 3';"
                                  "pit=$(echo 'START;South' | kalah agent mankalah $board --time "
                                  "600000 --nodes 9000000 | cut -c 6-);"
                                  "margin() { kalah solve $board --pie move --json \"$@\" | "
                                  "sed 's/.*\"margin\":-*//; s/,.*//'; };"
                                  "test $(margin) = $(margin --moves $pit) && echo best"),
                        "best\n");
}

/* With a second a move, the agent would lose on time. */
static void the_mankalah_agent_keeps_within_its_clock(void **state)
{
    (void)state;
    assert_holds(output_of("kalah match 'mankalah:kalah agent mankalah --clock 300 --pits 12 "
                           "--stones 12' 1 --pits 12 --stones 12 --games 1 --clock 30000 --prove 0 "
                           "--seed 1 --json"),
                 "\"forfeit\":null");
}

static void the_mankalah_agent_skips_bad_lines(void **state)
{
    (void)state;
    static const char *const lines[] = {"hello",
                                        "START;West",
                                        "START;North;",
                                        "END\\0",
                                        "\\033[2J\\377",
                                        "CHANGE;8;" AFTER_PIT_1 ";YOU",
                                        "CHANGE;1;" AFTER_PIT_1 ",1;YOU",
                                        "CHANGE;1;" AFTER_PIT_1 ";ME",
                                        "CHANGE;1;-1,0,1,0;YOU",
                                        "CHANGE;1;65537,0,1,0;YOU",
                                        "CHANGE;1;200,0,200,0;YOU",
                                        "CHANGE;1;0,0,1,0;YOU",
                                        "CHANGE;1;%9000s"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char command[512];
        snprintf(command, sizeof command,
                 "printf 'START;North\\n%s\\nCHANGE;1;0,2,9,1,1,0;YOU\\nEND\\n' | kalah agent "
                 "mankalah",
                 lines[i]);
        const outcome *run = shell(command);
        assert_int_equal(run->status, 2);
        assert_string_equal(run->out, "MOVE;2\n");
        assert_holds(run->err, "standard input: line 2: ");
        assert_null(strchr(run->err, '\033'));
    }
    assert_refused("echo 'CHANGE;1;1,0,1,0;YOU' | kalah agent mankalah", 2, "before START");
}

static void the_kgp_agent_greets_and_yields_a_proved_move(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("printf '2 kgp 1 1 0\\r\\n4 ok\\r\\n6 set a:b \"c \\\\\" d\"\\r\\n"
                  "\\r\\n8 state <3,0,0,0,0,1,1,1,1>\\r\\n10@8 stop\\r\\n"
                  "12 ping\\r\\ngoodbye\\r\\nping\\r\\n' | kalah agent kgp"),
        "set info:name \"libkalah level 9\"\r\nmode freeplay\r\n@8 move 3\r\n"
        "@8 yield\r\n@12 pong\r\n");
    /* Only pit 3 wins Kalah(6,4) by 8. */
    assert_holds(serve("", "say '4 state <6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>'; await '@4 yield'"),
                 "@4 move 3\n@4 yield\n");
    assert_string_equal(serve("", "say 'state <2,0,0,0,1,0,0>'; await yield"),
                        "move 2\nyield\nstatus 0\n");
    const outcome *run = shell("printf '2 kgp 2 0 0\\r\\n' | kalah agent kgp");
    assert_int_equal(run->status, 2);
    assert_string_equal(run->out, "@2 error \"Only version 1 is supported\"\r\ngoodbye\r\n");
}

/* The search changes its mind in some of these, and each must end with a perfect move. */
static void the_kgp_agent_improves_its_move(void **state)
{
    (void)state;
    const char *text =
        output_of("for seed in $(seq 12); do"
                  "  start=$(kalah apply --start random --stones 3 --seed $seed);"
                  "  board=$(echo $start | sed 's|\\(.*\\),0/\\(.*\\),0/s|<6,0,0,\\1,\\2>|');"
                  "  rm -f in; mkfifo in;"
                  "  kalah agent kgp <in | { echo state $board; sed '/yield/q' >said; } >in;"
                  "  test $(grep move said | uniq | wc -l) = 1 || echo changed;"
                  "  last=$(grep move said | tail -n 1 | tr -dc 0-9);"
                  "  echo $start | kalah solve --positions - --all --threads 1 | cut -f 1,3 |"
                  "    awk -v pit=$last '{ print $1 == $(pit + 1) ? \"perfect\" : \"wrong\" }';"
                  "done");
    assert_holds(text, "changed");
    assert_int_equal(count_of(text, "perfect"), 12);
}

static void the_kgp_agent_serves_overlapping_requests_and_pings(void **state)
{
    (void)state;
    const char *said =
        serve("", "say '2 state " LARGEST "'; await '@2 move*'; say 4 ping; await '@4 pong';"
                  "say '6 state <6,0,0,2,2,2,2,3,3,2,2,2,2,3,3>'; say '8 state " LARGEST "';"
                  "await '@6 yield'; say 10@2 stop; say 12 ping; await '@12 pong';"
                  "say '14 state <6,0,0,2,2,2,3,3,3,2,2,2,2,3,3>'; await '@14 yield'");
    assert_holds(said, "@8 move ");
    assert_null(strstr(strstr(said, "@12 pong"), "@2 "));
    assert_null(strstr(said, "@2 yield"));
    assert_null(strstr(said, "@8 yield"));
}

static void the_kgp_agent_yields_at_its_limits(void **state)
{
    (void)state;
    static const char *const limits[] = {"--time 30", "--level 3 --seed 1", "--nodes 5000"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        serve(limits[i], "say '2 state " LARGEST "'; await '@2 yield'");
    serve("", "say set time:mode absolute; say set time:clock 1;"
              "say '2 state " LARGEST "'; await '@2 yield'");
    assert_string_equal(output_of("seq 258 | sed 's/$/ state " LARGEST "/' | kalah agent kgp |"
                                  "grep yield"),
                        "@1 yield\r\n@2 yield\r\n");
}

static void the_kgp_agent_repeats_an_answer_that_came_too_soon(void **state)
{
    (void)state;
    assert_string_equal(serve("", "say '2 state <2,0,0,0,1,1,1>'; await '@2 yield';"
                                  "say '4 error \"No state associated with id\"';"
                                  "say '6 error \"Other\"'"),
                        "@2 move 2\n@2 yield\n@2 move 2\n@2 yield\nstatus 0\n");
    assert_string_equal(output_of("cat errors"), "kalah: the server says: 6 error \"Other\"\n");
}

static void the_kgp_agent_answers_a_bad_line_with_an_error(void **state)
{
    (void)state;
    static const char *const lines[][2] = {
        {"2 dance", "@2 error \"Unknown command\""},
        {"2@ stop", "@2 error \"Malformed ID"},
        {"99999999999999999999 ping", "error \"Malformed ID"},
        {"2", "@2 error \"Malformed command name"},
        {"\\033[2J\\377", "error \"Malformed command name"},
        {"2 ping\\0", "@2 error \"The line holds a zero byte"},
        {"2 set a \"b\\\\\"", "@2 error \"Malformed string"},
        {"2 set time:clock soon", "@2 error \"Expected a whole number"},
        {"2 kgp one", "@2 error \"Expected a version"},
        {"2 state", "@2 error \"Expected one board"},
        {"2 state <1,0,0,1,1", "@2 error \"Expected a board"},
        {"2 state <1,0,0,65537,1>", "@2 error \"Expected a board"},
        {"2 state <2,0,0,1,1>", "@2 error \"The board does not have"},
        {"2 state <0,0,0>", "@2 error \"The board does not have"},
        {"2 state <1,0,0,200,200>", "@2 error \"The board has more than 288"},
        {"2 state <1,0,0,0,1>", "@2 error \"South has no move"},
        {"2 ping%16379s", "@2 error \"The line is longer"},
        {"2 ping%16378s", "@2 pong"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char command[512];
        snprintf(command, sizeof command, "printf '%s\\r\\n4 ping\\r\\n' | kalah agent kgp",
                 lines[i][0]);
        const char *said = output_of(command);
        assert_ptr_equal(strstr(said, lines[i][1]), said);
        assert_int_equal(count_of(said, "\r\n"), 2);
        assert_holds(said, "\n@4 pong\r\n");
    }
    assert_holds(serve("", "say '2 state " LARGEST "'; say '2 state " LARGEST "'"),
                 "@2 error \"That ID is in use\"");
}

static void an_agent_needs_a_protocol(void **state)
{
    (void)state;
    assert_refused("kalah agent", 2, "agent must be followed by mankalah or kgp");
    assert_refused("kalah agent uci", 2, "agent must be followed by mankalah or kgp");
    assert_refused("kalah agent mankalah --stones 30", 2, "--stones must be");
    assert_refused("echo ping | kalah agent kgp >&-", 1, "cannot write the output");
}

static void the_kgp_agent_repeats_only_the_answer_that_an_error_names(void **state)
{
    (void)state;
    assert_string_equal(
        serve("", "say '2 state <2,0,0,0,1,1,1>'; await '@2 yield';"
                  "say '4 state <2,0,0,1,0,1,1>'; await '@4 yield';"
                  "say '6@2 error \"No state associated with id\"';"
                  "say '8@99 error \"No state associated with id\"'"),
        "@2 move 2\n@2 yield\n@4 move 1\n@4 yield\n@2 move 2\n@2 yield\nstatus 0\n");
    assert_holds(output_of("cat errors"), "the server says: 8@99 error");
}

static void the_kgp_agent_keeps_its_stones_from_an_empty_row(void **state)
{
    (void)state;
    static const char *const boards[][2] = {{"<3,0,0,1,0,5,0,0,0>", "move 1\r\nyield\r\n"},
                                            {"<3,0,0,9,2,2,0,0,0>", "move 2\r\nyield\r\n"},
                                            {"<3,0,0,4,9,3,0,0,0>", "move 1\r\nyield\r\n"}};
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        assert_string_equal(output_of(filled_in("echo 'state @' | kalah agent kgp", boards[i][0])),
                            boards[i][1]);
}

static void the_kgp_agent_plays_other_widths_without_its_endgame_file(void **state)
{
    (void)state;
    output_of("kalah endgame build --pits 4 --max-stones 6 four;"
              "kalah endgame build --pits 4 --max-stones 6 --rules no-capture other");
    serve("--endgame four", "say '2 state <3,0,0,2,2,2,2,2,2>'; await '@2 yield';"
                            "say '4 state <4,0,0,2,2,2,2,2,2,2,2>'; await '@4 yield';"
                            "say '6 state <5,0,0,1,1,1,1,1,1,1,1,1,1>'; await '@6 yield'");
    assert_refused("kalah agent kgp --endgame other </dev/null", 2, "other: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_mankalah_agent_swaps_only_when_that_gains),
        scratch_test(the_mankalah_agent_changes_sides_after_either_swap),
        scratch_test(the_mankalah_agent_opens_with_a_swap_in_mind),
        scratch_test(the_mankalah_agent_keeps_within_its_clock),
        scratch_test(the_mankalah_agent_skips_bad_lines),
        scratch_test(the_kgp_agent_greets_and_yields_a_proved_move),
        scratch_test(the_kgp_agent_improves_its_move),
        scratch_test(the_kgp_agent_serves_overlapping_requests_and_pings),
        scratch_test(the_kgp_agent_yields_at_its_limits),
        scratch_test(the_kgp_agent_repeats_an_answer_that_came_too_soon),
        scratch_test(the_kgp_agent_answers_a_bad_line_with_an_error),
        scratch_test(an_agent_needs_a_protocol),
        scratch_test(the_kgp_agent_repeats_only_the_answer_that_an_error_names),
        scratch_test(the_kgp_agent_keeps_its_stones_from_an_empty_row),
        scratch_test(the_kgp_agent_plays_other_widths_without_its_endgame_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
