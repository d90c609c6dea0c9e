#include "loop.h"

#include "animation.h"
#include "busy.h"
#include "common/failure.h"
#include "common/setup.h"
#include "dialogs.h"
#include "hints.h"
#include "play/branches.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

/* The computer waits at least this long, so that its move is seen apart from the one before. */
#define MIN_THINKING_MS 350

/* Puts the cursor where the next key will most likely want it. */
static void move_cursor_to_mover(game_screen *screen)
{
    const kalah_position *position = &screen->board.position;
    button_bar bar = game_buttons(screen);
    screen->cursor.column %= position->pits;
    screen->cursor.button %= bar.count;
    if (position->to_move == KALAH_NOBODY) {
        screen->cursor.row = KALAH_NOBODY;
        screen->cursor.button = find_button(&bar, 'v');
    } else if (is_human(screen->play, position->to_move)) {
        screen->cursor.row = position->to_move;
        while (position->pit[position->to_move][pit_under_cursor(screen) - 1] == 0)
            screen->cursor.column = (screen->cursor.column + 1) % position->pits;
    } else if (screen->cursor.row == KALAH_NOBODY || has_human(screen->play)) {
        screen->cursor.row =
            level_of(screen->play->game, KALAH_SOUTH) == KALAH_HUMAN ? KALAH_SOUTH : KALAH_NORTH;
    }
}

/* Call after any change but a move. It clears the messages, which were about the old board. */
static void refresh_after_change(game_screen *screen, const char *notice)
{
    screen->board.position = session_position(screen->play);
    clear_hint(screen);
    memset(screen->messages, 0, sizeof screen->messages);
    screen->newest_is_transient = false;
    const kalah_game *record = screen->play->game;
    const char *comment;
    if (*notice)
        add_message(screen, TEXT, notice, false);
    for (size_t i = 0; (comment = kalah_game_comment(record, kalah_game_played(record), i)) != NULL;
         i++)
        add_message(screen, TEXT, phrase_of("# %s", comment).text, false);
    if (kalah_game_branches(record, kalah_game_played(record), NULL) > 1)
        add_message(screen, TEXT, describe_branching(record).text, false);
    if (screen->board.position.to_move == KALAH_NOBODY)
        add_message(screen, GOOD, game_state_phrase(record).text, false);
    announce_pie(screen);
    screen->paused = kalah_game_played(record) < kalah_game_length(record);
    move_cursor_to_mover(screen);
}

static void sow_turn(game_screen *screen, kalah_turn turn)
{
    for (size_t i = 0;
         i < turn.length && screen->failure == KALAH_OK && screen->pending_key == NO_KEY; i++)
        sow(screen, turn.pit[i]);
}

static void play_hint(game_screen *screen)
{
    if (screen->hint.turn.length == 0) {
        show_alert(screen, _("There is no hint to play yet."));
        return;
    }
    cursor_position was = screen->cursor;
    screen->skip_animation = screen->paused = false;
    sow_turn(screen, screen->hint.turn);
    move_cursor_to_mover(screen);
    if (was.row == KALAH_NOBODY && was.button < game_buttons(screen).count &&
        screen->board.position.to_move != KALAH_NOBODY)
        screen->cursor = was;
}

static void play_computer(game_screen *screen)
{
    kalah_result result;
    if (!search_polling_keys(screen, find_computer_move, &result,
                             screen->skip_animation ? 0 : MIN_THINKING_MS))
        return;
    screen->skip_animation = false;
    sow_turn(screen, turn_of(&result));
    if (screen->cursor.row != KALAH_NOBODY || !computer_to_move(screen->play))
        move_cursor_to_mover(screen);
}

static void play_human(game_screen *screen, int side, int pit)
{
    kalah_position trial = screen->board.position;
    kalah_pie pie = session_pie(screen->play);
    kalah_status status = kalah_pie_move(&trial, &pie, pit);
    if (status != KALAH_ERROR_GAME_OVER && side != screen->board.position.to_move) {
        show_alert(screen, side == KALAH_SOUTH ? _("That pit is South's, and North is to move.")
                                               : _("That pit is North's, and South is to move."));
    } else if (status != KALAH_OK) {
        show_alert(screen, describe_refusal(status, &trial, pit).text);
    } else {
        if (pit != KALAH_SWAP)
            move_cursor_to(screen, side, pit);
        screen->skip_animation = screen->paused = false;
        sow(screen, pit);
        move_cursor_to_mover(screen);
    }
}

static phrase place_in_game(const game_screen *screen)
{
    return phrase_of(_("After move %zu of %zu."), kalah_game_played(screen->play->game),
                     kalah_game_length(screen->play->game));
}

