/* The program as a person at a terminal meets it. */
#include "console.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define TWO_HUMANS "exec kalah --north human "
#define SAVES ".local/state/kalah/*.kalah"
#define IDLE_KEY "z" /* skips an animation, and means nothing else */

/* The game in the one file that matches `pattern`; an unplayed one if there is none. */
static size_t read_save(const char *pattern, kalah_position *position)
{
    char text[4096];
    size_t size = 0;
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == 0) {
        FILE *file = fopen(found.gl_pathv[0], "rb");
        size = file ? fread(text, 1, sizeof text, file) : 0;
        if (file)
            fclose(file);
        globfree(&found);
    }
    if (size == 0) /* a game with no move has no file */
        size = (size_t)snprintf(text, sizeof text, "[Rules standard]");
    kalah_game *game;
    assert_int_equal(kalah_record_read(&game, KALAH_STANDARD, text, size, NULL), KALAH_OK);
    size_t played = kalah_game_played(game);
    kalah_game_position(game, played, position);
    kalah_game_destroy(game);
    return played;
}

/* Waits until the game has left move `before`, South may act, and the screen agrees with the save.
 */
static size_t await_south(size_t before, kalah_position *position)
{
    for (;; press(IDLE_KEY), watch("South's turn")) {
        size_t played = read_save(SAVES, position);
        const char *sign = position->to_move == KALAH_NOBODY ? "Game over" : "your move";
        if (played != before && position->to_move != KALAH_NORTH && board_shows(position) &&
            strstr(screen_text(), sign))
            return played;
    }
}

static size_t play_first_pit(size_t played, kalah_position *position)
{
    char key[2] = "1";
    while (position->pit[KALAH_SOUTH][key[0] - '1'] == 0)
        key[0]++;
    press(key);
    return await_south(played, position);
}

