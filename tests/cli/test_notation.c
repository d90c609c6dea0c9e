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
    output_of("echo '[Position 1,2/3,4/s]' >b; echo 1 | kalah --pits 2 --north human --save b "
              "--overwrite; "
              "grep 1,2,0/3,4,0/s b");
    assert_holds(shell("kalah --start random --no-save")->err, "--seed ");
    assert_quietly_gives("kalah apply --start random --seed 7", "4,2,5,6,2,4,0/2,4,7,6,3,3,0/s\n");
    output_of("seed=$(kalah apply --start random 2>&1 >one); kalah apply --start random --seed "
              "${seed##* } | cmp - one");
}

#define SIX_NUMBERS "1,0,2,3,1,0/2,1,0,3,1,0/s"
#define ARRAY "'[4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]'"
#define AFTER_3 "4,4,0,5,5,5,1/4,4,4,4,4,4,0/"

static void text_with_two_meanings_is_refused_and_each_can_be_asked_for(void **state)
{
    static const char *const refusals[][2] = {
        {"kalah solve --position " SIX_NUMBERS,
         "write \"1,0,2,3,1,0,0/2,1,0,3,1,0,0/s standard\", and for 5, \"" SIX_NUMBERS
         " standard\"; or give --pits 6 or --pits 5"},
        {"kalah solve --json --position 4,4,4,4,4,4/4,4,4,4,4,4/s", "--pits 6 or --pits 5"},
        {"kalah apply --position '7 5 3 1 0 2 2 0 / 7 5 3 1 0 2 2 0 / s'", "--pits 8 or --pits 7"},
        {"kalah apply --moves '1 8'",
         "possibilities for its numbering are 1-6,7-12 or 1-6,8-13 or 0-5,7-12"},
        {"kalah apply --position " ARRAY, "0-5,7-12; give the right one as --numbering"},
        {"kalah apply --moves 2-5", "pit 2 earns no extra turn"},
        {"echo '[Variant \"avalanche\"] 1' | kalah apply --record -",
         "Variant is not known; a game is set up by [Rules"},
        {"echo '[GameType \"avalanche\"] 1' | kalah apply --record -",
         "GameType is not known; a game is set up by [Rules"},
        {"printf '1,2,4\\n2,5,1' | kalah apply --record -",
         "\"2.\" and so on; if they are moves, join the lines"},
        {"echo 3. 6 2-1 5 | kalah review -", "could be a move or a turn number"},
        {": >empty; kalah apply --record empty", "empty: the file is empty"},
        {"kalah apply --rules standard --position '" START " avalanche'", "standard was asked for"},
        {"kalah apply --numbering ring --first north --position " START, "another side to move"},
    };
    static const char *const readings[][2] = {
        {"kalah solve --pits 6 --positions - <<END | cut -f 1\n" SIX_NUMBERS "\nEND", "+2\n"},
        {"kalah solve --pits 5 --position " SIX_NUMBERS " | head -n 1",
         "Margin:  +4 (South wins by 4)\n"},
        /* On a slow machine this solve lasts long enough to log its progress. */
        {"kalah solve --pits 6 --position 4,4,4,4,4,4/4,4,4,4,4,4/s 2>log | head -n 1;"
         "grep -v '^solving ' log >&2",
         "Margin:  +8 (South wins by 8)\n"},
        {"kalah apply --numbering 0-5,7-12 --moves '1 8'", "4,0,5,5,5,5,0/4,0,5,5,5,5,0/s\n"},
        {"kalah apply --numbering 0-5,7-12 --position " ARRAY, AFTER_3 "s\n"},
        {"kalah apply --numbering 0-5,7-12 --first north --position " ARRAY, AFTER_3 "n\n"},
        {"kalah apply --position '[4, 4, 0, 5, 5, 5, 1] / [4, 4, 4, 4, 4, 4, 0] / s'",
         AFTER_3 "s\n"},
        {"kalah apply --moves '[3, 1, 3, 4, 2, 2, 1]'", "0,0,2,7,7,6,10/5,0,1,1,0,7,2/n\n"},
        {"kalah apply --numbering a-f,g-l --moves 'CF HG E'", AFTER_3_6_2_1_5},
        {"echo '[Event \"club night\"] [Date \"2026.03.01\"] 3-6' | kalah apply --record -",
         "4,4,0,5,5,0,2/5,5,5,5,4,4,0/n\n"},
        {"kalah apply --position '1,1,0,0/0,0,2,0/s avalanche' --moves 1", "0,0,1,1/0,0,2,0/s\n"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(refusals[i][0], 2, refusals[i][1]);
    for (size_t i = 0; i < COUNT_OF(readings); i++)
        assert_quietly_gives(readings[i][0], readings[i][1]);
}

static void a_finished_game_is_scored_for_the_side_that_it_names(void **state)
{
    (void)state;
    assert_quietly_gives("printf '0,0,1/2,3,0/%s\\n' n s - | kalah solve --outcome --positions -",
                         "win\nloss\nloss\n");
    assert_quietly_gives("echo '0,0,1/2,3,0/n >= 4' | kalah solve --positions -",
                         "0,0,1/0,0,5/n >= 4 standard true # 0 nodes\n");
    assert_quietly_gives("kalah solve --position 0,0,1/2,3,0/n", "Margin:  +4 (North wins by 4)\n");
    assert_quietly_gives("kalah merge /dev/null --position 0,0,1/2,3,0/n",
                         "Margin:  +4 (North wins by 4)\n");
    assert_holds(output_of("kalah best --json --position 0,0,1/2,3,0/n"), "\"score\":4,");
}

static void other_encodings_are_read_only_by_name(void **state)
{
    (void)state;
    output_of("printf '[South \"\\243ukasz\"] [North human] 3' >game; cp game old");
    assert_refused("kalah --save game --overwrite", 2,
                   "line 1: this is not UTF-8 text; save it as UTF-8, or give --encoding");
    assert_refused("kalah apply --record game --encoding utf-8", 2,
                   "not in the encoding that --encoding names");
    assert_refused("printf 3 | kalah apply --record - --encoding utf-16", 2, "not in the encoding");
    assert_refused("kalah apply --record game --encoding runes", 2, "--encoding must be");
    /* The second time the file is UTF-8 already, and must not be converted again. */
    assert_quietly_gives("cmp game old && for pit in 6 2; do echo $pit | kalah --save game "
                         "--overwrite --encoding windows-1250 "
                         ">/dev/null; grep South game; done",
                         "[South \"Łukasz\"]\n[South \"Łukasz\"]\n");
    assert_holds(
        output_of("echo save copy | kalah --record game --encoding windows-1250; cat copy"),
        "\"Łukasz\"");
    assert_quietly_gives("echo '[South \"Łukasz\"] c f' >typed; kalah apply --record typed "
                         "--numbering letters --encoding windows-1250",
                         "4,4,0,5,5,0,2/5,5,5,5,4,4,0/n\n");
    /* Long enough for characters to lie across the reader's buffers. */
    assert_quietly_gives("yes '1,1,0/1,1,0/s # €𝄞' | head -n 2000 | iconv -f UTF-8 -t GB18030 | "
                         "kalah best --positions - --encoding GB18030 | uniq -c | tr -d ' '",
                         "20002\n");
}

static void a_start_that_is_not_fair_is_refused(void **state)
{
    (void)state;
    assert_refused("kalah apply --rules avalanche --pits 12 --stones 10 --start fair --seed 1", 2,
                   "no start within 2 stones of a draw");
}

static void a_refusal_shows_what_to_type(void **state)
{
    static const char *const refusals[][2] = {
        {"kalah apply --position '4 4 4 4 4 4 0 4 4 4 4 4 4 0'", "as in " START},
        {"kalah apply --position '[0,4,4,4,4,4,4,0,4,4,4,4,4,4]'", "as in " START},
        {"kalah apply --pits 5 --position " START, "6 pits a side, not 5"},
        {"kalah apply --moves '6 11 4 12'", "1-6,7-12 or 1-6,8-13"},
        {"kalah apply --moves 'c f B'", "are a-f,a-f"},
        {"kalah apply --numbering roman", "own, from-zero, continued, ring or letters"},
        {"echo '[Position 1,0/1,0/s] 1 28-20' | kalah apply --record -", "wrong result"},
        {"kalah apply --stones random",
         "from 1 to 24, not \"random\"; for an uneven start, give --start"},
        {"kalah apply --stones 0 --pits 12", "from 1 to 12"},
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
        scratch_test(text_with_two_meanings_is_refused_and_each_can_be_asked_for),
        scratch_test(a_finished_game_is_scored_for_the_side_that_it_names),
        scratch_test(other_encodings_are_read_only_by_name),
        scratch_test(a_start_that_is_not_fair_is_refused),
        scratch_test(a_refusal_shows_what_to_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
