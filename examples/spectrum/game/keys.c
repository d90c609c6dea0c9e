#include "keys.h"

#include "settings.h"

#define REPEATING_KEYS (KEY_UP | KEY_DOWN | KEY_LEFT | KEY_RIGHT)
#define FRAMES_TO_FIRST_REPEAT 20
#define FRAMES_BETWEEN_REPEATS 7
#define QUEUE_SIZE 8

static uint8_t queue[QUEUE_SIZE];
static volatile uint8_t added;
static uint8_t taken;
static uint8_t held, frames_to_repeat;

void keys_watch(uint8_t frames_passed) FASTCALL
{
    static uint8_t pressed;
    keys_read();
    pressed = (uint8_t)(keys_down & ~held);
    held = keys_down;
    if (!held)
        return;
    if (pressed) {
        frames_to_repeat = FRAMES_TO_FIRST_REPEAT;
    } else if (frames_to_repeat > frames_passed) {
        frames_to_repeat -= frames_passed;
    } else if (added == taken) { /* repeats must not pile up and run on after the key is let go */
        frames_to_repeat = FRAMES_BETWEEN_REPEATS;
        pressed = held & REPEATING_KEYS;
    }
    for (uint8_t key = 1; pressed; key += key) {
        if (pressed & key && (uint8_t)(added - taken) != QUEUE_SIZE) {
            queue[added & (QUEUE_SIZE - 1)] = key;
            added++;
        }
        pressed &= (uint8_t)~key;
    }
}

bool keys_waiting(void)
{
    return added != taken;
}

uint8_t keys_next(void)
{
    if (added == taken)
        return 0;
    uint8_t key = queue[taken & (QUEUE_SIZE - 1)];
    taken++;
    if (key == KEY_SOUND)
        setting_change(SETTING_SOUND, 1);
    return key;
}
