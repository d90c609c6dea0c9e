/* kalah match with players that speak ManKalah or KGP: the scripts in peers/, and our own agents.
 */
#include "program.h"

#include <string.h>

#define QUICK " --seed 1 --prove 0 --json"
#define PEERS "PATH=$SOURCE/tests/cli/peers:$PATH;"

/* Two games of `script`, as a KGP client, against level 1. */
static const outcome *play_kgp(const char *script, const char *options)
{
    char command[1024];
    snprintf(command, sizeof command,
             PEERS "rm -f heard; cat >script <<'END'\n%s\nEND\n"
                   "kalah match \"kgp:kgp-client '. ./script'\" 1 --games 2 --opening 0 --pits 4 "
                   "--stones 3 --time 600000 --startup 600000" QUICK " %s",
             script, options);
    return shell(command);
}

/* The games were played under Manchester's own referee, which gave the final boards. */
static void manchesters_games_replay_through_the_protocol(void **state)
{
    (void)state;
    const char *text = output_of(
        PEERS "grep -v '^#' $SOURCE/tests/data/mankalah-games.tsv | head -n 4 | tr '\\t' : |"
              "while IFS=: read -r moves end; do rm -f south north;"
              "  kalah match \"mankalah:mankalah-replay south $moves\" "
              "    \"mankalah:mankalah-replay north $moves\" --games 1" QUICK " | head -n 1;"
              "  last=$(echo $end | awk -F / '{ print \"CHANGE;.;\" $2 \",\" $1 \";END\" }');"
              "  for log in south north; do"
              "    tail -n 2 $log | tr '\\n' ' ' | grep -c \"^$last END $\"; done;"
              "  grep -c SWAP south north; "
              "done; :");
    assert_int_equal(count_of(text, "\"forfeit\":null}\n1\n1\n"), 4);
    assert_int_equal(count_of(text, "north:0"), 4);
    assert_int_equal(count_of(text, "south:1"), 2);
    /* The first player lost 32 to 66; and won 58 to 40 as North, after a swap. */
    assert_holds(text, "\"points\":0,\"stones\":-34,");
    assert_holds(text, "\"points\":1,\"stones\":18,");
}

static void a_mankalah_player_has_a_process_for_each_game(void **state)
{
    (void)state;
    const char *text = output_of(
        "kalah match \"mankalah:sh -c 'tee \\$\\$.log | kalah agent mankalah --level 2 --seed 1'\" "
        "random --games 4 --records games" QUICK "; grep -h START *.log | sort;"
        "grep -lx END *.log | grep -c .; grep -h Pie games/* | uniq");
    assert_int_equal(count_of(text, "\"forfeit\":null"), 4);
    assert_holds(text, "START;North\nSTART;North\nSTART;South\nSTART;South\n4\n[Pie \"move\"]\n");
}

static void a_mankalah_player_that_misbehaves_forfeits(void **state)
{
    (void)state;
    static const char *const bots[][2] = {
        {"echo 'MOVE;8'", "illegal move \\\"MOVE;8\\\""},
        {"echo SWAP", "illegal move \\\"SWAP\\\""},
        {"echo 'MOVE;13'", "not MOVE;PIT or SWAP"},
        {"echo 'MOVE;0'", "not MOVE;PIT or SWAP"},
        {"printf 'Thinking\\033[2J\\n'", "answered \\\"Thinking?[2J\\\", not MOVE"},
        {"exec yes 'MOVE;2'", "illegal move \\\"MOVE;2\\\""},
        {"exit 4", "exited with status 4"}};
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const char *text = output_of(filled_in("cat >bot <<'END'\nread x; @; cat >heard\nEND\n"
                                               "kalah match 'mankalah:sh bot' 1 --games 1" QUICK,
                                               bots[i][0]));
        assert_holds(text, bots[i][1]);
        assert_holds(text, "{\"games\":1,\"points\":0,");
    }
}

/* `cat` ends only once nothing holds its pipe, so it shows that no child of the bot is left. */
static void a_mankalah_player_that_hangs_loses_on_time(void **state)
{
    (void)state;
    static const char *const limits[] = {"--time 10", "--clock 10"};
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        assert_holds(output_of(filled_in("kalah match \"mankalah:sh -c 'sleep 600 & sleep 600'\" 1 "
                                         "--games 2 @ --startup 10" QUICK " 3>&1 | cat",
                                         limits[i])),
                     "no answer in 20 ms");
    assert_holds(output_of("echo 'read x; echo \"MOVE;1\"; sleep 600' >bot; kalah match "
                           "'mankalah:sh bot' 1 --games 1 --clock 10 --startup 600000" QUICK),
                 "used up its 10 ms for the game");
}

