/* kalah match: round robins, ratings, the sequential test, parallel games, resuming and the pie. */
#include "program.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define QUICK " --seed 1 --prove 0 --json"
#define JOURNALS " .local/state/kalah/match-*"

/* A bot that sends a signal to the match, whose process is in the file pid, at its 30th question.
 */
#define STOPPING_BOT(signal)                                                                       \
    "cat >bot <<'END'\n"                                                                           \
    "while read -r board; do echo >>asked\n"                                                       \
    "  [ $(wc -l <asked) != 30 ] || { kill -" signal " $(cat pid); sleep 600; }\n"                 \
    "  echo $board | kalah best --positions - --depth 1 --engine portable\n"                       \
    "done\nEND\n"                                                                                  \
    "echo $$ >pid;"
#define STOPPED_MATCH "kalah match 'sh bot' 2 random --pits 4 --stones 2 --games 6 --json"
/* With some other seeds the bot is asked fewer than 30 questions. With others, several moves are
 * best after a mistake, and a resumed match names a different one from an unbroken match. */
#define SEEDED_MATCH STOPPED_MATCH " --seed 705126851"

/* The number after `key` in the standing of the player called `name`. */
static double standing_of(const char *last, const char *name, const char *key)
{
    assert_holds(last, "\"standings\"");
    const char *row = strstr(strstr(last, "\"standings\""), name);
    assert_non_null(row);
    return strtod(strstr(row, key) + strlen(key), NULL);
}

static void every_pair_plays_each_opening_from_both_seats(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("kalah match 1 2 3 random --games 5" QUICK " | sed '$d' >games;"
                  "count() { cut -d '\"' -f $1 games | sort | uniq -c | awk '{ print $1 }' | sort |"
                  "  uniq -c | awk '{ printf \"%dx%d \", $1, $2 }'; echo; };"
                  "count 10; count 17; count 6,10,17"),
        "2x12 1x6 \n6x5 \n30x1 \n");
}

static void the_standings_add_up_the_games(void **state)
{
    (void)state;
    const char *text = output_of(
        "kalah match 3 random 6 --games 10" QUICK " >out; tail -n 1 out;"
        "sed -n 's/.*\"players\":.\\(.\\),\\(.\\).*\"points\":\\([0-9.]*\\),\"st.*/\\1 \\2 "
        "\\3/p' out | awk '{ p[$1] += $3; p[$2] += 1 - $3; if ($1 $2 == 13) won += 1 - $3 }"
        "END { print \"one=\" p[1], \"two=\" p[2], \"three=\" p[3], \"won=\" won }'");
    assert_holds(text, "\"standings\":[{\"name\":\"level 6\",\"player\":3,");
    assert_true(standing_of(text, "level 3", "\"points\":") == number_after(text, "one="));
    assert_true(standing_of(text, "random", "\"points\":") == number_after(text, "two="));
    assert_true(standing_of(text, "level 6", "\"points\":") == number_after(text, "three="));
    assert_true(standing_of(text, "level 6", "\"against\":[null,") == number_after(text, "won="));
    text = output_of("kalah match 3 random 6 --games 10 --seed 1 --prove 0");
    assert_holds(text, "Points  Won  Drawn  Lost  Forfeits");
    assert_int_equal(count_of(text, "  random\n"), 2);
}

/* At the ratings that fit best, each player expects the points that it has. It has ten games with
 * each opponent, and the added draw is half a game with each. */
static void the_ratings_explain_the_points(void **state)
{
    (void)state;
    static const char *const names[] = {"level 1", "level 2", "level 4"};
    const char *last = output_of("kalah match 1 2 4 --games 10" QUICK " | tail -n 1");
    double total = 0;
    for (size_t one = 0; one < COUNT_OF(names); one++) {
        const double rating = standing_of(last, names[one], "\"elo\":");
        double expected = 0;
        for (size_t other = 0; other < COUNT_OF(names); other++) {
            const double lead = rating - standing_of(last, names[other], "\"elo\":");
            expected += other == one ? 0 : 10.5 / (1 + pow(10, -lead / 400));
        }
        assert_true(fabs(expected - 0.5 - standing_of(last, names[one], "\"points\":")) < 0.01);
        total += rating;
    }
    assert_true(fabs(total) < 0.2);

    /* With two players, the interval is that of the points on the scale of Elo. */
    last = output_of("kalah match 3 2 --games 60" QUICK " | tail -n 1");
    const double low = number_after(last, "\"points_interval\":[");
    assert_true(fabs(2 * standing_of(last, "level 3", "\"elo_interval\":[") -
                     400 * log10(low / (1 - low))) < 0.5);
}

