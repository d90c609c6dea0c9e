#include "title.h"

#include "clock.h"
#include "keys.h"
#include "page.h"
#include "play.h"
#include "settings.h"
#include "setup.h"
#include "sound.h"

enum { MENU_PLAY, MENU_SETTINGS, MENU_RULES, MENU_KEYS, MENU_TIPS, MENU_ITEMS };

#define MENU_PITCH 12
#define BEEPER_TUNE_STEPS 128
#define FRAMES_TO_ATTRACT (30 * FRAMES_IN_SECOND)

static const box menu_box = {10, 88, 12, ALIGN_CENTRE | BOLD};
static const picture *const logos[] = {PICTURE_LOGO_RU, PICTURE_LOGO_EN};

static uint8_t chosen;
static bool browsing; /* the last screen was a page, so the beeper need not start its tune again */

/* A stone in that column, or nothing. */
static void draw_marker(uint8_t column, bool shown)
{
    draw_box.column = column;
    draw_box.columns = 1;
    if (shown)
        draw_stones(WHOLE_STONE, 0);
    else
        draw_text(TEXT_NOTHING, ink_white);
}

static void draw_item(uint8_t item) FASTCALL
{
    draw_in(&menu_box);
    draw_box.line += (uint8_t)(item * MENU_PITCH);
    draw_text((uint8_t)(TEXT_MENU_PLAY + item), item == chosen ? ink_bar : ink_ice);
    draw_marker((uint8_t)(menu_box.column - 1), item == chosen);
    draw_marker((uint8_t)(menu_box.column + menu_box.columns), item == chosen);
}

static void draw_title(void)
{
    draw_picture(PICTURE_TRAY, 0, 8);
    draw_picture(logos[settings[SETTING_LANGUAGE]], 3, 24);
    for (uint8_t item = 0; item != MENU_ITEMS; item++)
        draw_item(item);
    page_draw_hint(TEXT_HINT_TITLE);
    draw_credit(ALIGN_CENTRE);
}

/* False if the title is left idle. */
static bool choose(void)
{
    static uint16_t last_key;
    static uint8_t key;
    last_key = clock_now();
    page_present(draw_title, browsing ? 0 : BEEPER_TUNE_STEPS);
    while (frames_since(last_key) < FRAMES_TO_ATTRACT) {
        key = keys_next();
        if (key == KEY_ACT)
            return true;
        if (key)
            last_key = clock_now();
        if (key == KEY_UP || key == KEY_DOWN) {
            uint8_t old = chosen;
            chosen = page_next_item(MENU_ITEMS, chosen, key);
            draw_item(old);
            draw_item(chosen);
        } else if (key == KEY_LEFT || key == KEY_RIGHT) {
            setting_change(SETTING_LANGUAGE, 1);
            page_present(draw_title, 0);
        }
        wait_frame();
    }
    return false;
}

void title_screen(void)
{
    sound_tune(TUNE_TITLE);
    if (!choose()) {
        browsing = false;
        play_attract();
        return;
    }
    sound_effect(EFFECT_CHOOSE);
    browsing = chosen != MENU_PLAY;
    if (chosen == MENU_PLAY)
        play_match();
    else if (chosen == MENU_SETTINGS)
        setup_screen();
    else if (chosen == MENU_RULES)
        page_read(TEXT_MENU_RULES, TEXT_PAGE_RULES, TEXT_PAGE_ENDINGS);
    else if (chosen == MENU_KEYS)
        page_read(TEXT_MENU_KEYS, TEXT_PAGE_KEYS, TEXT_PAGE_KEYS);
    else
        page_read(TEXT_MENU_TIPS, TEXT_PAGE_TIPS, TEXT_PAGE_TIPS);
}
