/* kalah match: its sums, its openings and records, and what it does with players that misbehave. */
#include "program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define QUICK " --seed 1 --prove 0 --json"

static void the_stronger_player_wins_in_either_place(void **state)
{
    (void)state;
    const char *last = output_of("kalah match level 6 random --games 40" QUICK " | tail -n 1");
    assert_holds(last, "{\"games\":40,");
    assert_true(number_after(last, "\"points_interval\":[") > 0.75);
    assert_true(number_after(last, "\"stones_interval\":[") > 10);
    last = output_of("kalah match random 'level 6' --games 41" QUICK " | tail -n 1");
    assert_holds(last, "{\"games\":41,");
    assert_true(number_after(last, "\"games\":41,\"points\":") < 0.15);
    assert_holds(output_of("kalah match 1 6 --games 20 --seed 1 --prove 0"), "B is the stronger.");
    assert_holds(output_of("kalah match 6 1 --games 20 --seed 1 --prove 0 --lang ru"),
                 "A сильнее.");
}

/* Every pair of perfect games is level, whoever the opening favours. */
static void perfect_players_share_the_points_and_lose_nothing(void **state)
{
    (void)state;
    static const char *const games[] = {"--pits 4 --stones 3",
                                        "--pits 3 --rules avalanche+stuck --start random",
                                        "--pits 4 --stones 2 --rules no-capture+uncounted"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *last = output_of(filled_in("game='@'; kalah match 9 9 $game --nodes 99000000 "
                                               "--games 20 --seed 1 --json | tail -n 1",
                                               games[i]));
        assert_holds(last, "\"points\":0.5,\"points_interval\":[0.3794,0.6206],"
                           "\"stones\":0,\"stones_interval\":[0.0000,0.0000]");
        assert_int_equal(count_of(last, "\"mean_loss\":0.0000"), 2);
        assert_true(number_after(last, "\"proved\":") == number_after(last, "\"moves\":"));
    }
}

/* Over a pair of games, the lead is all that the loser gave away, less what the winner did. */
static void the_losses_add_up_to_the_lead(void **state)
{
    (void)state;
    const char *last = output_of("kalah match 9 random --pits 4 --stones 3 --nodes 99000000 "
                                 "--games 50 --seed 2 --json | tail -n 1");
    const double lost = number_after(last, "\"mean_loss\":") * number_after(last, "\"proved\":");
    assert_true(lost > 100);
    const double lead = 50 * number_after(last, "\"stones\":");
    assert_float_equal(lead, lost, 0.1);
}

static void the_interval_is_students_over_the_pairs(void **state)
{
    (void)state;
    /* 2.262 is the tabled value of t for ten pairs. */
    const char *text = output_of(
        "kalah match 3 2 --games 20" QUICK " >games; tail -n 1 games;"
        "sed -n 's/.*\"stones\":\\(.*\\),\"forfeit\":null}/\\1/p' games | paste - - | awk '"
        "{ x = ($1 + $2) / 2; sum += x; squares += x * x } END { mean = sum / NR;"
        "print \"low \" mean - 2.262 * sqrt((squares - sum * mean) / (NR - 1) / NR) }'");
    assert_float_equal(number_after(text, "\"stones_interval\":["), number_after(text, "low "),
                       0.01);
    assert_holds(output_of("kalah match 8 random --games 4 --opening 0" QUICK " | tail -n 1"),
                 "\"points\":1,\"points_interval\":[0.2600,1.0000],");
    assert_holds(output_of("kalah match 3 2 --games 4" QUICK), "\"stones_interval\":null");
}

#define OPENINGS " | grep -o 'opening\":\"[^\"]*'"