static void the_worst_move_is_what_the_solver_says(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("kalah match 9 random 1 --pits 4 --stones 3 --nodes 99000000 --games 4 --seed 1 "
                  "--json | tail -n 1 >last; grep -c 'level 9\",[^[]*\"worst\":..}' last;"
                  "grep -o '\"position[^}]*' last | tr -d '\"' | sed 's/,*[a-z]*:/ /g' >worst;"
                  "while read -r position move best margin loss; do"
                  "  kalah solve --pits 4 --position $position --json --all | tr -d '[]' |"
                  "  sed 's/.*\"moves\"://' | awk -F , \"{ print \\$$best == $margin && "
                  "\\$$move == $margin - $loss }\"; done <worst"),
        "1\n1\n1\n1\n1\n1\n1\n");
}

static void a_broken_player_only_loses_its_games_in_a_round_robin(void **state)
{
    (void)state;
    const char *last = output_of("kalah match 1 false 2 --games 12" QUICK " 2>errors | tail -n 1");
    assert_holds(last, "{\"games\":36,");
    assert_holds(last, "\"name\":\"false\",\"forfeits\":24,");
    assert_holds(output_of("kalah match 1 2 false --games 1" QUICK), "\"forfeit\":{\"player\":3,");
}

static void parallel_games_give_the_same_results(void **state)
{
    (void)state;
    output_of(
        "play() { kalah match 2 random 'kalah best --positions - --depth 1 --engine portable' "
        "--games 9" QUICK " $* | sort; }; play >one; play --concurrency 3 | cmp - one");
    /* Each game waits until the other has begun. */
    assert_int_equal(
        count_of(output_of("echo 'touch $$.began; until [ $(ls *.began | wc -l) = 2 ]; do sleep "
                           "0.01; done; exec kalah best --positions - --level 1 --seed 1' >bot;"
                           "kalah match 'sh bot' 1 --games 2 --concurrency 2 --time 60000" QUICK),
                 "\"forfeit\":null"),
        2);
}

