#include "table.h"

#include "common/failure.h"
#include "common/work.h"
#include "play/front_ends.h"
#include "views/story.h"
#include "views/words.h"

#include <string.h>

/* An instant reply would blur into the move before it. */
#define LEAST_THINKING_MS 350
#define FRAME_MS 50

static void aim_at(table *game, int side, int pit)
{
    game->cursor_row = side;
    game->cursor_column = side == KALAH_NORTH ? game->board.position.pits - pit : pit - 1;
}

/* Puts the cursor where the next key will most likely want it. */
static void aim_for_mover(table *game)
{
    const kalah_position *position = &game->board.position;
    game->cursor_column %= position->pits;
    if (position->to_move == KALAH_NOBODY) {
        game->cursor_row = KALAH_NOBODY;
        for (game->button = 0; button_key(game->button) != 'v';)
            game->button++;
    } else if (game->play->seat[position->to_move] == HUMAN) {
        game->cursor_row = position->to_move;
        while (position->pit[position->to_move][pit_under_cursor(game) - 1] == 0)
            game->cursor_column = (game->cursor_column + 1) % position->pits;
    } else if (game->cursor_row == KALAH_NOBODY) {
        game->cursor_row = game->play->seat[KALAH_SOUTH] == HUMAN ? KALAH_SOUTH : KALAH_NORTH;
    }
}

/* After any change but a move: the commentary so far no longer fits the board. */
static void show_afresh(table *game, const char *news)
{
    game->board.position = match_position(game->play);
    game->board.hint = NULL;
    memset(game->remarks, 0, sizeof game->remarks);
    if (*news)
        remark_on(game, TEXT, news, false);
    if (game->board.position.to_move == KALAH_NOBODY)
        remark_on(game, GOOD, state_phrase(&game->board.position).text, false);
    game->paused = kalah_game_played(game->play->game) < kalah_game_length(game->play->game);
    aim_for_mover(game);
}

static bool move_cursor(table *game, int key)
{
    static const int above[] = {KALAH_NORTH, KALAH_NOBODY, KALAH_SOUTH};
    static const int below[] = {KALAH_NOBODY, KALAH_SOUTH, KALAH_NORTH};
    bool on_buttons = game->cursor_row == KALAH_NOBODY;
    int *column = on_buttons ? &game->button : &game->cursor_column;
    int count = on_buttons ? button_count() : game->board.position.pits;
    if (key == UP_KEY || key == DOWN_KEY)
        game->cursor_row = (key == UP_KEY ? above : below)[game->cursor_row];
    else if (key == LEFT_KEY || key == RIGHT_KEY)
        *column = (*column + (key == LEFT_KEY ? count - 1 : 1)) % count;
    else
        return false;
    return true;
}

/* Turns Enter on a button into that button's key. */
static int meaning_of(const table *game, int key)
{
    key = as_command(key);
    return key == ENTER_KEY && game->cursor_row == KALAH_NOBODY ? button_key(game->button) : key;
}

bool breaks_in(table *game, int key)
{
    bool is_command = key == ENDING_KEY;
    key = game->activity == SOWING ? as_command(key) : meaning_of(game, key);
    for (int i = 0; i < button_count(); i++)
        is_command |= key == button_key(i) && key != 'h' && key != 'r';
    if (!has_human(game->play) && key == ENTER_KEY)
        is_command = true; /* a pause */
    if (game->activity == REVIEWING)
        is_command = key == ENDING_KEY || key == ESCAPE_KEY || key == 'x' || key == ENTER_KEY;
    else if (game->activity == THINKING && !computer_to_move(game->play))
        is_command |= key == ENTER_KEY || (key >= '0' && key <= '9'); /* no need of the hint */

    if (is_command)
        game->pending_key = key;
    else if (game->activity != REVIEWING)
        move_cursor(game, key);
    return is_command;
}

/* Keeps the keys alive while the engine works. */
static bool attend(table *game, int wait_ms)
{
    for (int key; game->pending_key == NO_KEY && (key = read_key(wait_ms)) != NO_KEY; wait_ms = 0)
        breaks_in(game, key);
    show_scene(game);
    return game->pending_key == NO_KEY;
}

static bool on_progress(const kalah_progress *progress, void *game)
{
    (void)progress;
    return attend(game, 0);
}

/* False if a key broke in, or the engine failed. */
static bool consult(table *game, kalah_status (*ask)(match *, kalah_result *), kalah_result *result,
                    int least_ms)
{
    game->activity = THINKING;
    game->busy_since_ms = now_ms();
    show_scene(game);
    kalah_status status = ask(game->play, result);
    while (status == KALAH_OK && now_ms() < game->busy_since_ms + least_ms &&
           attend(game, FRAME_MS))
        continue;
    game->activity = WAITING;
    if (status != KALAH_STOPPED)
        game->failure = status;
    else if (game->pending_key == NO_KEY)
        game->pending_key = ENDING_KEY; /* only a signal stops it otherwise */
    return status == KALAH_OK && game->pending_key == NO_KEY;
}

static void play_computer(table *game)
{
    kalah_result result;
    if (!consult(game, think, &result, game->hurried ? 0 : LEAST_THINKING_MS))
        return;
    game->hurried = false;
    for (size_t i = 0;
         i < result.turn_length && game->failure == KALAH_OK && game->pending_key == NO_KEY; i++) {
        game->paused = !ask_to_replace_moves(game, result.line[i]);
        if (game->paused)
            break;
        sow(game, result.line[i]);
    }
    if (game->cursor_row != KALAH_NOBODY || !computer_to_move(game->play))
        aim_for_mover(game);
}

