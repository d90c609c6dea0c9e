#include "sowing.h"

#include <kalah/events.h>

#include "clock.h"
#include "hand.h"
#include "hud.h"
#include "settings.h"
#include "sound.h"

/* At the normal speed. */
#define FRAMES_AFTER_LIFT 10
#define FRAMES_AFTER_DROP 6
#define FRAMES_OF_ANNOUNCEMENT 60

#define WHOLE_GROOVE 32

static kalah_sowing sowing;
static kalah_event event;
static bool hurried;

/* Space hurries the sowing. So does a request such as undo, which waits for the move to end. */
static bool is_hurried(void)
{
    if (hud_poll_keys() || hud_request)
        hurried = true;
    return hurried;
}

static unsigned at_speed(unsigned frames) FASTCALL
{
    return frames * 2 >> settings[SETTING_SPEED];
}

static void pause(unsigned frames) FASTCALL
{
    for (frames = at_speed(frames); frames && !is_hurried(); frames--)
        wait_frame();
}

void flash_announcement(unsigned frames) FASTCALL
{
    uint16_t start = clock_now();
    while (frames_since(start) < frames && !hud_poll_keys() && !hud_request) {
        wait_frame();
        draw_in(&groove_box);
        screen_ink(ink_rainbow());
    }
}

static void announce(unsigned effect, unsigned news, unsigned reason)
{
    hud_announce(news);
    hud_set_status(reason);
    sound_effect(effect);
    flash_announcement(hurried ? FRAMES_OF_ANNOUNCEMENT / 3 : at_speed(FRAMES_OF_ANNOUNCEMENT));
    hud_announce(TEXT_NOTHING);
}

static void lift(unsigned place) FASTCALL
{
    hand_lift(place);
    sound_effect(EFFECT_LIFT);
    pause(FRAMES_AFTER_LIFT);
}

/* Carries the hand to a place, and drops stones there until `stones_kept` are left. */
static void drop(unsigned place, unsigned stones_kept)
{
    unsigned stride = settings[SETTING_SPEED] == SPEED_FAST ? 2 : 1;
    while (place != NOWHERE && hand_move(place, is_hurried() ? WHOLE_GROOVE : stride))
        if (settings[SETTING_SPEED] == SPEED_SLOW)
            wait_frame();
    while (hand_stones != stones_kept) {
        hand_drop(place);
        sound_effect(PIT_OF(place) ? EFFECT_DROP : EFFECT_STORE);
    }
    pause(FRAMES_AFTER_DROP);
}

static unsigned sweep_destination(void)
{
    if (settings[SETTING_ENDING] == KALAH_ENDING_UNCOUNTED)
        return NOWHERE;
    return PLACE(settings[SETTING_ENDING] == KALAH_ENDING_FINISHER ? !event.side : event.side, 0);
}

/* A capture is two events, of which the second is the facing pit's. */
static void capture(unsigned place, unsigned mover)
{
    if (event.side == mover) {
        screen_hold();
        board_light(place, LIGHT_RED);
        if (board_stones[FACING(place)])
            board_light(FACING(place), LIGHT_RED);
        screen_show();
        announce(EFFECT_CAPTURE, TEXT_NEWS_CAPTURE, TEXT_WHY_CAPTURE);
    }
    if (event.stones) {
        board_marks[place] = MARK_CAPTURED;
        lift(place);
        drop(PLACE(mover, 0), 0);
    }
}

void sow(kalah_position *position, unsigned pit)
{
    static unsigned place;
    bool sweeping = false;
    hurried = false;
    board_clear_marks();
    board_marks[PLACE(position->to_move, pit)] = MARK_SOWN;
    kalah_sowing_start(&sowing, position, (int)pit);
    while (kalah_sowing_next(&sowing, &event)) {
        place = PLACE(event.side, event.pit);
        switch (event.kind) {
        case KALAH_EVENT_LIFT:
            lift(place);
            break;
        case KALAH_EVENT_DROP:
            drop(place, (uint8_t)event.stones);
            break;
        case KALAH_EVENT_CAPTURE:
            capture(place, position->to_move);
            break;
        case KALAH_EVENT_SWEEP:
            if (!sweeping)
                announce(EFFECT_SWEEP, TEXT_NEWS_SWEEP,
                         TEXT_WHY_SWEEP_USUAL + settings[SETTING_ENDING]);
            sweeping = true;
            lift(place);
            drop(sweep_destination(), 0);
            break;
        case KALAH_EVENT_EXTRA_TURN:
            announce(EFFECT_AGAIN, TEXT_NEWS_EXTRA_TURN, TEXT_WHY_EXTRA_TURN);
            break;
        default:
            break;
        }
    }
    *position = sowing.position;
    board_show_marks();
}