static void a_whole_game_with_undo_a_save_a_kill_and_a_resume(void **state)
{
    kalah_position position, saved;
    (void)state;
    start("exec kalah --level 2 --seed 3 --nodes 100000");
    size_t played = await_south(1, &position);
    for (int turn = 0; turn < 3; turn++)
        played = play_first_pit(played, &position);

    press("u");
    await("After move");
    assert_false(board_shows(&position));
    assert_int_equal(read_save(SAVES, &saved), played);
    press("r");
    assert_int_equal(await_south(0, &position), played);

    press("s\025моя.kalah\r");
    await("Saved to моя.kalah");
    assert_int_equal(read_save("моя.kalah", &saved), played);
    assert_same_position(&saved, &position);

    send_signal(SIGKILL);
    assert_int_equal(await_exit(), 128 + SIGKILL);
    start("exec kalah --nodes 100000");
    await("The saved game goes on");
    await("level 2");
    assert_int_equal(await_south(0, &position), played);
    while (position.to_move != KALAH_NOBODY)
        played = play_first_pit(played, &position);

    press("v");
    await("?: grades");
    press("x");
    await_absence("?: grades");
    press("u");
    await("your move");
    press("r");
    await("Game over");
    press("x");
    assert_int_equal(await_exit(), 0);
    assert_terminal_restored();
    await("kalah review ~/.local/state/kalah/last.kalah");
    start("exec kalah");
    await_board("4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
}

static void another_move_starts_a_line_that_can_be_left_and_deleted(void **state)
{
    (void)state;
    output_of("printf '[Format 1] [Position 1,0,1,0/2,5,0,0/s] [North human] 3-1 # well' >evening");
    start("exec kalah --save evening");
    await("# well");
    press("b");
    await("no variations");
    press("uu");
    await("After move 0 of 2");
    press("1");
    await("(variation)");
    assert_holds(output_of("cat evening"), "\n3-1 # well\n(1) 7-2\n");
    press(IDLE_KEY "u");
    await("branches here, at move 1: pits 3, 1.");
    press("b");
    await("Move 1, pit 3 (main line): 3-1");
    press("\r");
    await("Game over");
    press("bm");
    await("now the main line");
    assert_holds(output_of("cat evening"), "\n1 (3-1 # well\n) *\n");
    press("bdd\r"); /* only Y deletes */
    await("D deletes it");
    press("d");
    await("Y deletes this move");
    press("y");
    await("Moves deleted: 2.");
    press("uc");
    await("Move 1 was pit 1.");
    press("3");
    await("Move 1 is now pit 3");
    assert_string_equal(output_of("tail -n 1 evening"), "3 (1) *\n");
}

static void a_double_tap_does_not_save_over_another_game(void **state)
{
    (void)state;
    output_of("echo '[Format 1] 4' >game.kalah; cp game.kalah before");
    start("exec kalah");
    await("your move");
    press("s\r\r\r");
    await("It holds another game");
    output_of("cmp game.kalah before");
    press("y");
    await("Saved to game.kalah");
    output_of("! cmp game.kalah before");
}

static void a_fault_in_an_endgame_file_restores_the_terminal(void **state)
{
    (void)state;
    output_of("kalah endgame build table --max-stones 6");
    start("exec kalah --endgame table");
    await("Hint");
    send_signal(SIGBUS);
    assert_int_equal(await_exit(), 1);
    assert_terminal_restored();
    await("table: the file changed while in use");
}

static void every_kind_of_key_sows_and_refusals_say_why(void **state)
{
    (void)state;
    start(TWO_HUMANS "--position 1,0,2,1,0/1,0,5,1,0/s");
    await("your move");
    press("p ");
    await("Pit 2 is empty.");
    press("q ");
    await("That pit is North's");
    press("Ф\033OC\033[C\r"); /* A on a Russian keyboard, and Right in both cursor modes */
    await("an extra turn");
    await_board("1,0,2,0,1/1,0,5,1,0/s");
    press("1");
    await("captures 5 stones opposite");
    await_board("0,0,2,0,7/1,0,0,1,0/n");
    press("a");
    press("ap "); /* the Undo button */
    await_board("1,0,2,0,1/1,0,5,1,0/s");
}

static void sowing_is_shown_stone_by_stone_until_a_key(void **state)
{
    (void)state;
    start(TWO_HUMANS "--position 60,0,0/1,1,0/s");
    await("your move");
    press("1");
    await("● 5"); /* the stones in hand, from 59 down to 50 */
    press(IDLE_KEY);
    await_board("12,12,12/13,13,0/n");
    assert_null(strstr(transcript(), "● 20"));
}

static void hint_help_and_settings(void **state)
{
    (void)state;
    start(TWO_HUMANS "--position 0,0,0,0,1,1,16/1,7,0,2,0,0,20/n");
    await("your move");
    press("h");
    await("North wins by 12");
    await("+10");
    press("?");
    await("counterclockwise");
    await("Tips");
    press(" n");
    await("New game");
    press("a3a2apaapp\r");
    await("empty capture rules");
    await_board("3,3,0/3,3,0/n");
    press("n1aaaaaaaa\r");
    await("North sows pit");
    await("computer, level 1");
}

static void keys_stay_alive_while_the_computer_thinks(void **state)
{
    (void)state;
    start("exec kalah --level 9 --stones 9 --time 1000000 --memory 64 --threads 1");
    await("your move");
    press("1");
    await("thinking");
    press("?");
    await("Tips");
    press(" ");
    await("thinking");
    press("u");
    await_board("9,9,9,9,9,9,0/9,9,9,9,9,9,0/s");
    press("1");
    await("thinking");
    press("\003");
    assert_int_equal(await_exit(), 130);
    assert_terminal_restored();
}

static void a_game_between_computers_pauses_and_ends(void **state)
{
    (void)state;
    start("exec kalah --south 1 --north 1 --seed 1 --pits 4 --stones 5");
    await("sows pit");
    press(" ");
    await("paused");
    press(" ");
    await_absence("paused");
    while (!strstr(screen_text(), "Game over")) {
        press(IDLE_KEY);
        watch("the game's end");
    }
}

static void every_ending_restores_the_terminal_and_keeps_the_game(void **state)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, 0};
    kalah_position position;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        start(i == 0 ? TWO_HUMANS "--stones 9 --save game.kalah" : "exec kalah --save game.kalah");
        await("your move");
        press(i < 2 ? "1" : "2");
        await("sows pit");
        if (signals[i])
            send_signal(signals[i]);
        else
            close_window();
        assert_int_equal(await_exit(), 128 + (signals[i] ? signals[i] : SIGHUP));
        if (signals[i])
            assert_terminal_restored();
        assert_int_equal(read_save("game.kalah", &position), i + 1);
    }

    start("trap '' HUP; exec kalah"); /* as under nohup: no signal says that the window closed */
    await("your move");
    close_window();
    assert_int_equal(await_exit(), 0);
}

