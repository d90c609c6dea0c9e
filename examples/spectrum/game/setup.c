#include "setup.h"

#include "controls.h"
#include "menu.h"
#include "page.h"
#include "settings.h"
#include "sound.h"

#define VALUE_COLUMNS 16
#define KEYS_TEXT_LINE 80

/* The settings' rows are the settings themselves, up to the joystick, and then "Done". */
enum { ROW_SETTINGS_DONE = SETTING_JOYSTICK };
enum { ROW_JOYSTICK, ROW_KEYS, ROW_CONTROLS_DONE };

/* Arrows show that left and right change a value. */
static void draw_value(unsigned text, bool has_arrows)
{
    draw_box.columns = 1;
    draw_text(has_arrows ? TEXT_ARROW_LEFT : TEXT_NOTHING);
    draw_box.column += 1 + VALUE_COLUMNS;
    draw_text(has_arrows ? TEXT_ARROW_RIGHT : TEXT_NOTHING);
    draw_box.column -= VALUE_COLUMNS;
    draw_box.columns = VALUE_COLUMNS;
    draw_text(text);
}

static void draw_setting(unsigned row)
{
    if (row == ROW_SETTINGS_DONE)
        draw_value(TEXT_NOTHING, false);
    else
        draw_value(setting_text(row), row == menu_chosen);
}

static void draw_control(unsigned row)
{
    if (row == ROW_JOYSTICK)
        draw_value(setting_text(SETTING_JOYSTICK), row == menu_chosen);
    else
        draw_value(row == ROW_KEYS ? TEXT_ALL_KEYS : TEXT_NOTHING, false);
}

static const menu settings_menu = {1,           36, 30, TEXT_SETTING_STONES, ROW_SETTINGS_DONE + 1,
                                   draw_setting};
static const menu controls_menu = {
    1, 36, 30, TEXT_CONTROL_JOYSTICK, ROW_CONTROLS_DONE + 1, draw_control};

static void draw_settings(void)
{
    page_draw_heading(TEXT_MENU_SETTINGS);
    menu_draw(&settings_menu);
    page_draw_help(TEXT_HELP_SETTINGS);
}

static void draw_controls(void)
{
    page_draw_heading(TEXT_MENU_CONTROLS);
    menu_draw(&controls_menu);
    draw_box.line = KEYS_TEXT_LINE;
    draw_page(TEXT_PAGE_KEYS);
    page_draw_help(TEXT_HELP_SETTINGS);
}

static unsigned key;

/* Waits for a key other than up and down. False if the player leaves. */
static bool await_key(unsigned done_row) FASTCALL
{
    do {
        key = menu_next_key();
        if (key == KEY_MENU || (key == KEY_ACT && menu_chosen == done_row))
            return false;
    } while (key != KEY_SOUND &&
             (!(key & (KEY_LEFT | KEY_RIGHT | KEY_ACT)) || menu_chosen == done_row));
    return true;
}

static void change(unsigned setting) FASTCALL
{
    setting_change(setting, key == KEY_LEFT ? -1 : 1);
    sound_effect(EFFECT_CURSOR);
    menu_redraw_row(menu_chosen);
}

void setup_settings(void)
{
    menu_chosen = 0;
    page_present(draw_settings);
    while (await_key(ROW_SETTINGS_DONE)) {
        if (key == KEY_SOUND) {
            menu_redraw_row(SETTING_SOUND);
            continue;
        }
        change(menu_chosen);
        if (menu_chosen == SETTING_OPPONENT)
            menu_redraw_row(SETTING_FIRST); /* it names the opponent */
        if (menu_chosen == SETTING_LANGUAGE)
            page_present(draw_settings);
    }
}

/* The new joystick takes over only on leaving, so that the old one can step through the list. */
void setup_controls(void)
{
    menu_chosen = 0;
    page_present(draw_controls);
    while (await_key(ROW_CONTROLS_DONE)) {
        if (key == KEY_SOUND)
            continue;
        if (menu_chosen == ROW_JOYSTICK) {
            change(SETTING_JOYSTICK);
        } else if (key == KEY_ACT) {
            controls_redefine(ROW_KEYS);
            page_present(draw_controls);
        }
    }
    controls_change_joystick();
}
