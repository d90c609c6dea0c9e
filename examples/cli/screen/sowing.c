/* A move, shown event by event. */
#include "table.h"

#include "common/work.h"
#include "views/move_text.h"
#include "views/names.h"

#define LIFT_MS 320
#define DROP_MS 150
#define QUICKEST_MS 15
#define CAPTURE_MS 420
#define SWEEP_MS 260
#define EXTRA_TURN_MS 450

/* Any key ends the wait, and the rest of the turn's animation. */
static void linger(table *game, int ms)
{
    for (double deadline = now_ms() + ms; !game->hurried && now_ms() < deadline;) {
        show_scene(game);
        double left = deadline - now_ms();
        int key = read_key(left > 0 ? (int)left : 0);
        if (key != NO_KEY && key != RESIZE_KEY) {
            game->hurried = true;
            take_busy_key(game, key);
        }
    }
}

static void light(table *game, int side, int pit, colour shade, int ms)
{
    game->board.lit = (place){side, pit};
    game->board.light = shade;
    linger(game, ms);
}

/* A long sowing gathers pace, so that no avalanche outstays its welcome. */
static int paced(int ms, int events)
{
    ms = ms * 20 / (20 + events);
    return ms > QUICKEST_MS ? ms : QUICKEST_MS;
}

static void show_event(table *game, const kalah_event *event, const kalah_position *after,
                       int index)
{
    board_view *board = &game->board;
    int mover = board->position.to_move;
    switch (event->kind) {
    case KALAH_EVENT_LIFT:
        light(game, event->side, event->pit, HOLLOW_CHOSEN, paced(LIFT_MS / 2, index));
        board->position = *after;
        board->hand = event->stones;
        linger(game, paced(LIFT_MS / 2, index));
        break;
    case KALAH_EVENT_DROP:
        board->position = *after;
        board->hand = event->stones;
        light(game, event->side, event->pit, HOLLOW_TOUCHED, paced(DROP_MS, index));
        break;
    case KALAH_EVENT_CAPTURE:
    case KALAH_EVENT_SWEEP: {
        bool capture = event->kind == KALAH_EVENT_CAPTURE;
        light(game, event->side, event->pit, HOLLOW_TAKEN, capture ? CAPTURE_MS : SWEEP_MS);
        kalah_position before = board->position;
        board->position = *after;
        for (int side = 0; side < 2; side++)
            if (after->kalah[side] > before.kalah[side])
                light(game, side, 0, HOLLOW_TOUCHED, DROP_MS);
        break;
    }
    case KALAH_EVENT_EXTRA_TURN:
        light(game, mover, 0, HOLLOW_CHOSEN, EXTRA_TURN_MS);
        break;
    default:
        break;
    }
}

/* The move is made and saved first: the show is only a show. */
void sow(table *game, int pit)
{
    kalah_position before = match_position(game->play);
    kalah_sowing sowing;
    kalah_event event;
    game->failure = kalah_sowing_start(&sowing, &before, pit);
    if (game->failure == KALAH_OK)
        game->failure = make_move(game->play, pit);
    if (game->failure != KALAH_OK)
        return;

    story told = tell_move(&before, pit);
    remark_on(game, side_colour(before.to_move), told.move.text, false);
    game->activity = SOWING;
    follow_advice(game, pit);
    for (int index = 0; kalah_sowing_next(&sowing, &event); index++) {
        bool ending = event.kind == KALAH_EVENT_SWEEP || event.kind == KALAH_EVENT_GAME_OVER;
        if (ending && *told.sweep.text) {
            remark_on(game, TEXT, told.sweep.text, false);
            *told.sweep.text = '\0';
        }
        show_event(game, &event, &sowing.position, index);
    }
    game->board.position = sowing.position;
    game->board.lit = NOWHERE;
    game->activity = WAITING;
    if (sowing.position.to_move == KALAH_NOBODY)
        remark_on(game, GOOD, state_phrase(&sowing.position).text, false);
}
