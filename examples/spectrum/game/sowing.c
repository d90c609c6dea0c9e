#include "sowing.h"

#include <kalah/events.h>

#include "clock.h"
#include "sound.h"
#include "table.h"

#define FRAMES_AFTER_LIFT 10
#define FRAMES_AFTER_DROP 6
#define FRAMES_OF_NEWS 60

static kalah_sowing sowing;
static kalah_event event;
static bool hurried;

static void pause(uint8_t frames)
{
    for (; frames && !hurried; frames--) {
        wait_frame();
        hurried = table_listen(false);
    }
}

void linger(uint8_t frames)
{
    uint16_t start = clock_frames;
    while ((uint16_t)(clock_frames - start) < frames && !table_listen(false)) {
        wait_frame();
        draw_in(&groove_box);
        draw_ink(ink_rainbow());
    }
}

static void announce(const uint8_t *effect, uint8_t news, uint8_t reason)
{
    table_announce(news);
    table_say(reason);
    sound_effect(effect);
    linger(hurried ? FRAMES_OF_NEWS / 3 : FRAMES_OF_NEWS);
}

static void carry_to(uint8_t side, uint8_t pit)
{
    while (!hurried && hand_step(side, pit))
        pause(1);
}

static void lift(void)
{
    sound_effect(EFFECT_LIFT);
    board_update(&sowing.position, event.side, event.pit);
    hand_take(event.side, event.pit, event.stones);
    pause(FRAMES_AFTER_LIFT);
}

static void drop(uint8_t side, uint8_t pit, uint8_t stones_kept)
{
    carry_to(side, pit);
    wait_frame();
    if (pit)
        sound_effect(EFFECT_DROP);
    else
        sound_effect(EFFECT_STORE);
    board_update(&sowing.position, side, pit);
    hand_hold(stones_kept);
    pause(FRAMES_AFTER_DROP);
}

/* The two pits of a capture come as two events: a copy of the sowing tells the second early. */
static void announce_capture(void)
{
    static kalah_sowing ahead;
    static kalah_event opposite;
    ahead = sowing;
    kalah_sowing_next(&ahead, &opposite);
    board_toggle_light(event.side, event.pit);
    board_toggle_light(opposite.side, opposite.pit);
    announce(EFFECT_CAPTURE, TEXT_NEWS_CAPTURE, TEXT_WHY_CAPTURE);
}

void sow(kalah_position *position, uint8_t pit)
{
    uint8_t previous = KALAH_EVENT_LIFT;
    hurried = false;
    kalah_sowing_start(&sowing, position, pit);
    while (kalah_sowing_next(&sowing, &event)) {
        switch (event.kind) {
        case KALAH_EVENT_LIFT:
            lift();
            break;
        case KALAH_EVENT_DROP:
            drop(event.side, event.pit, event.stones);
            break;
        case KALAH_EVENT_CAPTURE:
            if (previous != KALAH_EVENT_CAPTURE)
                announce_capture();
            lift();
            drop(position->to_move, 0, 0);
            break;
        case KALAH_EVENT_SWEEP:
            if (previous != KALAH_EVENT_SWEEP)
                announce(EFFECT_SWEEP, TEXT_NEWS_SWEEP, TEXT_WHY_SWEEP);
            lift();
            drop(event.side, 0, 0);
            break;
        case KALAH_EVENT_EXTRA_TURN:
            announce(EFFECT_AGAIN, TEXT_NEWS_EXTRA_TURN, TEXT_WHY_EXTRA_TURN);
            break;
        default:
            break;
        }
        previous = event.kind;
    }
    *position = sowing.position;
}
