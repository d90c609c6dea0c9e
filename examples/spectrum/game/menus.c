/* Every screen but the board. */
#include "menus.h"

#include "draw.h"
#include "keys.h"
#include "play.h"
#include "settings.h"
#include "sound.h"

enum { MENU_PLAY, MENU_SETTINGS, MENU_RULES, MENU_KEYS, MENU_TIPS, MENU_ITEMS };

#define MENU_PITCH 12
#define SETTINGS_PITCH 14
#define PAGE_LINE 42

static const box credit_box = {0, 0, 32, ALIGN_CENTRE};
static const box heading_box = {4, 20, 24, ALIGN_CENTRE | BOLD};
static const box hint_box = {0, 158, 32, ALIGN_CENTRE};
static const box menu_box = {10, 96, 12, ALIGN_CENTRE | BOLD};
static const box setting_box = {3, 44, 12, ALIGN_LEFT | BOLD};
static const box value_box = {16, 44, 14, ALIGN_CENTRE | BOLD};

static const uint8_t *const logos[] = {PICTURE_LOGO_RU, PICTURE_LOGO_EN};

static uint8_t wait_for_key(void)
{
    while (!keys_waiting())
        wait_frame();
    return keys_next();
}

/* The item that `key` leads to, round and round. */
static uint8_t move_among(uint8_t items, uint8_t item, uint8_t key)
{
    sound_effect(EFFECT_CURSOR);
    if (key == KEY_UP)
        return (uint8_t)((item ? item : items) - 1);
    return ++item == items ? 0 : item;
}

/* A stone in that column of the line last drawn, or nothing. */
static void draw_marker(uint8_t column, bool shown)
{
    here.column = pen_column = column;
    here.columns = 1;
    if (shown)
        draw_stones(1, 0);
    else
        draw_text(TEXT_NOTHING, ink_white);
}

static void draw_hint(uint8_t hint)
{
    draw_in(&hint_box);
    draw_text(hint, ink_quiet);
}

static void begin_page(uint8_t heading, uint8_t hint)
{
    display_clear(true);
    draw_picture(PICTURE_BANNER, 0, 8);
    draw_in(&heading_box);
    draw_text(heading, ink_gold);
    draw_hint(hint);
}

/* False if the reader asks for the menu. */
static bool show_page(uint8_t heading, uint8_t page)
{
    uint8_t key;
    begin_page(heading, TEXT_HINT_PAGE);
    draw_page(page, PAGE_LINE);
    display_show();
    do
        key = wait_for_key();
    while (key != KEY_ACT && key != KEY_MENU);
    sound_effect(EFFECT_CHOOSE);
    return key == KEY_ACT;
}

/* The row after the last setting is "Done". */
static void draw_setting(uint8_t row, bool chosen)
{
    draw_in(&setting_box);
    here.line += (uint8_t)(row * SETTINGS_PITCH);
    draw_text((uint8_t)(TEXT_SETTING_STONES + row), chosen ? ink_gold : ink_white);
    draw_marker((uint8_t)(setting_box.column - 2), chosen);
    if (row == SETTINGS)
        return;

    here.column = (uint8_t)(value_box.column - 1);
    draw_text(chosen ? TEXT_ARROW_LEFT : TEXT_NOTHING, ink_gold);
    here.column = (uint8_t)(value_box.column + value_box.columns);
    draw_text(chosen ? TEXT_ARROW_RIGHT : TEXT_NOTHING, ink_gold);
    draw_in(&value_box);
    here.line += (uint8_t)(row * SETTINGS_PITCH);
    draw_text(setting_text(row), chosen ? ink_gold : ink_ice);
}

static void draw_settings(uint8_t chosen)
{
    begin_page(TEXT_MENU_SETTINGS, TEXT_HINT_SETTINGS);
    for (uint8_t row = 0; row != SETTINGS + 1; row++)
        draw_setting(row, row == chosen);
    display_show();
}

static void settings_screen(void)
{
    uint8_t row = 0;
    draw_settings(row);
    for (;;) {
        uint8_t key = wait_for_key();
        if (key == KEY_MENU || (key == KEY_ACT && row == SETTINGS))
            break;
        if (key == KEY_SOUND) {
            draw_setting(SETTING_SOUND, false);
        } else if (key == KEY_UP || key == KEY_DOWN) {
            draw_setting(row, false);
            row = move_among(SETTINGS + 1, row, key);
        } else if (row != SETTINGS) {
            setting_change(row, key == KEY_LEFT ? -1 : 1);
            sound_effect(EFFECT_DROP);
            if (row == SETTING_LANGUAGE)
                draw_settings(row);
        }
        draw_setting(row, true);
    }
    sound_effect(EFFECT_CHOOSE);
}

static void draw_item(uint8_t item, bool chosen)
{
    draw_in(&menu_box);
    here.line += (uint8_t)(item * MENU_PITCH);
    draw_text((uint8_t)(TEXT_MENU_PLAY + item), chosen ? ink_gold : ink_ice);
    draw_marker((uint8_t)(menu_box.column - 1), chosen);
    draw_marker((uint8_t)(menu_box.column + menu_box.columns), chosen);
}

static void draw_title(uint8_t chosen)
{
    display_clear(sound_has_ay);
    draw_picture(PICTURE_TRAY, 0, 8);
    draw_picture(logos[settings[SETTING_LANGUAGE]], 3, 24);
    for (uint8_t item = 0; item != MENU_ITEMS; item++)
        draw_item(item, item == chosen);
    draw_hint(TEXT_HINT_TITLE);
    if (display_has_engine) {
        draw_in(&credit_box);
        draw_text(TEXT_CREDIT, ink_quiet);
    }
    display_show();
}

void title_screen(void)
{
    static uint8_t item;
    sound_tune(TUNE_TITLE);
    draw_title(item);
    for (uint8_t key = 0; key != KEY_ACT;) {
        if (key == KEY_UP || key == KEY_DOWN) {
            draw_item(item, false);
            item = move_among(MENU_ITEMS, item, key);
            draw_item(item, true);
        }
        wait_frame();
        sound_sing();
        key = keys_next();
    }
    sound_effect(EFFECT_CHOOSE);

    if (item == MENU_PLAY)
        play_games();
    else if (item == MENU_SETTINGS)
        settings_screen();
    else if (item == MENU_KEYS)
        show_page(TEXT_MENU_KEYS, TEXT_PAGE_KEYS);
    else if (item == MENU_TIPS)
        show_page(TEXT_MENU_TIPS, TEXT_PAGE_TIPS);
    else if (show_page(TEXT_MENU_RULES, TEXT_PAGE_RULES))
        show_page(TEXT_MENU_RULES, TEXT_PAGE_MORE_RULES);
}
