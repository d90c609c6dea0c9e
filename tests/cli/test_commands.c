/* The commands as scripts use them. */
#include "program.h"

#include <string.h>

/* From solved.tsv: the margins after its pits are 12 2 - 10 - -. */
#define ENDGAME "0,0,0,0,1,1,16/1,7,0,2,0,0,20/n"
#define FINISHED "0,0,3/0,0,5/-"

static void apply_show_and_perft_print_their_result_alone(void **state)
{
    (void)state;
    assert_string_equal(output_of("kalah apply"), "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s\n");
    assert_string_equal(output_of("kalah apply --moves 3"), "4,4,0,5,5,5,1/4,4,4,4,4,4,0/s\n");
    assert_string_equal(output_of("kalah apply --pits=2 --stones 3 --first North"),
                        "3,3,0/3,3,0/n\n");
    assert_string_equal(output_of("kalah apply --pits 2 --position '0, 0, 1 / 2, 3, 4 / S'"),
                        "0,0,1/0,0,9/-\n");
    assert_string_equal(output_of("echo 1. 3 | kalah apply --record - --moves 6"),
                        "4,4,0,5,5,0,2/5,5,5,5,4,4,0/n\n");
    assert_string_equal(output_of("kalah perft 8 --stones 3"), "387726\n");
    assert_holds(shell(": >void; kalah apply --record void")->err, "void: the file is empty");
    assert_string_equal(output_of("kalah perft 0"), "1\n");
    assert_string_equal(output_of("LANG=C kalah show --position 1,2,30/4,5,6/n"),
                        "North   2    1\n"
                        "+----+----+----+----+\n"
                        "|    |  5 |  4 |    |\n"
                        "|  6 +----+----+ 30 |\n"
                        "|    |  1 |  2 |    |\n"
                        "+----+----+----+----+\n"
                        "        1    2   South\n"
                        "North to move.\n");
}

static void solve_gives_a_line_that_reaches_its_margin(void **state)
{
    (void)state;
    const char *json = output_of("kalah solve --all --json --lang ru --position " ENDGAME);
    assert_holds(json, "{\"margin\":12,\"move\":1,");
    assert_holds(json, "\"moves\":[12,2,null,10,null,null],\"nodes\":");
    assert_string_equal(output_of("kalah apply --position " ENDGAME " --moves \"$(echo " ENDGAME
                                  " | kalah solve --positions - | cut -f2)\""),
                        "0,0,0,0,0,0,18/0,0,0,0,0,0,30/-\n");
    assert_holds(output_of("kalah solve --no-vectors --threads 2 --memory 16 --position " ENDGAME),
                 "+12 (North wins by 12)");
    assert_holds(output_of("kalah solve --json --position " FINISHED),
                 "\"margin\":-2,\"move\":null");

    const outcome *cut = shell("kalah solve --stones 6 --nodes 1000 --json");
    assert_int_equal(cut->status, 1);
    assert_holds(cut->out, "\"margin\":null");
}

static void best_obeys_its_limits(void **state)
{
    static const char *const keys[] = {"move", "turn",  "score", "exact",
                                       "line", "depth", "nodes", "ms"};
    (void)state;
    assert_string_equal(output_of("kalah best --position " ENDGAME), "1\n");
    assert_holds(output_of("kalah best --json --position " FINISHED), "\"move\":null");
    assert_holds(output_of("kalah best --depth 3 --json"),
                 "\"score\":8,\"depth\":3,\"exact\":true");
    const char *json = output_of("kalah best --stones 7 --depth 3 --json");
    assert_holds(json, "\"depth\":3,\"exact\":false");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char key[16];
        snprintf(key, sizeof key, "\"%s\":", keys[i]);
        assert_int_equal(count_of(json, key), 1);
    }

    kalah_search search;
    kalah_search_limits limits = {.nodes = 1000};
    kalah_position start = position_from("standard", "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    kalah_search_start(&search, &start, &limits);
    while (kalah_search_run(&search, 100))
        continue;
    assert_int_equal(*output_of("kalah best --engine portable --nodes 1000") - '0', search.move);

    output_of("moves() { for s in $(seq 20); do kalah best --level 1 --seed $s; done; };"
              "moves >one; moves | cmp - one && test $(sort -u one | wc -l) -gt 1");
}

