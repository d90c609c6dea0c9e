#include "page.h"

#include "keys.h"
#include "sound.h"

#define PAGE_LINE 36

static const box heading_box = {4, 16, 24, ALIGN_CENTRE | BOLD, ink_gold};
static const box hint_box = {0, 156, 32, ALIGN_CENTRE, ink_quiet};

void page_present(drawing *draw) FASTCALL
{
    display_clear();
    display_use_multicolour();
    draw();
    display_show();
}

void page_present_with_tune(drawing *draw, unsigned steps)
{
    keys_ignore_early_space();
    if (sound_tune_needs_beeper()) {
        display_clear();
        draw();
        sound_play_beeper_tune(steps);
        display_use_multicolour();
        draw();
        display_show();
    } else {
        page_present(draw);
    }
}

void page_draw_heading(unsigned text) FASTCALL
{
    draw_at(AT(0, 8));
    picture_unpack(PACKED_BANNER);
    draw_in(&heading_box);
    draw_text(text);
}

void page_draw_hint(unsigned text) FASTCALL
{
    draw_in(&hint_box);
    draw_text(text);
}

static unsigned shown_page;

static void draw_text_page(void)
{
    page_draw_heading(TEXT_HEADING_RULES + shown_page);
    draw_box.line = PAGE_LINE;
    draw_page(TEXT_PAGE_RULES + shown_page);
    page_draw_hint(TEXT_HINT_PAGE);
}

void page_read(unsigned first, unsigned last)
{
    static unsigned key;
    for (shown_page = first; shown_page <= last;) {
        page_present(draw_text_page);
        while (!(key = keys_next()) || key > KEY_MENU)
            wait_frame();
        sound_effect(EFFECT_CHOOSE);
        if (key == KEY_MENU)
            return;
        if (!(key & (KEY_LEFT | KEY_UP)))
            shown_page++;
        else if (shown_page-- == first)
            return;
    }
}
