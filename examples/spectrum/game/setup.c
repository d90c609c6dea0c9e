#include "setup.h"

#include "keys.h"
#include "page.h"
#include "settings.h"
#include "sound.h"

#define ROW_PITCH 12
#define VALUE_COLUMNS 16

static const box name_box = {1, 36, 12, ALIGN_LEFT | BOLD};

static uint8_t chosen;

/* Draws a text `columns` wide, to the right of the last text. */
static void draw_next(uint8_t text, uint8_t columns, const uint8_t *ink)
{
    draw_box.column += draw_box.columns;
    draw_box.columns = columns;
    draw_box.style = ALIGN_CENTRE | BOLD;
    draw_text(text, ink);
}

/* The row after the last setting is "Done". */
static void draw_row(uint8_t row) FASTCALL
{
    static bool is_chosen;
    static const uint8_t *ink;
    is_chosen = row == chosen;
    ink = is_chosen ? ink_bar : ink_ice;
    draw_in(&name_box);
    draw_box.line += (uint8_t)(row * ROW_PITCH);
    draw_text((uint8_t)(TEXT_SETTING_STONES + row), is_chosen ? ink_bar : ink_white);
    draw_next(is_chosen ? TEXT_ARROW_LEFT : TEXT_NOTHING, 1, ink);
    if (row == SETTINGS)
        return;
    draw_next(setting_text(row), VALUE_COLUMNS, ink);
    draw_next(is_chosen ? TEXT_ARROW_RIGHT : TEXT_NOTHING, 1, ink);
}

static void draw_setup(void)
{
    page_draw_heading(TEXT_MENU_SETTINGS);
    for (uint8_t row = 0; row != SETTINGS + 1; row++)
        draw_row(row);
    page_draw_hint(TEXT_HINT_SETTINGS);
}

void setup_screen(void)
{
    static uint8_t key, also_changed;
    chosen = 0;
    page_present(draw_setup, 0);
    while ((key = keys_await()) != KEY_MENU && (key != KEY_ACT || chosen != SETTINGS)) {
        also_changed = SETTING_SOUND;
        if (key == KEY_UP || key == KEY_DOWN) {
            also_changed = chosen;
            chosen = page_next_item(SETTINGS + 1, chosen, key);
        } else if (key <= KEY_ACT && chosen != SETTINGS) {
            setting_change(chosen, key == KEY_LEFT ? -1 : 1);
            sound_effect(EFFECT_CURSOR);
            also_changed = SETTING_FIRST; /* it names the opponent */
            if (chosen == SETTING_LANGUAGE)
                page_present(draw_setup, 0);
        }
        draw_row(chosen);
        draw_row(also_changed);
    }
    sound_effect(EFFECT_CHOOSE);
}