static void the_last_kgp_move_counts(void **state)
{
    (void)state;
    const outcome *run = play_kgp("say \"@$id move 99\"; say \"7@$id move $pit\";"
                                  "say \"@$((id - 2)) move 99\"; say \"@$id move x\";"
                                  "say debugging...; say '9 ping'; say \"@$id yield\";"
                                  "say \"@$id move 99\"",
                                  "--records games");
    assert_int_equal(count_of(run->out, "\"forfeit\":null"), 2);
    assert_holds(run->out, "\"moves\":\"1 ");
    assert_int_equal(count_of(run->out, "\"random_moves\":0"), 2);
    assert_string_equal(output_of("head -n 6 heard; tail -n 1 heard; grep -c kgp heard"),
                        "kgp 1 0 1\n2 state <4,0,0,3,3,3,3,3,3,3,3>\n"
                        "4 error \"Expected the number of a pit\"\n"
                        "6 error \"Malformed command name\"\n8@9 pong\n10@2 stop\ngoodbye\n1\n");
}

static void a_kgp_game_ends_once_it_is_decided(void **state)
{
    (void)state;
    const outcome *run =
        play_kgp("say \"@$id move $pit\"; say \"@$id yield\"", "--games 6 --records games");
    assert_int_equal(count_of(run->out, "\"forfeit\":null"), 6);
    assert_string_equal(output_of("awk -F , '/state/ && ($2 > 12 || $3 > 12)' heard"), "");
    assert_holds(
        output_of("kalah apply --json --record $(grep -l Termination games/* | head -n 1)"),
        "\"winner\":\"");
}

static void a_kgp_player_that_sends_no_move_gets_a_random_one(void **state)
{
    (void)state;
    static const char *const scripts[][2] = {{"say \"@$id yield\"", ""},
                                             {":", "--time 1 --games 1"}};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        const outcome *run = play_kgp(scripts[i][0], scripts[i][1]);
        assert_null(strstr(run->out, "\"cause\""));
        const double counted = number_after(run->out, "script'\",\"forfeits\":0,\"random_moves\":");
        assert_true(counted > 0);
        assert_true(counted == number_after(output_of("echo = $(grep -c state heard)"), "="));
    }
}

static void a_kgp_player_that_misbehaves_forfeits(void **state)
{
    (void)state;
    static const char *const scripts[][3] = {
        {"say \"@$id move 5\"; say \"@$id yield\"", "", "illegal move \\\"@2 move 5\\\""},
        {"say \"@$id move -1\"; say \"@$id yield\"", "", "illegal move"},
        {"say \"@$id move 4294967297\"; say \"@$id yield\"", "", "illegal move"},
        {"say \"@$id move 13\"; say \"@$id yield\"", "--pie move", "illegal move"},
        {"say goodbye", "", "said goodbye"},
        {"kill -KILL $$", "", "crashed"},
        {"sleep 600", "--time 1 --startup 1000 --games 1", "\"forfeit\":{\"player\":1"},
        {"yes junk", "--time 1 --startup 1000 --games 1", "\"forfeit\":{\"player\":1"}};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        const outcome *run = play_kgp(scripts[i][0], scripts[i][1]);
        assert_int_equal(run->status, 0);
        assert_holds(run->out, scripts[i][2]);
        assert_holds(run->out, ",\"points\":0,\"points_interval");
    }
    assert_holds(output_of("kalah match 'kgp:sleep 600' 1 --games 1 --startup 10" QUICK),
                 "did not ask for a mode in 10 ms");
    assert_holds(output_of("kalah match \"kgp:sh -c 'read x; echo mode eval; cat >heard'\" 1 "
                           "--games 1" QUICK),
                 "the only mode here is freeplay");
    assert_refused("kalah match kgp:false 1", 2, "cannot start playing: it exited with status 1");
}

/* Both agents play perfectly on so small a board, from either side and after any swap. */
static void our_agents_lose_nothing_under_our_referee(void **state)
{
    (void)state;
    const char *last = output_of(
        "kalah match 'mankalah:kalah agent mankalah --pits 4 --stones 3 --time 600000' random "
        "--pits 4 --stones 3 --games 8 --seed 1 --json | tail -n 1;"
        "kalah match 'kgp:kalah agent kgp' random --pits 4 --stones 3 --games 4 --time 600000 "
        "--seed 1 --json | tail -n 1");
    assert_int_equal(count_of(last, "\"forfeits\":0,\"random_moves\":0"), 4);
    assert_int_equal(count_of(last, "\"mean_loss\":0.0000,\"worst\":[]},{\"name\":\"random\""), 2);
}

static void a_tcp_client_plays_through_socat(void **state)
{
    (void)state;
    if (shell("command -v socat")->status != 0)
        skip();
    const char *text = output_of(
        "echo 'echo chatter; exec socat TCP:$KGP_HOST:$KGP_PORT,nodelay \"EXEC:kalah agent kgp "
        "--level 1 --seed 1\"' >client;"
        "kalah match \"kgp:'$SOURCE/examples/cli/kgp-tcp' sh client\" 1 "
        "--games 2 --concurrency 2 --time 600000 --startup 600000 --stones 2" QUICK " 2>&1");
    assert_int_equal(count_of(text, "\"forfeit\":null"), 2);
    assert_int_equal(count_of(text, "sh client] chatter\n"), 2);
    assert_holds(output_of("kalah match \"kgp:'$SOURCE/examples/cli/kgp-tcp' false\" 1 --games 1 "
                           "--startup 600000 2>&1; :"),
                 "exited with status 1");
}

