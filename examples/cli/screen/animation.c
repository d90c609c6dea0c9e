#include "animation.h"

#include "busy.h"
#include "common/signals.h"
#include "hints.h"
#include "views/move_text.h"
#include "views/names.h"

#define LIFT_MS 320
#define DROP_MS 150
#define QUICKEST_MS 15
#define CAPTURE_MS 420
#define SWEEP_MS 260
#define EXTRA_TURN_MS 450
#define SWAP_MS 500

/* Any key ends the wait, and the rest of the turn's animation. */
static void wait_in_animation(game_screen *screen, int ms)
{
    for (double deadline = now_ms() + ms; !screen->skip_animation && now_ms() < deadline;) {
        show_game_screen(screen);
        double left = deadline - now_ms();
        int key = read_key(left > 0 ? (int)left : 0);
        if (key != NO_KEY && key != RESIZE_KEY) {
            screen->skip_animation = true;
            take_busy_key(screen, key);
        }
    }
}

static void highlight(game_screen *screen, int side, int pit, colour shade, int ms)
{
    screen->board.highlighted = (place){side, pit};
    screen->board.highlight_colour = shade;
    wait_in_animation(screen, ms);
}

/* Each event is shorter than the one before, so that a long avalanche ends in reasonable time. */
static int shortened_ms(int ms, int events)
{
    ms = ms * 20 / (20 + events);
    return ms > QUICKEST_MS ? ms : QUICKEST_MS;
}

static void show_event(game_screen *screen, const kalah_event *event, const kalah_position *after,
                       int index)
{
    board_view *board = &screen->board;
    int mover = board->position.to_move;
    switch (event->kind) {
    case KALAH_EVENT_LIFT:
        highlight(screen, event->side, event->pit, HOLLOW_CHOSEN, shortened_ms(LIFT_MS / 2, index));
        board->position = *after;
        board->hand = event->stones;
        wait_in_animation(screen, shortened_ms(LIFT_MS / 2, index));
        break;
    case KALAH_EVENT_DROP:
        board->position = *after;
        board->hand = event->stones;
        highlight(screen, event->side, event->pit, HOLLOW_TOUCHED, shortened_ms(DROP_MS, index));
        break;
    case KALAH_EVENT_CAPTURE:
    case KALAH_EVENT_SWEEP: {
        bool capture = event->kind == KALAH_EVENT_CAPTURE;
        highlight(screen, event->side, event->pit, HOLLOW_TAKEN, capture ? CAPTURE_MS : SWEEP_MS);
        kalah_position before = board->position;
        board->position = *after;
        for (int side = 0; side < 2; side++)
            if (after->kalah[side] > before.kalah[side])
                highlight(screen, side, 0, HOLLOW_TOUCHED, DROP_MS);
        break;
    }
    case KALAH_EVENT_EXTRA_TURN:
        highlight(screen, mover, 0, HOLLOW_CHOSEN, EXTRA_TURN_MS);
        break;
    default:
        break;
    }
}

static void show_sowing(game_screen *screen, const kalah_position *before, int pit, phrase sweep)
{
    const kalah_position after = session_position(screen->play);
    kalah_sowing sowing;
    kalah_event event;
    kalah_sowing_start(&sowing, before, pit);
    for (int index = 0; kalah_sowing_next(&sowing, &event); index++) {
        bool ending = event.kind == KALAH_EVENT_SWEEP || event.kind == KALAH_EVENT_GAME_OVER;
        if (ending && *sweep.text) {
            add_message(screen, TEXT, sweep.text, false);
            *sweep.text = '\0';
        }
        /* The events do not know that the pie rule may deny an extra turn. */
        if (event.kind != KALAH_EVENT_EXTRA_TURN || after.to_move == before->to_move)
            show_event(screen, &event, &sowing.position, index);
    }
    if (*sweep.text)
        add_message(screen, TEXT, sweep.text, false);
}

/* No stone moves, so each kalah lights up in turn. */
static void show_swap(game_screen *screen)
{
    const bool is_south = is_human(screen->play, KALAH_SOUTH);
    if (is_south != is_human(screen->play, KALAH_NORTH))
        add_message(screen, GOOD,
                    is_south ? _("Seats swapped: you are now South, with the bottom row.")
                             : _("Seats swapped: you are now North, with the top row."),
                    false);
    for (int side = 0; side < 2; side++)
        highlight(screen, side, 0, HOLLOW_CHOSEN, SWAP_MS);
}

void sow(game_screen *screen, int pit)
{
    const kalah_position before = session_position(screen->play);
    const kalah_pie pie = session_pie(screen->play);
    screen->failure = make_move(screen->play, pit);
    if (screen->failure != KALAH_OK)
        return;

    const move_text told = describe_move(&before, pie, pit);
    add_message(screen, side_colour(before.to_move), told.move.text, false);
    screen->activity = SOWING;
    advance_hint(screen, pit);
    if (pit == KALAH_SWAP)
        show_swap(screen);
    else
        show_sowing(screen, &before, pit, told.sweep);
    screen->board.position = session_position(screen->play);
    screen->board.highlighted = NOWHERE;
    screen->activity = WAITING;
    if (screen->board.position.to_move == KALAH_NOBODY)
        add_message(screen, GOOD, game_state_phrase(screen->play->game).text, false);
    if (session_pie(screen->play) == KALAH_PIE_OFFERED)
        announce_pie(screen);
}