static void bad_input_gets_one_line_that_names_the_cause(void **state)
{
    static const char *const refusals[][2] = {
        {"kalah dance", "unknown command \"dance\""},
        {"kalah endgame", "build or verify"},
        {"kalah apply --colour", "unknown option --colour"},
        {"kalah apply --level 3", "apply does not take --level"},
        {"kalah apply --moves", "--moves needs a value"},
        {"kalah apply extra", "unexpected argument"},
        {"kalah apply --moves '3-6 2-2'", "--moves: move 4: North's pit 2 is empty"},
        {"kalah apply --moves 0", "no pit 0"},
        {"kalah apply --position 4,x,0/4,4,0/s", "not \"x\" (column 3)"},
        {"kalah apply --position ''", "--position: expected a number"},
        {"kalah apply --position 200,0/89,0/s", "288 stones"},
        {"kalah apply --stones 25", "from 1 to 24, not \"25\": 12 pits would hold 300 stones"},
        {"kalah apply --stones 4294967300", "--stones must be"},
        {"kalah apply --pits 13", "from 1 to 12"},
        {"kalah apply --rules oware", "\"oware\""},
        {"kalah apply --stones 3 --position 1,0/1,0/s", "--stones and --position"},
        {"kalah apply --record missing", "missing: No such file"},
        {"kalah apply --record .", "Is a directory"},
        {"kalah apply --record /dev/zero", "limit of 1048576 bytes"},
        {"printf '\\n3 3' >a.kalah; kalah show --record a.kalah",
         "a.kalah: line 2: move 2: South's"},
        {"echo '[Rules avalanche]' | kalah show --record - --rules standard",
         "Rules are avalanche"},
        {"kalah apply --record \"$(printf 'a\\033\\nb')\"", "a??b"},
        {"kalah perft", "needs a DEPTH"},
        {"kalah perft -1", "DEPTH must be"},
        {"kalah best --nodes 18446744073709551616", "--nodes must be"},
        {"kalah best --time 1.5", "--time must be"},
        {"kalah best --level 10", "from 1 to 9"},
        {"kalah best --engine z80", "tuned or portable"},
        {"kalah solve --memory 1", "--memory must be"},
        {"kalah solve --positions missing", "missing: No such file"},
        {"kalah play --north cat", "--north must be"},
        {"kalah play --lang xx", "--lang must be en"},
        {"kalah play --resume", "no unfinished game"},
        {"kalah review /dev/null", "the file is empty"},
        {"echo [Rules standard] | kalah review -", "no moves"},
        {"kalah endgame build a", "--max-stones"},
        {"kalah endgame build a --max-stones 8 --rules avalanche", "avalanche"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i][0], 2, refusals[i][1]);
    assert_refused("kalah apply >&-", 1, "cannot write");
    assert_refused("kalah best --positions - 0>unreadable", 1, "standard input: ");
}

static void a_batch_goes_on_past_bad_lines(void **state)
{
    (void)state;
    output_of("printf '\\357\\273\\277# list\\r\\n" ENDGAME
              "\\r\\n\\r\\n4,\\\\\\033\\r\\n%05000d\\r" FINISHED "' 1 >list");
    const outcome *text = shell("kalah best --positions list");
    assert_int_equal(text->status, 2);
    assert_holds(text->out, "1\nerror: list: line 4: ");
    assert_holds(text->out, "\nerror: list: line 5: longer than the limit of 4096 bytes\n-\n");
    assert_int_equal(count_of(text->err, "kalah: list: line "), 2);

    const outcome *json = shell("kalah solve --json --positions - <list");
    assert_int_equal(count_of(json->out, "}\n"), 4);
    assert_holds(json->out, "not \\\"\\\\\\ufffd\\\" (column 3)\",\"input_line\":4}");

    assert_string_equal(output_of("for code in UTF-16 UTF-16BE; do printf '“%s”\\r\\n' " ENDGAME
                                  " " FINISHED " | (echo; cat) | iconv -f UTF-8 -t $code | kalah "
                                  "best --encoding $code --positions -; done"),
                        "1\n-\n1\n-\n");
}

static void a_batch_answers_each_line_before_the_next_comes(void **state)
{
    (void)state;
    assert_string_equal(output_of("mkfifo in out; kalah best --positions in >out & exec 4<out 3>in;"
                                  "echo " ENDGAME
                                  " >&3; read move <&4; echo $move; exec 3>&-; wait $!"),
                        "1\n");
}