static void it_survives_any_size(void **state)
{
    (void)state;
    start(TWO_HUMANS "--pits 12");
    await("X Exit");
    resize(30, 8);
    await("Too small");
    resize(150, 50);
    await("X Exit");
    press("?");
    await("Tips");
    resize(64, 19);
    await("Up and Down scroll");
    resize(80, 24);
    press(" ");
    await_board("4,4,4,4,4,4,4,4,4,4,4,4,0/4,4,4,4,4,4,4,4,4,4,4,4,0/s");
}

static void it_suits_itself_to_the_terminal(void **state)
{
    (void)state;
    start("exec kalah");
    await("X Exit");
    assert_true(any_colour());
    start("NO_COLOR=1 exec kalah");
    await("X Exit");
    assert_false(any_colour());

    start("LANG=C TERM=vt100 exec kalah");
    await_board("4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    for (const char *byte = transcript(); *byte; byte++)
        assert_true((unsigned char)*byte < 0x80);
    start("LANG=ru_RU.UTF-8 exec kalah");
    await("ваш ход");
    await("X Выход");

    start("TERM=dumb exec kalah");
    await("Type a pit's number");
    start("exec kalah --plain");
    await("Type a pit's number");
    press("\003");
    assert_int_equal(await_exit(), 130);
}

static void the_settings_change_the_language(void **state)
{
    (void)state;
    start("exec kalah --lang ru");
    await("ваш ход");
    press("nqqqq"); /* up from North, and around to the language */
    await("Русский");
    press("p");
    await_absence("Русский");
    press("\033");
    await_absence("ваш ход");
    await("K A L A H");
}

static void a_long_solve_shows_progress_and_ctrl_c_prints_the_bounds(void **state)
{
    (void)state;
    start("exec kalah solve --stones 9 --memory 64 --threads 1");
    await("M nodes");
    await("margin -");
    press("\003");
    assert_int_equal(await_exit(), 130);
    await("Margin:  between -");
    await_absence("M nodes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(a_whole_game_with_undo_a_save_a_kill_and_a_resume),
        console_test(another_move_starts_a_line_that_can_be_left_and_deleted),
        console_test(a_double_tap_does_not_save_over_another_game),
        console_test(a_fault_in_an_endgame_file_restores_the_terminal),
        console_test(every_kind_of_key_sows_and_refusals_say_why),
        console_test(sowing_is_shown_stone_by_stone_until_a_key),
        console_test(hint_help_and_settings),
        console_test(keys_stay_alive_while_the_computer_thinks),
        console_test(a_game_between_computers_pauses_and_ends),
        console_test(every_ending_restores_the_terminal_and_keeps_the_game),
        console_test(it_survives_any_size),
        console_test(it_suits_itself_to_the_terminal),
        console_test(the_settings_change_the_language),
        console_test(a_long_solve_shows_progress_and_ctrl_c_prints_the_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
