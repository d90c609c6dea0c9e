#include "table.h"

#include "common/failure.h"
#include "common/work.h"
#include "play/branches.h"
#include "play/front_ends.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

/* An instant reply would blur into the move before it. */
#define LEAST_THINKING_MS 350
#define FRAME_MS 50

/* Puts the cursor where the next key will most likely want it. */
static void aim_for_mover(table *game)
{
    const kalah_position *position = &game->board.position;
    game->aim.column %= position->pits;
    if (position->to_move == KALAH_NOBODY) {
        game->aim.row = KALAH_NOBODY;
        button_bar bar = game_buttons(game);
        game->aim.button = find_button(&bar, 'v');
    } else if (is_human(game->play, position->to_move)) {
        game->aim.row = position->to_move;
        while (position->pit[position->to_move][pit_under_cursor(game) - 1] == 0)
            game->aim.column = (game->aim.column + 1) % position->pits;
    } else if (game->aim.row == KALAH_NOBODY) {
        game->aim.row = game->play->seat[KALAH_SOUTH] == HUMAN ? KALAH_SOUTH : KALAH_NORTH;
    }
}

/* After any change but a move: the commentary so far no longer fits the board. */
static void show_afresh(table *game, const char *news)
{
    game->board.position = match_position(game->play);
    forget_advice(game);
    memset(game->remarks, 0, sizeof game->remarks);
    game->newest_passes = false;
    const kalah_game *record = game->play->game;
    const char *comment;
    if (*news)
        remark_on(game, TEXT, news, false);
    for (size_t i = 0; (comment = kalah_game_comment(record, kalah_game_played(record), i)) != NULL;
         i++)
        remark_on(game, TEXT, phrase_of("# %s", comment).text, false);
    if (kalah_game_branches(record, kalah_game_played(record), NULL) > 1)
        remark_on(game, TEXT, tell_branching(record).text, false);
    if (game->board.position.to_move == KALAH_NOBODY)
        remark_on(game, GOOD, state_phrase(&game->board.position).text, false);
    game->paused = kalah_game_played(record) < kalah_game_length(record);
    aim_for_mover(game);
}

static int game_key(const table *game, int key)
{
    button_bar bar = game_buttons(game);
    return meaning_of(&bar, &game->aim, key);
}

static void steer(table *game, int key)
{
    button_bar bar = game_buttons(game);
    move_cursor(&game->aim, key, game->board.position.pits, &bar);
}

static bool is_command(const table *game, int key)
{
    button_bar bar = game_buttons(game);
    bool is_button = find_button(&bar, key) >= 0, is_move = key == ENTER_KEY || pit_on_key(key);
    if (key == ENDING_KEY)
        return true;
    if (game->activity == REVIEWING)
        return key == ESCAPE_KEY || key == 'x' || key == ENTER_KEY;
    if (game->activity == THINKING && game->play->analysing)
        return is_button || is_move || key == 'h' || key == 'c' || key == ERASE_KEY;
    if (game->activity == THINKING && !computer_to_move(game->play) && is_move)
        return true; /* no need of the hint */
    if (game->play->analysing && pit_on_key(key))
        return true; /* a game that is being typed in must not lose a move to the animation */
    if (key == 'g')
        return game->advice.turn.length > 0;
    if (key == ENTER_KEY)
        return !has_human(game->play); /* a pause */
    return is_button && key != 'h' && key != 'r';
}

void take_busy_key(table *game, int key)
{
    key = game->activity == SOWING ? as_command(key) : game_key(game, key);
    if (is_command(game, key))
        game->pending_key = key;
    else if (game->activity != REVIEWING)
        steer(game, key);
}

/* Keeps the keys alive while the engine works. */
static bool attend(table *game, int wait_ms)
{
    for (int key; game->pending_key == NO_KEY && (key = read_key(wait_ms)) != NO_KEY; wait_ms = 0)
        take_busy_key(game, key);
    show_scene(game);
    return game->pending_key == NO_KEY;
}

/* A retry is judged in a moment, and keys can wait for it. */
static bool on_progress(const kalah_progress *progress, void *context)
{
    table *game = context;
    (void)progress;
    return game->activity == JUDGING || attend(game, 0);
}