static void endgame_files_are_built_checked_and_used(void **state)
{
    (void)state;
    assert_holds(output_of("kalah endgame build small --max-stones 12"), "up to 12 stones");
    assert_holds(output_of("kalah endgame verify small --json"), "\"pits\":6,\"max_stones\":12");
    assert_holds(output_of("kalah solve --endgame small --position " ENDGAME), "+12");
    const outcome *mixed = shell("printf '1,1,0/1,1,0/s\\n" ENDGAME
                                 "\\n' | kalah solve --endgame small --positions -");
    assert_int_equal(mixed->status, 2);
    assert_holds(mixed->err, "line 1: the endgame file is for other");
    assert_holds(mixed->out, "12\t1");
    assert_refused("kalah solve --endgame small --rules no-capture", 2,
                   "small: the file is for other");
    assert_refused("head -c 9000 small >cut; kalah solve --endgame cut", 2, "cut: the file is cut");

    assert_refused("kalah endgame build small --max-stones 40 --memory 64", 1, "40 stones needs");
    output_of("kalah endgame verify small");
}

static void review_judges_moves_and_draws_a_chart(void **state)
{
    (void)state;
    output_of("printf '[Position \"" ENDGAME "\"]\\n[North \"<Я&\\033>\"]\\n2' >game.kalah");
    assert_string_equal(output_of("kalah review game.kalah --json --lang ru"),
                        "{\"number\":1,\"side\":\"north\",\"move\":2,\"best\":1,\"loss\":10,"
                        "\"exact\":true,\"margin\":12,\"grade\":\"mistake\",\"better\":\"1\","
                        "\"rest\":\"\",\"reply\":\"2\",\"reason\":\"allowed-capture\",\"stones\":3,"
                        "\"slip\":null}\n");
    const char *text = output_of("kalah review game.kalah --svg chart.svg");
    assert_holds(text, "Move 1: North sowed pit 2. Mistake: it lowered North's margin from +12");
    assert_holds(text, "It allowed a capture of 3. Better was 1; after 2, South answers 2.");
    assert_holds(text, "?? Blunder: it gives up a win or a draw");
    assert_holds(text, " -12 ┤███\n");
    assert_null(strchr(text, '\033'));
    assert_holds(output_of("cat chart.svg"), "North (&#60;&#1071;&#38;&#65533;&#62;)</title>");
    assert_holds(output_of("LANG=ru_RU.UTF-8 kalah review game.kalah"),
                 "Север: 1 ошибка за 1 ход.");
    assert_holds(output_of("echo '[Position 2,2,2,2,0/2,2,2,2,0/s] 1' | kalah review -"),
                 "?? turned a win into a loss");
    assert_holds(output_of("echo '[Rules no-capture] 1 2' | kalah review - --nodes 1000"),
                 "mark estimates");
    assert_refused("kalah review game.kalah --svg ./game.kalah", 2, "the record itself");
}

/* So that no option is added without its documents. */
static void help_manual_and_completion_agree(void **state)
{
    (void)state;
    assert_string_equal(output_of("kalah --version"), "kalah " KALAH_VERSION "\n");
    assert_holds(output_of("kalah --help"), "Examples:");
    assert_string_equal(
        output_of("for c in play apply show perft best solve review match 'agent kgp' 'agent "
                  "mankalah' 'endgame build' 'endgame "
                  "verify'; do"
                  "  kalah $c --help >help; grep -q Examples: help || echo $c has no examples;"
                  "  for o in $(grep -o '^  --[a-z-]*' help); do"
                  "    for f in examples/cli/kalah.6 docs/cli.md; do"
                  "      tr -d '\\\\' <\"$SOURCE/$f\" | grep -q -e $o || echo $f lacks $o; "
                  "done; done; done"),
        "");
    if (shell("command -v bash")->status != 0)
        skip();
    assert_string_equal(
        output_of(
            "bash -c '. \"$SOURCE/examples/cli/kalah.bash\";"
            "try() { COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _kalah; echo ${COMPREPLY[*]}; };"
            "try kalah so; try kalah endgame b; try kalah solve --po; try kalah --rules e;"
            "try kalah endgame build --max; try kalah --rules avalanche+s; try kalah --lang ru'"),
        "solve\nbuild\n--position --positions\nempty-capture\n--max-stones\navalanche+stuck\nru\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(apply_show_and_perft_print_their_result_alone),
        scratch_test(solve_gives_a_line_that_reaches_its_margin),
        scratch_test(best_obeys_its_limits),
        scratch_test(bad_input_gets_one_line_that_names_the_cause),
        scratch_test(a_batch_goes_on_past_bad_lines),
        scratch_test(a_batch_answers_each_line_before_the_next_comes),
        scratch_test(endgame_files_are_built_checked_and_used),
        scratch_test(review_judges_moves_and_draws_a_chart),
        scratch_test(help_manual_and_completion_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