/* The cursor stays on a button, so that it can be pressed again. */
static void step(game_screen *screen, bool back)
{
    button_bar bar = game_buttons(screen);
    cursor_position was = screen->cursor;
    if (step_to_human(screen->play, back ? KALAH_BACK : KALAH_FORWARD))
        refresh_after_change(screen, place_in_game(screen).text);
    else
        show_alert(screen, back ? _("Nothing to undo.") : _("Nothing to redo."));
    if (was.row == KALAH_NOBODY && was.button == find_button(&bar, back ? 'u' : 'r'))
        screen->cursor = was;
}

static const char *welcome(const session *play, bool resumed)
{
    if (session_position(play).to_move == KALAH_NOBODY)
        return "";
    if (play->analysing)
        return _("You move for both sides. I ends the analysis.");
    if (resumed)
        return _("The saved game goes on. N starts a new one.");
    if (!has_human(play))
        return _("Space pauses.");
    return _("Pick a pit with the arrows or O and P and press Space, or type its number.");
}

static void open_review(game_screen *screen)
{
    size_t played = kalah_game_played(screen->play->game);
    show_review(screen);
    if (played != kalah_game_played(screen->play->game))
        refresh_after_change(screen, place_in_game(screen).text);
}

static void switch_analysis(game_screen *screen)
{
    screen->play->analysing = !screen->play->analysing;
    refresh_after_change(screen, screen->play->analysing ? welcome(screen->play, false)
                                                         : _("The game goes on from here."));
}

static void change_game(game_screen *screen, bool (*ask)(game_screen *, phrase *))
{
    phrase notice = {""};
    if (ask(screen, &notice))
        refresh_after_change(screen, *notice.text ? notice.text : welcome(screen->play, false));
}

/* Pauses the computer, since the player may only want to look at the line. */
static void switch_line(game_screen *screen, bool (*ask)(game_screen *, phrase *))
{
    change_game(screen, ask);
    screen->paused |= computer_to_move(screen->play);
}

static void handle_key(game_screen *screen, int key)
{
    if (key == 'h')
        show_hint(screen);
    else if (key == 'g')
        play_hint(screen);
    else if (key == 'i')
        switch_analysis(screen);
    else if (key == 'u' || key == ERASE_KEY || key == 'r')
        step(screen, key != 'r');
    else if (key == 'v')
        open_review(screen);
    else if (key == '?')
        show_help(screen);
    else if (key == 's')
        ask_to_save(screen);
    else if (key == 'b' || key == 'c')
        switch_line(screen, key == 'b' ? choose_line : correct_move);
    else if (key == 'n' || key == 'l' || key == 'e')
        change_game(screen, key == 'n' ? ask_settings : key == 'l' ? ask_to_load : edit_board);
    else if (key == ENTER_KEY && computer_to_move(screen->play))
        screen->paused = !screen->paused;
    else if (key == ENTER_KEY)
        play_human(screen, screen->cursor.row, pit_under_cursor(screen));
    else if (move_on_key(key) && !computer_to_move(screen->play))
        play_human(screen, screen->board.position.to_move, move_on_key(key));
    else
        move_game_cursor(screen, key);
}

static void run(game_screen *screen)
{
    while (screen->failure == KALAH_OK) {
        int key = screen->pending_key;
        screen->pending_key = NO_KEY;
        if (key == NO_KEY && computer_to_move(screen->play) && !screen->paused) {
            play_computer(screen);
            continue;
        }
        if (key == NO_KEY && screen->play->analysing && !screen->hint.finished &&
            screen->board.position.to_move != KALAH_NOBODY) {
            analyse(screen);
            continue;
        }
        if (key == NO_KEY) {
            show_game_screen(screen);
            key = game_key(screen, read_key(-1));
        }
        if (key == 'x' || key == QUIT_KEY)
            return;
        handle_key(screen, key);
    }
}

int play_full_screen(session *play)
{
    game_screen screen = {.play = play,
                          .board = {.highlighted = NOWHERE},
                          .pending_key = NO_KEY,
                          .file_name = "game.kalah"};
    int status = open_engine(&play->engine, play->given, on_progress, &screen);
    if (status != DONE)
        return status;
    if (!open_terminal())
        return fail(FAILED, _("cannot use this terminal; try --plain"));
    refresh_after_change(&screen, welcome(play, play->resumed));
    run(&screen);
    close_terminal();
    if (screen.board.position.to_move == KALAH_NOBODY)
        print_line(stdout, "%s", game_state_phrase(play->game).text);
    return screen.failure == KALAH_OK ? DONE : fail_in_engine(screen.failure, play->given);
}