static void a_seed_gives_any_players_the_same_pairs_of_openings(void **state)
{
    (void)state;
    static const char *const kinds[] = {"", "--start random", "--start fair",
                                        "--moves 3 --opening 9"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_string_equal(
            output_of(filled_in("set -- @ --games 10" QUICK "; kalah match 1 random $*" OPENINGS
                                ">one; kalah match random 4 $*" OPENINGS ">two; cmp one two &&"
                                "uniq -c one | awk '{ printf \"%d\", $1 }'",
                                kinds[i])),
            "22222");
    output_of("kalah match 2 random" QUICK " >one; kalah match 2 random" QUICK " | cmp - one");
    output_of("! kalah match 2 random" QUICK " --seed 2 | cmp - one");
    assert_string_equal(output_of("kalah match 1 1 --stones 3 --start fair --games 6" QUICK OPENINGS
                                  "| cut -c 11- | kalah solve --positions - --outcome | uniq"),
                        "draw\n");
    /* Random moves leave something to play. */
    assert_int_equal(count_of(output_of("kalah match 1 1 --pits 2 --stones 1 --opening 100" QUICK),
                              "\"moves\":\"\""),
                     0);
}

static void a_command_may_answer_with_moves_or_turns_in_any_numbering(void **state)
{
    (void)state;
    output_of(
        "echo 'kalah best --positions - --depth 2 --engine portable \"$@\"' >'my bot';"
        "cat >turns <<'END'\n"
        "while read -r board; do\n"
        "  printf '# thinking\\r\\n\\n'\n"
        "  echo $board | sh 'my bot' --json | sed 's/.*\"turn\":\"//; s/\".*/\\r/' | tr 1-6 $1\n"
        "done\nEND\n");
    static const char *const players[] = {"\"sh 'my bot'\"", "'sh my\\ bot'", "'sh \"turns\" 1-6'",
                                          "'sh turns 0-5' --numbering from-zero"};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        const char *text = output_of(filled_in("kalah match @ random --games 4" QUICK, players[i]));
        assert_int_equal(count_of(text, "\"forfeit\":null"), 4);
        assert_true(number_after(text, "\"stones\":") > 0);
    }
}

static void a_comment_that_comes_in_pieces_is_still_a_comment(void **state)
{
    (void)state;
    const char *text = output_of("cat >bot <<'END'\n"
                                 "while read -r board; do\n"
                                 "  printf 'x\\n%s\\n# value ' $(echo $board | kalah best "
                                 "--positions - --level 1 --seed 1) | tail -c +$skip\n"
                                 "  skip=1\n"
                                 "done\nEND\n"
                                 "skip=3 kalah match 'sh bot' random --games 2" QUICK);
    assert_int_equal(count_of(text, "\"forfeit\":null"), 2);
}

static void a_refused_answer_is_not_in_the_record(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("kalah match 'echo 3-6 2' 1 --games 1 --opening 0 --records games "
                  ">score; kalah apply --record games/*"),
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s\n");
    assert_holds(output_of("cat score"), "forfeits decided 1 of the games");
}

static void repeated_games_do_not_narrow_the_intervals(void **state)
{
    (void)state;
    const outcome *run =
        shell("kalah match 1 1 --start fair --games 200" QUICK OPENINGS "| sort -u | grep -c .");
    assert_string_equal(run->out, "100\n");
    assert_string_equal(run->err, "");
    /* Neither player varies, so forty games say no more than two. */
    assert_string_equal(output_of("for games in 2 40; do kalah match 'kalah best --positions - "
                                  "--depth 1 --engine portable' "
                                  "'kalah best --positions - --depth 4 --engine portable' "
                                  "--opening 0 --games $games" QUICK
                                  "| grep -o 'points_interval[^]]*'; done | uniq | grep -c ."),
                        "1\n");
}

static void a_command_is_told_the_rules_where_a_bare_position_would_be_misread(void **state)
{
    (void)state;
    static const char *const games[][2] = {
        {"--pits 2", "4,4,0/4,4,0/s\n"},
        {"--pits 2 --rules avalanche+stuck", "4,4,0/4,4,0/s avalanche+stuck\n"},
        {"--pits 5", "4,4,4,4,4,0/4,4,4,4,4,0/s standard\n"},
        {"--pits 2 --position 3,3,3/3,3,3/s", "3,3,3/3,3,3/s standard\n"}};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_string_equal(output_of(filled_in("kalah match 'sh -c \"tee asked | kalah best "
                                                "--positions - --level 1 --seed 1\"' 1 --opening 0 "
                                                "--games 2 @" QUICK
                                                " | grep -q 'forfeits\":[1-9]' || head -n 1 asked",
                                                games[i][0])),
                            games[i][1]);
}