static void play_human(table *game, int side, int pit)
{
    kalah_position trial = game->board.position;
    kalah_status status = kalah_move(&trial, pit);
    if (status != KALAH_ERROR_GAME_OVER && side != game->board.position.to_move) {
        remark_on(game, ALERT,
                  phrase_of(TR("That pit is %s, and %s is to move.", "Это лунка %s, а ходит %s."),
                            side_owning(side), side_name(!side))
                      .text,
                  true);
    } else if (status != KALAH_OK) {
        remark_on(game, ALERT, tell_refusal(status, &trial, pit).text, true);
    } else if (ask_to_replace_moves(game, pit)) {
        aim_at(game, side, pit);
        game->hurried = game->paused = false;
        sow(game, pit);
        aim_for_mover(game);
    }
}

static void give_hint(table *game)
{
    const kalah_position *position = &game->board.position;
    if (position->to_move == KALAH_NOBODY) {
        remark_on(game, ALERT, tell_refusal(KALAH_ERROR_GAME_OVER, position, 0).text, true);
    } else if (consult(game, find_hint, &game->hint, 0)) {
        game->board.hint = &game->hint;
        aim_at(game, position->to_move, game->hint.move);
        remark_on(game, GOOD, tell_hint(position, &game->hint).text, true);
    }
}

static phrase place_in_game(const table *game)
{
    return phrase_of(TR("After move %zu of %zu.", "После хода %zu из %zu."),
                     kalah_game_played(game->play->game), kalah_game_length(game->play->game));
}

/* The cursor stays on a button, so that it can be pressed again. */
static void step(table *game, bool back)
{
    int row = game->cursor_row, button = game->button;
    if (step_to_human(game->play, back ? KALAH_BACK : KALAH_FORWARD))
        show_afresh(game, place_in_game(game).text);
    else
        remark_on(game, ALERT,
                  back ? TR("Nothing to undo.", "Отменять нечего.")
                       : TR("Nothing to redo.", "Возвращать нечего."),
                  true);
    if (row == KALAH_NOBODY && button_key(button) == (back ? 'u' : 'r')) {
        game->cursor_row = row;
        game->button = button;
    }
}

static const char *welcome(const match *play, bool resumed)
{
    if (match_position(play).to_move == KALAH_NOBODY)
        return "";
    if (resumed)
        return TR("The saved game goes on. N starts a new one.",
                  "Сохранённая партия продолжается. Новая партия: N.");
    if (!has_human(play))
        return TR("Space pauses.", "Пауза: пробел.");
    return TR("Pick a pit with the arrows or O and P and press Space, or type its number.",
              "Выберите лунку (стрелки или O и P) и нажмите пробел либо введите её номер.");
}

static void review(table *game)
{
    size_t played = kalah_game_played(game->play->game);
    show_review(game);
    if (played != kalah_game_played(game->play->game))
        show_afresh(game, place_in_game(game).text);
}

/* Pits 10 to 12 are on the keys that follow 9. */
static int pit_on_key(int key)
{
    static const char keys[] = "1234567890-=";
    const char *found = key > 0 && key < 0x80 ? strchr(keys, key) : NULL;
    return found ? (int)(found - keys) + 1 : 0;
}

static void obey(table *game, int key)
{
    if (key == 'h')
        give_hint(game);
    else if (key == 'u' || key == ERASE_KEY || key == 'r')
        step(game, key != 'r');
    else if (key == 'v')
        review(game);
    else if (key == '?')
        show_help(game);
    else if (key == 's')
        ask_to_save(game);
    else if (key == 'n' && ask_settings(game))
        show_afresh(game, welcome(game->play, false));
    else if (key == 'l' && ask_to_load(game))
        show_afresh(game, phrase_of("%s", game->remarks[0].said.text).text);
    else if (key == ENTER_KEY && computer_to_move(game->play))
        game->paused = !game->paused;
    else if (key == ENTER_KEY)
        play_human(game, game->cursor_row, pit_under_cursor(game));
    else if (pit_on_key(key) && !computer_to_move(game->play))
        play_human(game, game->board.position.to_move, pit_on_key(key));
    else
        move_cursor(game, key);
}

static void run(table *game)
{
    while (game->failure == KALAH_OK) {
        int key = game->pending_key;
        game->pending_key = NO_KEY;
        if (key == NO_KEY && computer_to_move(game->play) && !game->paused) {
            play_computer(game);
            continue;
        }
        if (key == NO_KEY) {
            show_scene(game);
            key = meaning_of(game, read_key(-1));
        }
        if (key == 'x' || key == ENDING_KEY)
            return;
        obey(game, key);
    }
}

int play_full_screen(match *play)
{
    table game = {
        .play = play, .board = {.lit = NOWHERE}, .pending_key = NO_KEY, .file_name = "game.kalah"};
    int status = open_engine(&play->engine, play->given, on_progress, &game);
    if (status != DONE)
        return status;
    if (!open_terminal())
        return fail(FAILED, "cannot use this terminal; try --plain");
    show_afresh(&game, welcome(play, play->resumed));
    if (*doubt_warned_of()) /* the screen has covered it */
        remark_on(&game, ALERT, doubt_warned_of(), false);
    run(&game);
    close_terminal();
    if (game.board.position.to_move == KALAH_NOBODY)
        print(stdout, "%s\n", state_phrase(&game.board.position).text);
    return game.failure == KALAH_OK ? DONE : fail_in_engine(game.failure, play->given);
}
