#include "page.h"

#include "keys.h"
#include "sound.h"

static const box heading_box = {4, 16, 24, ALIGN_CENTRE | BOLD};
static const box hint_box = {0, 156, 32, ALIGN_CENTRE};

void page_present(drawing *draw, uint8_t steps)
{
    display_clear();
    if (steps)
        keys_ignore_early_space();
    if (steps && sound_tune_needs_beeper()) {
        draw();
        sound_play_beeper_tune(steps);
    }
    display_use_multicolour();
    draw();
    display_show();
}

void page_draw_heading(uint8_t text) FASTCALL
{
    draw_picture(PICTURE_BANNER, 0, 8);
    draw_in(&heading_box);
    draw_text(text, ink_gold);
}

void page_draw_hint(uint8_t text) FASTCALL
{
    draw_in(&hint_box);
    draw_text(text, ink_quiet);
}

static uint8_t shown_heading, shown_page;

static void draw_text_page(void)
{
    page_draw_heading(shown_heading);
    draw_page(shown_page);
    page_draw_hint(TEXT_HINT_PAGE);
}

void page_read(uint8_t heading, uint8_t first, uint8_t last)
{
    uint8_t key = 0;
    shown_heading = heading;
    for (shown_page = first; shown_page <= last && key != KEY_MENU; shown_page++) {
        page_present(draw_text_page, 0);
        do
            key = keys_await();
        while (key != KEY_ACT && key != KEY_MENU);
        sound_effect(EFFECT_CHOOSE);
    }
}

uint8_t page_next_item(uint8_t items, uint8_t item, uint8_t key)
{
    sound_effect(EFFECT_CURSOR);
    if (key == KEY_UP)
        return (uint8_t)((item ? item : items) - 1);
    return ++item == items ? 0 : item;
}