static void a_player_that_cannot_start_stops_the_match(void **state)
{
    (void)state;
    assert_refused("kalah match 1 false" QUICK, 2,
                   "false cannot start playing: it exited with status 1");
    assert_refused("kalah match 1 'sh -c \"echo usage; exit 1\"' --games 2" QUICK, 2,
                   "cannot start playing: it answered \"usage\"");
    const outcome *run = shell("kalah match 'sh -c \"read x; exit 3\"' 1" QUICK);
    assert_int_equal(run->status, 2);
    assert_holds(run->err, "cannot start playing: it exited with status 3");
    assert_null(strstr(run->out, "\"games\""));
}

static void no_shell_reads_a_command(void **state)
{
    (void)state;
    const outcome *run = shell("kalah match 'echo $HOME; touch made >x *' 1 --games 1 --opening 0;"
                               "test ! -e made && test ! -e x");
    assert_int_equal(run->status, 0);
    assert_holds(run->err, "answered \"$HOME; touch made >x *\"");
}

static void a_player_that_misbehaves_forfeits_and_the_match_goes_on(void **state)
{
    (void)state;
    static const char *const bots[][2] = {
        {"read x; exit 3", "exited with status 3"},
        {"read x; kill -KILL $$", "crashed: "},
        {"read x; echo 7; cat", "there is no pit 7"},
        {"read x; echo 2; cat", "pit 2 is empty"},
        {"read x; echo 1 1; cat", "goes on past its turn"},
        {"read x; printf '\\033[2Jhi\\377\\n'; cat", "answered \\\"?[2Jhi?\\\""},
        {"read x; printf '%5000s\\n' 1; cat", "more than 4096 bytes"},
        {"read x; printf '1\\nscore 4\\n'; cat", "wrote \\\"score 4\\\" unasked"},
        {"read x; exec >&-; cat >/dev/null; sleep 600", "closed its output"},
    };
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const outcome *run = shell(filled_in(
            "cat >bot <<'END'\n@\nEND\nrm -rf games; kalah match 1 'sh bot' --games 2 --opening 0 "
            "--position 4,0,4,4,4,4,0/4,0,4,4,4,4,0/s --records games" QUICK,
            bots[i][0]));
        assert_int_equal(run->status, 0);
        assert_holds(run->out, bots[i][1]);
        assert_holds(run->out, "{\"games\":2,\"points\":1,");
        assert_holds(run->out, "\"name\":\"sh bot\",\"forfeits\":2,");
        assert_int_equal(count_of(run->err, "sh bot forfeits at "), 2);
        assert_null(strchr(run->err, '\033'));
        assert_holds(
            output_of("kalah apply --record games/game-0002.kalah; cat games/game-0002.kalah"),
            "[Forfeit \"South ");
    }
}

/* `cat` ends only once nothing holds its pipe, so it shows that no child of the bot is left. */
static void a_player_that_hangs_is_killed_with_its_children(void **state)
{
    (void)state;
    static const char *const bots[] = {"sleep 600 & sleep 600", "trap \"\" TERM; yes \"#\"",
                                       "cat /dev/zero"};
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const char *text = output_of(filled_in("echo '@' >bot; kalah match 'sh bot' 1 --games 2 "
                                               "--time 10 --startup 10" QUICK " 3>&1 2>&1 | cat",
                                               bots[i]));
        assert_holds(text, " in 20 ms");
        assert_holds(text, "{\"games\":2,\"points\":0,");
    }
}

