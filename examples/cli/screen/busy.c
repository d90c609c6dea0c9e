#include "busy.h"

#include "common/signals.h"

#define FRAME_MS 50

int game_key(const game_screen *screen, int key)
{
    button_bar bar = game_buttons(screen);
    return meaning_of(&bar, &screen->cursor, key);
}

void move_game_cursor(game_screen *screen, int key)
{
    button_bar bar = game_buttons(screen);
    move_cursor(&screen->cursor, key, screen->board.position.pits, &bar);
}

static bool is_command(const game_screen *screen, int key)
{
    button_bar bar = game_buttons(screen);
    bool is_button = find_button(&bar, key) >= 0, is_move = key == ENTER_KEY || move_on_key(key);
    if (key == QUIT_KEY)
        return true;
    if (screen->activity == REVIEWING)
        return key == ESCAPE_KEY || key == 'x' || key == ENTER_KEY;
    if (screen->activity == THINKING && screen->play->analysing)
        return is_button || is_move || key == 'h' || key == 'c' || key == ERASE_KEY;
    if (screen->activity == THINKING && !computer_to_move(screen->play) && is_move)
        return true; /* a move cancels the search for a hint */
    if (screen->play->analysing && move_on_key(key))
        return true; /* moves typed quickly must not be lost during the animation */
    if (key == 'g')
        return screen->hint.turn.length > 0;
    if (key == ENTER_KEY)
        return !has_human(screen->play); /* a pause */
    return is_button && key != 'h' && key != 'r';
}

void take_busy_key(game_screen *screen, int key)
{
    key = screen->activity == SOWING ? as_command(key) : game_key(screen, key);
    if (is_command(screen, key))
        screen->pending_key = key;
    else if (screen->activity != REVIEWING)
        move_game_cursor(screen, key);
}

/* Handles any waiting keys, and redraws. False if a key interrupts the search. */
static bool poll_keys(game_screen *screen, int wait_ms)
{
    for (int key; screen->pending_key == NO_KEY && (key = read_key(wait_ms)) != NO_KEY; wait_ms = 0)
        take_busy_key(screen, key);
    show_game_screen(screen);
    return screen->pending_key == NO_KEY;
}

/* Scoring a retried move is quick, so keys are not read meanwhile. */
bool on_progress(const kalah_progress *progress, void *context)
{
    game_screen *screen = context;
    (void)progress;
    return screen->activity == JUDGING || poll_keys(screen, 0);
}

bool search_polling_keys(game_screen *screen, kalah_status (*ask)(session *, kalah_result *),
                         kalah_result *result, int min_ms)
{
    screen->activity = THINKING;
    screen->busy_since_ms = now_ms();
    show_game_screen(screen);
    kalah_status status = ask(screen->play, result);
    while (status == KALAH_OK && now_ms() < screen->busy_since_ms + min_ms &&
           poll_keys(screen, FRAME_MS))
        continue;
    screen->activity = WAITING;
    if (status != KALAH_STOPPED)
        screen->failure = status;
    else if (screen->pending_key == NO_KEY)
        screen->pending_key = QUIT_KEY; /* no key stopped it, so a signal did */
    return status == KALAH_OK && screen->pending_key == NO_KEY;
}
