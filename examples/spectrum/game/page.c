#include "page.h"

#include "keys.h"
#include "sound.h"

#define PAGE_LINE 36

static const box heading_box = {4, 16, 24, ALIGN_CENTRE | BOLD, ink_gold};
static const box help_box = {0, 156, 32, ALIGN_CENTRE, ink_quiet};

static void draw_in_multicolour(drawing *draw) FASTCALL
{
    display_use_multicolour();
    draw();
    display_show();
}

/* Drawing takes longer than Space is ignored for, so that time starts after it. */
void page_present(drawing *draw) FASTCALL
{
    display_clear();
    draw_in_multicolour(draw);
    keys_ignore_early_space();
}

void page_present_with_tune(drawing *draw, unsigned steps)
{
    if (!sound_tune_needs_beeper()) {
        page_present(draw);
        return;
    }
    display_clear();
    draw();
    keys_ignore_early_space();
    sound_play_beeper_tune(steps);
    draw_in_multicolour(draw);
}

void page_draw_heading(unsigned text) FASTCALL
{
    draw_at(AT(0, 8));
    picture_unpack(PACKED_BANNER);
    draw_in(&heading_box);
    draw_text(text);
}

void page_draw_help(unsigned text) FASTCALL
{
    draw_in(&help_box);
    draw_text(text);
}

static unsigned shown_page;

static void draw_text_page(void)
{
    page_draw_heading(TEXT_HEADING_RULES + shown_page);
    draw_box.line = PAGE_LINE;
    draw_page(TEXT_PAGE_RULES + shown_page);
    page_draw_help(shown_page == PAGE_TIPS ? TEXT_HELP_LEAVE : TEXT_HELP_PAGE);
}

void page_read(unsigned first, unsigned last)
{
    static unsigned key;
    for (shown_page = first;;) {
        page_present(draw_text_page);
        while (!(key = keys_next()) || key > KEY_MENU || (key < KEY_ACT && first == last))
            wait_frame();
        sound_effect(EFFECT_CHOOSE);
        if (key == KEY_MENU || (key == KEY_ACT && shown_page == last))
            return;
        if (key & (KEY_LEFT | KEY_UP))
            shown_page = shown_page == first ? last : shown_page - 1;
        else
            shown_page = shown_page == last ? first : shown_page + 1;
    }
}