static void a_player_is_started_again_after_a_forfeit(void **state)
{
    (void)state;
    const char *text =
        output_of("echo 'mkdir once 2>/dev/null && read x && exit; kalah best --positions - "
                  "--level 1 --seed 1; touch ended' >bot;"
                  "kalah match 'sh bot' 1 --games 4" QUICK " && test -e ended");
    assert_int_equal(count_of(text, "\"forfeit\":null"), 3);
    assert_holds(text, "\"forfeit\":{\"player\":1,\"cause\":\"exited with status 0\"}");
}

static void records_hold_the_games_and_replace_nothing(void **state)
{
    (void)state;
    assert_string_equal(
        output_of(
            "kalah match 3 random --games 3 --rules avalanche --records games" QUICK
            "| sed -n 2p | cut -d '\"' -f 10,14 >game; ls games; grep '^.[SN]' games/*2.kalah;"
            "IFS='\"' read -r opening moves <game; kalah apply --record games/*2.kalah >end;"
            "kalah apply --rules avalanche --position $opening --moves \"$moves\" | cmp - end"),
        "game-0001.kalah\ngame-0002.kalah\ngame-0003.kalah\n[South \"random\"]\n"
        "[North \"level 3\"]\n");
    assert_refused("rm games/*1.kalah; kalah match 1 1 --records games", 2,
                   "game-0002.kalah is there already");
    assert_refused("kalah match 1 1 --records end", 2, "Not a directory");
}

static void ctrl_c_gives_the_score_so_far(void **state)
{
    (void)state;
    const outcome *run =
        shell("echo 'mkdir once 2>/dev/null || { kill -INT $PPID; sleep 600; }; read x' >bot;"
              "exec kalah match 'sh bot' 1" QUICK);
    assert_int_equal(run->signal, SIGINT);
    assert_holds(run->out, "{\"games\":1,\"points\":0,");
    assert_holds(run->out, "\"stopped\":true}\n");
}

static void a_match_that_cannot_be_played_is_refused(void **state)
{
    (void)state;
    assert_refused("kalah match random", 2, "needs two players");
    assert_refused("kalah match python3 bot.py random", 2, "a command in quotes");
    assert_refused("kalah match 'level 10' 1", 2, "a level must be a whole number from 1 to 9");
    assert_refused("kalah match 1 level", 2, "a level must be");
    assert_refused("kalah match 1 ./no-such-bot", 2, "cannot start \"./no-such-bot\": No such");
    assert_refused("kalah match 1 ''", 2, "cannot start");
    assert_refused("kalah match 1 'sh \"bot'", 2, "a quote is not closed");
    assert_refused("kalah match 1 1 --games 0", 2, "--games must be");
    assert_refused("kalah match 1 1 --opening -1", 2, "--opening must be");
    assert_refused("kalah match 1 1 --position 0,3/0,4/-", 2, "already over");
    assert_refused("kalah match 1 1 --memory 16", 2, "--memory must be 24 or more");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_stronger_player_wins_in_either_place),
        scratch_test(perfect_players_share_the_points_and_lose_nothing),
        scratch_test(the_losses_add_up_to_the_lead),
        scratch_test(the_interval_is_students_over_the_pairs),
        scratch_test(a_seed_gives_any_players_the_same_pairs_of_openings),
        scratch_test(a_command_may_answer_with_moves_or_turns_in_any_numbering),
        scratch_test(a_comment_that_comes_in_pieces_is_still_a_comment),
        scratch_test(a_refused_answer_is_not_in_the_record),
        scratch_test(repeated_games_do_not_narrow_the_intervals),
        scratch_test(a_command_is_told_the_rules_where_a_bare_position_would_be_misread),
        scratch_test(a_player_that_cannot_start_stops_the_match),
        scratch_test(no_shell_reads_a_command),
        scratch_test(a_player_that_misbehaves_forfeits_and_the_match_goes_on),
        scratch_test(a_player_that_hangs_is_killed_with_its_children),
        scratch_test(a_player_is_started_again_after_a_forfeit),
        scratch_test(records_hold_the_games_and_replace_nothing),
        scratch_test(ctrl_c_gives_the_score_so_far),
        scratch_test(a_match_that_cannot_be_played_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