static void a_game_that_a_protocol_cannot_describe_is_refused(void **state)
{
    (void)state;
    static const char *const starts[] = {"--opening 2", "--start random", "--first north",
                                         "--moves 3,1"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        assert_refused(filled_in("kalah match mankalah:cat 1 @", starts[i]), 2,
                       "only from an even start");
    assert_refused("kalah match mankalah:cat 1 --pie turn", 2, "only with --pie move");
    assert_refused("kalah match 1 kgp:cat --rules avalanche", 2, "only the standard rules");
    assert_refused("kalah match 1 kgp:", 2, "cannot start \"\"");
}

/* The ping comes in one write with the yield, so its pong must come before the stop. */
static void a_kgp_player_is_heard_until_it_is_quiet(void **state)
{
    (void)state;
    const outcome *run =
        play_kgp("printf '@%s move %s\\r\\n@%s yield\\r\\n9 ping\\r\\n' $id $pit $id", "--games 1");
    assert_holds(run->out, "\"forfeit\":null");
    assert_string_equal(output_of("sed -n 3,4p heard"), "4@9 pong\n6@2 stop\n");
    /* A goodbye that is heard then does not undo the move. */
    run = play_kgp("printf '@%s move 1\\r\\n@%s yield\\r\\ngoodbye\\r\\n' $id $id", "--games 1");
    assert_holds(run->out, "\"moves\":\"1 ");
    assert_holds(run->out, "said goodbye");
}

static void a_kgp_game_is_not_decided_while_a_swap_may_come(void **state)
{
    (void)state;
    const char *text = output_of(
        "kalah match 'kgp:kalah agent kgp' 9 --pie turn --opening 0 --games 1 --time 600000 "
        "--position 0,0,1,0,1,0,24/1,1,1,1,0,0,18/s" QUICK);
    assert_holds(text, " swap\"");
    assert_holds(text, "{\"games\":1,\"points\":0,");
}

/* ManKalah.jar reads a line only when it wants a move. */
static void a_mankalah_line_that_comes_early_is_the_next_answer(void **state)
{
    (void)state;
    assert_holds(output_of("echo 'read x; echo \"MOVE;1\"; echo \"MOVE;2\"' >bot;"
                           "kalah match 'mankalah:sh bot' 'mankalah:sh bot' --games 1" QUICK),
                 "\"moves\":\"1 1-2 2\"");
}

/* The bot ends its line only once it has seen the warning. */
static void a_missing_first_answer_is_reported_while_the_wait_goes_on(void **state)
{
    (void)state;
    static const char *const bots[] = {"'mankalah:sh bot MOVE;1'",
                                       "'sh bot 1' --clock 600000 --opening 0"};
    for (size_t i = 0; i < COUNT_OF(bots); i++) {
        const char *text = output_of(filled_in(
            "echo 'read x; printf $1; until grep -q flush errors; do sleep 0.01; done; echo' >bot;"
            "kalah match @ 1 --games 1 --startup 10" QUICK " 2>errors; cat errors",
            bots[i]));
        assert_holds(text, "\"moves\":\"1 ");
        assert_int_equal(count_of(text, "still waiting for the first answer of "), 1);
    }
}

static void the_guides_tournament_takes_any_students_file_name(void **state)
{
    (void)state;
    assert_string_equal(output_of("mkdir agents; touch 'agents/Team 1.jar' \"agents/O'Brien.jar\";"
                                  "printf '#!/bin/sh\\ntest -f \"$2\" && exec kalah agent mankalah "
                                  "--level 1 --seed 1\\n' >java; chmod +x java; PATH=$PWD:$PATH;"
                                  "eval \"$(grep 'for jar in' $SOURCE/docs/courses.md)\";"
                                  "kalah match \"$@\" --games 2" QUICK
                                  " | grep -c '\"forfeit\":null'"),
                        "2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(manchesters_games_replay_through_the_protocol),
        scratch_test(a_mankalah_player_has_a_process_for_each_game),
        scratch_test(a_mankalah_player_that_misbehaves_forfeits),
        scratch_test(a_mankalah_player_that_hangs_loses_on_time),
        scratch_test(the_last_kgp_move_counts),
        scratch_test(a_kgp_game_ends_once_it_is_decided),
        scratch_test(a_kgp_player_that_sends_no_move_gets_a_random_one),
        scratch_test(a_kgp_player_that_misbehaves_forfeits),
        scratch_test(our_agents_lose_nothing_under_our_referee),
        scratch_test(a_tcp_client_plays_through_socat),
        scratch_test(a_game_that_a_protocol_cannot_describe_is_refused),
        scratch_test(a_kgp_player_is_heard_until_it_is_quiet),
        scratch_test(a_kgp_game_is_not_decided_while_a_swap_may_come),
        scratch_test(a_mankalah_line_that_comes_early_is_the_next_answer),
        scratch_test(a_missing_first_answer_is_reported_while_the_wait_goes_on),
        scratch_test(the_guides_tournament_takes_any_students_file_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
