#include "keys.h"

#include "clock.h"
#include "settings.h"

#define ACROSS (KEY_LEFT | KEY_RIGHT)
#define UP_AND_DOWN (KEY_UP | KEY_DOWN)
#define FRAMES_TO_FIRST_REPEAT 20
#define FRAMES_BETWEEN_REPEATS 7
#define FRAMES_OF_GUARD 25
#define FRAMES_OF_BREAK 16 /* the pause that sets a deliberate press apart from rapid ones */
#define QUEUE_SIZE 8

static uint8_t queue[QUEUE_SIZE];
static volatile uint8_t added;
static uint8_t taken;
static uint8_t held, frames_to_repeat;
static bool guarded;
static uint16_t guard_time;

static void add(unsigned key) FASTCALL
{
    if (key && (uint8_t)(added - taken) != QUEUE_SIZE) {
        queue[added & (QUEUE_SIZE - 1)] = (uint8_t)key;
        added++;
    }
}

void keys_queue_presses(void)
{
    static uint8_t pressed;
    if (!keys_down) {
        held = 0;
        return;
    }
    if (!(held & KEY_COMMANDS))
        add(keys_down & KEY_COMMANDS);
    pressed = (uint8_t)(keys_down & ~held & ~KEY_COMMANDS);
    held = keys_down;
    if (pressed) {
        frames_to_repeat = FRAMES_TO_FIRST_REPEAT;
    } else if (frames_to_repeat) {
        frames_to_repeat--;
    } else if (added == taken) { /* repeats must not pile up and run on after the key is let go */
        frames_to_repeat = FRAMES_BETWEEN_REPEATS;
        pressed = held & (ACROSS | UP_AND_DOWN);
    }
    if (!pressed)
        return;
    add(pressed & KEY_RIGHT);
    add(pressed & KEY_LEFT);
    if (!(held & ACROSS)) { /* a joystick's diagonal counts as left or right */
        add(pressed & KEY_DOWN);
        add(pressed & KEY_UP);
    }
    add(pressed & KEY_ACT);
}

void keys_delay_repeat(void)
{
    frames_to_repeat = UINT8_MAX;
}

void keys_ignore_early_space(void)
{
    guarded = true;
    guard_time = clock_now();
}

static unsigned first_key(void)
{
    return queue[taken & (QUEUE_SIZE - 1)];
}

bool keys_waiting(void)
{
    for (; added != taken; taken++) {
        if (!guarded || first_key() != KEY_ACT || frames_since(guard_time) >= FRAMES_OF_GUARD) {
            guarded = false;
            return true;
        }
        if (frames_since(guard_time) > FRAMES_OF_GUARD - FRAMES_OF_BREAK)
            guard_time = (uint16_t)(clock_now() - (FRAMES_OF_GUARD - FRAMES_OF_BREAK));
    }
    return false;
}

unsigned keys_next(void)
{
    if (!keys_waiting())
        return 0;
    unsigned key = first_key();
    taken++;
    if (key == KEY_SOUND)
        setting_change(SETTING_SOUND, 1);
    return key;
}

void keys_forget(void)
{
    taken = added;
}
