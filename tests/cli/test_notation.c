/* Other people's notation, as the program answers it. */
#include "program.h"

#define START "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
#define AFTER_3_6_2_1_5 "4,4,0,5,0,1,3/1,2,8,7,6,6,1/n\n"

static void assert_quietly_gives(const char *command, const char *result)
{
    const outcome *run = shell(command);
    assert_string_equal(run->err, "");
    assert_string_equal(run->out, result);
}

static void what_can_be_read_is_read_quietly(void **state)
{
    static const char *const moves[] = {
        "kalah apply --moves 3-6-2-1-5",
        "kalah apply --numbering from-zero --moves '2-5 1-0 4'",
        "kalah apply --numbering continued --moves '3-6 8-7 5'",
        "echo 3-6 9-8 5 | kalah apply --numbering RING --record -",
        "kalah apply --numbering letters --moves 'c f B A e'",
        "echo '\"3-6\",\"2-1\"' | kalah apply --record - --moves 5",
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_quietly_gives(moves[i], AFTER_3_6_2_1_5);
    output_of("printf 'c-f\\nb\\n' | kalah --north human --numbering letters --save a;"
              "echo 0 | kalah --numbering from-zero --save a");
    assert_quietly_gives("kalah apply --record a --numbering ring --moves 5", AFTER_3_6_2_1_5);
    assert_quietly_gives("kalah apply --pits 6 --position 3,5,2,6,4,2/5,4,6,3,2,2/s",
                         "3,5,2,6,4,2,0/5,4,6,3,2,2,0/s\n");
    assert_quietly_gives("kalah apply --position '4,4,4,4,4,4,0 | 4,4,4,4,4,4,0 | south'",
                         START "\n");
    assert_quietly_gives("echo 1,1/1,1/s | kalah best --pits 2 --positions -", "2\n");
    assert_quietly_gives("echo '[Position 1,0,1,0/2,5,0,0/s] 3-1 7-2' | kalah apply --record -",
                         "0,0,0,7/0,0,0,2/-\n");
    output_of("echo '[Position 1,2/3,4/s]' >b; echo 1 | kalah --pits 2 --north human --save b; "
              "grep 1,2,0/3,4,0/s b");
    assert_holds(shell("kalah --start random --no-save")->err, "--seed ");
    assert_quietly_gives("kalah apply --start random --seed 7", "4,2,5,6,2,4,0/2,4,7,6,3,3,0/s\n");
    output_of("seed=$(kalah apply --start random 2>&1 >one); kalah apply --start random --seed "
              "${seed##* } | cmp - one");
}

static void a_doubt_is_one_warning_beside_the_same_result(void **state)
{
    (void)state;
    assert_warned("kalah apply --position '4 4 4 4 4 4 / 4 4 4 4 4 4 / s'",
                  "4,4,4,4,4,4/4,4,4,4,4,4/s",
                  "give --pits 6 if the kalahs are left out, or else --pits 5");
    assert_warned("kalah apply --moves 2-5", "/4,4,4,4,0,5,1/s", "pit 2 earns no extra turn");
    assert_warned("kalah apply --moves 2-5", "/s", "try --numbering from-zero\n");
    assert_warned("kalah apply --moves 4-1", "/s", "no --numbering fits");
    assert_warned("printf '1,2,4\\n2,5,1' | kalah apply --record -", "/", "lines begin 1, 2");
    assert_warned("echo 3. 6 2-1 5 | kalah review - --nodes 99 --json", "\"move\":6", "start at 1");
    assert_warned("echo '[Variant \"avalanche\"] 1' | kalah apply --record -", "0,5,5,5,5,4,0/",
                  "only Rules is");
    assert_warned("yes 1,1,1/1,1,1/s | head -3 | kalah best --positions -", "2\n2\n2\n",
                  "line 1: the last number");
}

static void a_refusal_shows_what_to_type(void **state)
{
    static const char *const refusals[][2] = {
        {"kalah apply --position '4 4 4 4 4 4 0 4 4 4 4 4 4 0'", "as in " START},
        {"kalah apply --position '[0,4,4,4,4,4,4,0,4,4,4,4,4,4]'", "as in " START},
        {"kalah apply --pits 5 --position " START, "6 pits a side, not 5"},
        {"kalah apply --moves '6 11 4 12'", "try --numbering continued or ring\n"},
        {"kalah apply --moves 'c f B'", "try --numbering letters\n"},
        {"kalah apply --numbering roman", "own, from-zero, continued, ring or letters"},
        {"echo '[Position 1,0/1,0/s] 1 28-20' | kalah apply --record -", "wrong result"},
        {"kalah apply --stones random",
         "from 1 to 21, not \"random\"; for an uneven start, give --start"},
        {"kalah apply --stones 0 --pits 12", "from 1 to 10"},
        {"kalah apply --start random --position " START, "--start and --position"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i][0], 2, refusals[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_can_be_read_is_read_quietly),
        scratch_test(a_doubt_is_one_warning_beside_the_same_result),
        scratch_test(a_refusal_shows_what_to_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