static void the_sequential_test_stops_once_it_is_sure(void **state)
{
    (void)state;
    const char *last =
        output_of("kalah match 5 2 --sprt 0,50 --concurrency 2" QUICK " | tail -n 1");
    assert_holds(last, "\"accepted\":\"H1\"");
    assert_holds(last, "\"bounds\":[-2.9444,2.9444]");
    assert_true(number_after(last, "{\"games\":") < 100);
    assert_holds(output_of("kalah match 2 5 --sprt 0,50 --seed 1 --prove 0"), "accepts H0");
    assert_holds(output_of("kalah match 5 2 --sprt 0,50 --games 2 --seed 1"), "needs more games");
    assert_holds(output_of("kalah match 9 9 --pits 3 --stones 1 --opening 0 --sprt 0,50"),
                 "only repeat their games");
    /* Two pairs won, and the added pairs: a mean of 3/4 with a variance of 3/16, against 1/2 and
     * 10/11. */
    assert_holds(output_of("kalah match 8 random --sprt 0,400,0.01,0.1 --games 4" QUICK),
                 "\"accepted\":null,\"llr\":0.3967,\"bounds\":[-2.2925,4.4998]");
    static const char *const bad[] = {"5", "5,5", "0,nan", "0,5,0.1", "0,5,0,0", "0,5,", "0;5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refused(filled_in("kalah match 1 2 --sprt '@'", bad[i]), 2, "--sprt must be");
    assert_refused("kalah match 1 2 3 --sprt 0,5", 2, "two players");
}

/* How many questions `match` asks the bot. The count begins at 30, so the bot sends no signal. */
static double questions_in(const char *match)
{
    return number_after(output_of(filled_in("seq 30 >asked; @ && echo = $(wc -l <asked)", match)),
                        "=") -
           30;
}

/* SEEDED_MATCH, resumed without its seed, must print and save the same as when it is unbroken. */
static void assert_resumes(void)
{
    const double kept = number_after(output_of("echo = $(cat" JOURNALS " | wc -l)"), "=");
    assert_true(kept > 0 && kept < 18);
    assert_refused(STOPPED_MATCH " --resume --games 8", 2, "no interrupted match");
    const double when_resumed = questions_in(STOPPED_MATCH " --resume --records games >resumed");
    assert_true(when_resumed < questions_in(SEEDED_MATCH " --records whole >unbroken"));
    assert_string_equal(
        output_of("diff unbroken resumed; diff -r games whole 2>&1; ls .local/state/kalah"), "");
}

static void a_match_goes_on_after_ctrl_c(void **state)
{
    (void)state;
    const outcome *run = shell(STOPPING_BOT("INT") "exec " SEEDED_MATCH " --records games");
    assert_int_equal(run->signal, SIGINT);
    assert_holds(run->out, "\"standings\"");
    assert_holds(run->err, "with --resume");
    assert_holds(output_of("cp" JOURNALS " kept; seq 40 >asked;" STOPPED_MATCH
                           " 2>&1 >afresh && cmp kept" JOURNALS),
                 "starting afresh");
    assert_resumes();
}

static void a_match_goes_on_after_a_kill_in_the_middle_of_a_line(void **state)
{
    (void)state;
    assert_int_equal(shell(STOPPING_BOT("KILL") "exec " SEEDED_MATCH)->signal, SIGKILL);
    output_of("cp" JOURNALS " good; sed '1s/\t[0-9]/\tx/' good | tee" JOURNALS);
    assert_holds(shell(STOPPED_MATCH " --resume")->err, "is damaged");
    output_of("{ cat good; printf '17\\t0,0\\t3 '; } | tee" JOURNALS);
    assert_resumes();
}

/* This holds for any seed: nothing is proved, and 30 games ask the bot at least 30 questions. */
static void a_match_that_chose_its_own_seed_goes_on_with_it(void **state)
{
    (void)state;
    output_of("echo \"exec kalah match 'sh bot' 2 --stones 3 --games 30 --opening 1 --prove 0 \""
              "'--json \"$@\"' >match");
    assert_int_equal(shell(STOPPING_BOT("INT") "exec sh match")->signal, SIGINT);
    output_of(
        "sh match --resume >resumed &&"
        "sh match --seed $(sed -n 's/.*\"seed\":\\([0-9]*\\)}/\\1/p' resumed) | cmp - resumed");
}

static void a_match_is_played_even_if_its_games_cannot_be_kept(void **state)
{
    (void)state;
    const outcome *run = shell("touch .local; kalah match 1 2 --games 4" QUICK);
    assert_int_equal(run->status, 0);
    assert_int_equal(count_of(run->err, "cannot keep the games"), 1);
    assert_holds(output_of("kalah match 1 false 2 --games 2" QUICK " 2>&-"), "{\"games\":6,");
}

/* Under the pie rule, no first player can do better than its margin, which is never positive. */
static void levels_and_commands_play_under_the_pie_rule(void **state)
{
    (void)state;
    const char *text = output_of(
        "game='--pits 4 --stones 3 --pie move'; kalah solve $game --json;"
        "kalah match 9 9 $game --opening 0 --games 1 --nodes 99000000 --json --records games;"
        "grep Pie games/*");
    assert_true(number_after(text, "\"stones\":") == number_after(text, "\"margin\":"));
    assert_holds(text, "[Pie \"move\"]");

    /* This command opens with the whole turn that it would have without the rule. */
    const outcome *run =
        shell("echo 'read x; echo $1; exec kalah best --positions - --level 1 --seed 1' >bot;"
              "kalah match 'sh bot 3-6' 'sh bot swap' --pie move --opening 0 --games 1" QUICK);
    assert_holds(run->out, "\"moves\":\"3 swap ");
    assert_holds(run->out, "\"forfeit\":null");
    assert_holds(run->err, "sh bot swap is not told of the pie rule");
    assert_holds(output_of("kalah match 'sh bot 2' 'sh bot swap' --opening 0 --games 1" QUICK),
                 "\"forfeit\":{\"player\":2,");
    assert_holds(output_of("kalah match random random --pie turn --games 40" QUICK), " swap ");
    run =
        shell("echo 'tee $1 | kalah best --positions - --level 1 --seed 1' >bot;"
              "kalah match 'pie:sh bot a' "
              "'pie:sh bot b' --pie move --opening 0 --games 1" QUICK " >out; grep -ho '#.*' a b");
    assert_string_equal(run->out, "# pie move\n# pie offered\n");
    assert_string_equal(run->err, "");
    assert_refused("kalah match 1 1 --pie move --moves 3", 2, "where a swap is on offer");
}

static void a_players_errors_are_named_made_safe_and_limited(void **state)
{
    (void)state;
    assert_string_equal(
        output_of(
            "printf '%s\\n' 'printf \"a\\tb\\033[2J\\n\" >&2; seq 200000 >&2; read x; exit 5' "
            ">bot; kalah match 'sh bot' 1 --games 1 --startup 600000" QUICK
            " 2>errors >out; head -n 1 errors; tail -n 2 errors | cut -c 1-20; wc -l <errors"),
        "[sh bot] a\tb?[2J\n[sh bot] 200000\nkalah: game 1: sh bo\n100012\n");
}

static void too_large_a_tournament_is_refused(void **state)
{
    (void)state;
    assert_refused("kalah match $(yes 1 | head -n 201)", 2, "at most 200 players");
    assert_refused("kalah match 1 2 3 --games 400000", 2, "1200000 in all");
    assert_refused("kalah match 1 2 3 --concurrency 2 --memory 40", 2, "48 or more");
}

/* One game ends between the last words of the other and its forfeit. */
static void games_in_parallel_keep_their_own_last_errors(void **state)
{
    (void)state;
    assert_string_equal(
        output_of(
            "cat >bot <<'END'\nread x\n"
            "await() { until \"$@\"; do sleep 0.01; done; }\n"
            "mkdir first 2>/dev/null || { await test -e written; echo other >&2; exit 4; }\n"
            "seq 100005 >&2; printf cause >&2; touch written; await grep -q forfeits errors; exit "
            "5\nEND\n"
            "kalah match 'sh bot' 1 --games 2 --concurrency 2 --time 600000 --startup 600000" QUICK
            " 2>errors >out; tail -n 3 errors | sed 's/.*: it //'"),
        "[sh bot] 100005\n[sh bot] cause\nexited with status 5\n");
}

static void a_players_last_errors_keep_its_name_when_it_leaves(void **state)
{
    (void)state;
    assert_string_equal(
        output_of("echo 'kalah best --positions - --level 1 --seed 1; printf $1 >&2' >bot;"
                  "kalah match 'sh bot a' 'sh bot b' 'sh bot c' --games 1" QUICK
                  " 2>&1 >out | sort -u"),
        "[sh bot a] a\n[sh bot b] b\n[sh bot c] c\n");
}

static void a_player_that_has_broken_since_does_not_spoil_a_resumed_match(void **state)
{
    (void)state;
    static const char *const opponents[] = {"2", "2 random"};
    static const char *const broken[] = {"exit 1", "read x; exit 1"};
    for (size_t i = 0; i < COUNT_OF(opponents); i++) {
        output_of(filled_in(
            "rm -rf asked games whole; echo \"exec kalah match 'sh bot' @ --pits 4 --stones 2 "
            "--games 24" QUICK " \\$*\" >match",
            opponents[i]));
        assert_int_equal(shell(STOPPING_BOT("INT") "exec sh match --records games")->signal,
                         SIGINT);
        output_of("mv bot good");
        for (size_t k = 0; k < COUNT_OF(broken); k++) {
            const outcome *run = shell(
                filled_in("echo '@' >bot; sh match --resume --records games >out", broken[k]));
            assert_int_equal(run->status, 2);
            assert_holds(run->err, "cannot start playing");
            assert_holds(run->err, "with --resume");
        }
        output_of("mv good bot; sh match --resume --records games >resumed &&"
                  "sh match --records whole | cmp - resumed && diff -r games whole");
    }
}

static void a_resumed_match_gives_its_earlier_forfeits_again(void **state)
{
    (void)state;
    assert_int_equal(
        shell(STOPPING_BOT("INT") "exec kalah match false 'sh bot' 2 --games 6" QUICK)->signal,
        SIGINT);
    assert_string_equal(output_of("kalah match false 'sh bot' 2 --games 6 --resume" QUICK
                                  " 2>&1 >out |"
                                  "grep -c 'false forfeits at .*: it exited with status 1'"),
                        "12\n");
}

static void early_forfeits_are_recorded_if_the_match_ends(void **state)
{
    (void)state;
    assert_string_equal(output_of("kalah match \"sh -c 'read x'\" 1 --games 3 --records games" QUICK
                                  " >out; grep -l Forfeit games/* | grep -c ."),
                        "3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_pair_plays_each_opening_from_both_seats),
        scratch_test(the_standings_add_up_the_games),
        scratch_test(the_ratings_explain_the_points),
        scratch_test(the_worst_move_is_what_the_solver_says),
        scratch_test(a_broken_player_only_loses_its_games_in_a_round_robin),
        scratch_test(parallel_games_give_the_same_results),
        scratch_test(the_sequential_test_stops_once_it_is_sure),
        scratch_test(a_match_goes_on_after_ctrl_c),
        scratch_test(a_match_goes_on_after_a_kill_in_the_middle_of_a_line),
        scratch_test(a_match_that_chose_its_own_seed_goes_on_with_it),
        scratch_test(a_match_is_played_even_if_its_games_cannot_be_kept),
        scratch_test(levels_and_commands_play_under_the_pie_rule),
        scratch_test(a_players_errors_are_named_made_safe_and_limited),
        scratch_test(too_large_a_tournament_is_refused),
        scratch_test(games_in_parallel_keep_their_own_last_errors),
        scratch_test(a_players_last_errors_keep_its_name_when_it_leaves),
        scratch_test(a_player_that_has_broken_since_does_not_spoil_a_resumed_match),
        scratch_test(a_resumed_match_gives_its_earlier_forfeits_again),
        scratch_test(early_forfeits_are_recorded_if_the_match_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
