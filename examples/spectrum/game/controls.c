#include "controls.h"

#include "clock.h"
#include "keys.h"
#include "menu.h"
#include "page.h"
#include "settings.h"
#include "sound.h"

/* The keyboard's numbers for some keys: see machine.h. */
enum {
    NO_KEY = 0,
    ON_A = 5,
    ON_S = 6,
    ON_Q = 10,
    ON_1 = 15,
    ON_2,
    ON_3,
    ON_4,
    ON_5,
    ON_0,
    ON_9,
    ON_8,
    ON_7,
    ON_6,
    ON_P,
    ON_O,
    ON_U = 28,
    ON_ENTER = 30,
    ON_H = 34,
    ON_SPACE,
    ON_SYMBOL_SHIFT,
    ON_M
};

/* In the order of {0} to {8} in assets/text.txt. A joystick has the first five. */
#define ACTIONS 9
#define JOYSTICK_ACTIONS 5
static const uint8_t actions[ACTIONS] = {KEY_UP,   KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_ACT,
                                         KEY_MENU, KEY_UNDO, KEY_HINT, KEY_SOUND};
static const uint8_t joystick_keys[JOYSTICK_KEMPSTON * JOYSTICK_ACTIONS] = {
    ON_9, ON_8, ON_6, ON_7, ON_0,  /* Sinclair 1 */
    ON_4, ON_3, ON_1, ON_2, ON_5,  /* Sinclair 2 */
    ON_7, ON_6, ON_5, ON_8, ON_0}; /* Cursor, and with Caps Shift the cursor keys */

/* A phone's few keys on the screen may not be enough to finish, so waiting cancels. */
#define FRAMES_TO_CANCEL (10 * FRAMES_IN_SECOND)

static const box prompt_box = {4, 144, 24, ALIGN_CENTRE | BOLD, ink_gold};

typedef struct key_set {
    uint8_t key[ACTIONS];
} key_set;

static key_set chosen = {{ON_Q, ON_A, ON_O, ON_P, ON_SPACE, ON_M, ON_U, ON_H, ON_S}};
static unsigned joystick; /* the one in force, while the setting may be another */
static unsigned i;

/* Gives the first `count` actions to these keys, in one half of keyboard_actions. */
static void assign(uint8_t *half, const uint8_t *keys, unsigned count)
{
    for (i = 0; i != count; i++)
        half[keys[i]] = actions[i];
}

static void name_keys(void)
{
    for (i = 0; i != ACTIONS; i++)
        strip_keys[i] = KEYBOARD_CODES[chosen.key[i]];
}

/* A chosen key overrides the joystick's digit. Space, Enter and the cursor keys always work. */
static void map_keyboard(void)
{
    uint8_t *shifted = keyboard_actions + KEYBOARD_KEYS;
    for (i = 0; i != KEYBOARD_KEYS; i++)
        keyboard_actions[i] = i == ON_SPACE || i == ON_ENTER ? KEY_ACT : 0;
    if (joystick != JOYSTICK_KEMPSTON)
        assign(keyboard_actions, joystick_keys + joystick * JOYSTICK_ACTIONS, JOYSTICK_ACTIONS);
    assign(keyboard_actions, chosen.key, ACTIONS);
    for (i = 0; i != KEYBOARD_KEYS; i++)
        shifted[i] = keyboard_actions[i];
    assign(shifted, joystick_keys + JOYSTICK_CURSOR * JOYSTICK_ACTIONS, JOYSTICK_ACTIONS - 1);
    name_keys();
}

void controls_start(void)
{
    kempston_find();
    if (kempston_mask)
        joystick = settings[SETTING_JOYSTICK] = JOYSTICK_KEMPSTON;
    map_keyboard();
}

/* A key that is down while its meaning changes would count as a new press. */
static void await_release(void)
{
    while (keyboard_key || keyboard_shifted)
        wait_frame();
}

void controls_change_joystick(void)
{
    joystick = settings[SETTING_JOYSTICK];
    await_release();
    map_keyboard();
}

static bool is_free(unsigned key, unsigned action)
{
    for (i = 0; i != action; i++)
        if (chosen.key[i] == key)
            return false;
    return key != ON_SYMBOL_SHIFT && (key != ON_SPACE || actions[action] == KEY_ACT);
}

/* NO_KEY if the player cancels. */
static unsigned await_key_for(unsigned action) FASTCALL
{
    static unsigned key, frames;
    for (frames = 0; frames != FRAMES_TO_CANCEL; frames++) {
        wait_frame();
        key = keyboard_key;
        if (keyboard_shifted)
            break;
        if (key == NO_KEY)
            continue;
        if (key == ON_ENTER)
            key = ON_SPACE;
        if (is_free(key, action))
            return key;
        sound_effect(EFFECT_REFUSE);
        page_draw_help(TEXT_HELP_TAKEN);
        await_release();
        frames = 0;
    }
    return NO_KEY;
}

void controls_redefine(unsigned row) FASTCALL
{
    static key_set old;
    static unsigned action;
    old = chosen;
    for (i = 0; i != ACTIONS; i++)
        chosen.key[i] = NO_KEY;
    for (action = 0; action != ACTIONS; action++) {
        name_keys();
        menu_redraw_row(row);
        page_draw_help(TEXT_HELP_CANCEL);
        await_release();
        draw_in(&prompt_box);
        draw_text(TEXT_ASK_UP + action);
        chosen.key[action] = (uint8_t)await_key_for(action);
        if (chosen.key[action] == NO_KEY) {
            chosen = old;
            break;
        }
        sound_effect(EFFECT_CURSOR);
    }
    await_release();
    map_keyboard();
    keys_forget();
}