bool consult(table *game, kalah_status (*ask)(match *, kalah_result *), kalah_result *result,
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

static void sow_turn(table *game, kalah_turn turn)
{
    for (size_t i = 0; i < turn.length && game->failure == KALAH_OK && game->pending_key == NO_KEY;
         i++)
        sow(game, turn.pit[i]);
}

static void play_advice(table *game)
{
    if (game->advice.turn.length == 0) {
        remark_on(game, ALERT, _("There is no hint to play yet."), true);
        return;
    }
    cursor was = game->aim;
    game->hurried = game->paused = false;
    sow_turn(game, game->advice.turn);
    aim_for_mover(game);
    if (was.row == KALAH_NOBODY && game->board.position.to_move != KALAH_NOBODY)
        game->aim = was;
}

static void play_computer(table *game)
{
    kalah_result result;
    if (!consult(game, think, &result, game->hurried ? 0 : LEAST_THINKING_MS))
        return;
    game->hurried = false;
    sow_turn(game, turn_of(&result));
    if (game->aim.row != KALAH_NOBODY || !computer_to_move(game->play))
        aim_for_mover(game);
}

static void play_human(table *game, int side, int pit)
{
    kalah_position trial = game->board.position;
    kalah_status status = kalah_move(&trial, pit);
    if (status != KALAH_ERROR_GAME_OVER && side != game->board.position.to_move) {
        remark_on(game, ALERT,
                  side == KALAH_SOUTH ? _("That pit is South's, and North is to move.")
                                      : _("That pit is North's, and South is to move."),
                  true);
    } else if (status != KALAH_OK) {
        remark_on(game, ALERT, tell_refusal(status, &trial, pit).text, true);
    } else {
        aim_at(game, side, pit);
        game->hurried = game->paused = false;
        sow(game, pit);
        aim_for_mover(game);
    }
}

static phrase place_in_game(const table *game)
{
    return phrase_of(_("After move %zu of %zu."), kalah_game_played(game->play->game),
                     kalah_game_length(game->play->game));
}

/* The cursor stays on a button, so that it can be pressed again. */
static void step(table *game, bool back)
{
    button_bar bar = game_buttons(game);
    cursor was = game->aim;
    if (step_to_human(game->play, back ? KALAH_BACK : KALAH_FORWARD))
        show_afresh(game, place_in_game(game).text);
    else
        remark_on(game, ALERT, back ? _("Nothing to undo.") : _("Nothing to redo."), true);
    if (was.row == KALAH_NOBODY && was.button == find_button(&bar, back ? 'u' : 'r'))
        game->aim = was;
}

static const char *welcome(const match *play, bool resumed)
{
    if (match_position(play).to_move == KALAH_NOBODY)
        return "";
    if (play->analysing)
        return _("You move for both sides. I ends the analysis.");
    if (resumed)
        return _("The saved game goes on. N starts a new one.");
    if (!has_human(play))
        return _("Space pauses.");
    return _("Pick a pit with the arrows or O and P and press Space, or type its number.");
}

static void review(table *game)
{
    size_t played = kalah_game_played(game->play->game);
    show_review(game);
    if (played != kalah_game_played(game->play->game))
        show_afresh(game, place_in_game(game).text);
}

static void switch_analysis(table *game)
{
    game->play->analysing = !game->play->analysing;
    show_afresh(game, game->play->analysing ? welcome(game->play, false)
                                            : _("The game goes on from here."));
}

static void change_game(table *game, bool (*ask)(table *, phrase *))
{
    phrase news = {""};
    if (ask(game, &news))
        show_afresh(game, *news.text ? news.text : welcome(game->play, false));
}

/* The player may only want to look, so the computer waits. */
static void switch_line(table *game, bool (*ask)(table *, phrase *))
{
    change_game(game, ask);
    game->paused |= computer_to_move(game->play);
}

static void obey(table *game, int key)
{
    if (key == 'h')
        show_hint(game);
    else if (key == 'g')
        play_advice(game);
    else if (key == 'i')
        switch_analysis(game);
    else if (key == 'u' || key == ERASE_KEY || key == 'r')
        step(game, key != 'r');
    else if (key == 'v')
        review(game);
    else if (key == '?')
        show_help(game);
    else if (key == 's')
        ask_to_save(game);
    else if (key == 'b' || key == 'c')
        switch_line(game, key == 'b' ? choose_line : correct_move);
    else if (key == 'n' || key == 'l' || key == 'e')
        change_game(game, key == 'n' ? ask_settings : key == 'l' ? ask_to_load : edit_board);
    else if (key == ENTER_KEY && computer_to_move(game->play))
        game->paused = !game->paused;
    else if (key == ENTER_KEY)
        play_human(game, game->aim.row, pit_under_cursor(game));
    else if (pit_on_key(key) && !computer_to_move(game->play))
        play_human(game, game->board.position.to_move, pit_on_key(key));
    else
        steer(game, key);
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
        if (key == NO_KEY && game->play->analysing && !game->advice.settled &&
            game->board.position.to_move != KALAH_NOBODY) {
            analyse(game);
            continue;
        }
        if (key == NO_KEY) {
            show_scene(game);
            key = game_key(game, read_key(-1));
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
        return fail(FAILED, _("cannot use this terminal; try --plain"));
    show_afresh(&game, welcome(play, play->resumed));
    run(&game);
    close_terminal();
    if (game.board.position.to_move == KALAH_NOBODY)
        print(stdout, "%s\n", state_phrase(&game.board.position).text);
    return game.failure == KALAH_OK ? DONE : fail_in_engine(game.failure, play->given);
}
