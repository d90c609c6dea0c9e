#include "title.h"

#include "clock.h"
#include "menu.h"
#include "page.h"
#include "play.h"
#include "settings.h"
#include "setup.h"
#include "sound.h"

enum { MENU_PLAY, MENU_SETTINGS, MENU_RULES, MENU_CONTROLS, MENU_TIPS, MENU_ITEMS };

#define BEEPER_TUNE_STEPS 128
#define FRAMES_TO_ATTRACT (30 * FRAMES_IN_SECOND)

static const menu title_menu = {10, 86, MENU_TEXT_COLUMNS, TEXT_MENU_PLAY, MENU_ITEMS, 0};
static const box credit_box = {8, 0, 16, ALIGN_CENTRE, ink_quiet};

static unsigned chosen;
static bool browsing; /* the last screen was a page, so the beeper need not start its tune again */

static void draw_title(void)
{
    draw_at(AT(0, 8));
    picture_unpack(PACKED_TRAY);
    draw_at(AT(3, 24));
    picture_unpack(PACKED_LOGO);
    if (settings[SETTING_LANGUAGE]) { /* two letters turn КАЛАХ into KALAH */
        draw_box.column = 13;
        picture_unpack(PACKED_LETTER_L);
        draw_box.column = 23;
        picture_unpack(PACKED_LETTER_H);
    }
    menu_draw(&title_menu);
    page_draw_help(TEXT_HELP_TITLE);
    draw_credit(&credit_box);
}

/* False if the title is left idle. */
static bool choose(void)
{
    static uint16_t last_key;
    static unsigned key;
    last_key = clock_now();
    menu_chosen = chosen;
    if (browsing)
        page_present(draw_title);
    else
        page_present_with_tune(draw_title, BEEPER_TUNE_STEPS);
    while (frames_since(last_key) < FRAMES_TO_ATTRACT) {
        key = menu_next_key();
        chosen = menu_chosen;
        if (key == KEY_ACT)
            return true;
        if (key)
            last_key = clock_now();
        if (key & (KEY_LEFT | KEY_RIGHT)) {
            setting_change(SETTING_LANGUAGE, 1);
            page_present(draw_title);
        }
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
    browsing = chosen != MENU_PLAY;
    if (chosen == MENU_PLAY)
        play_match();
    else if (chosen == MENU_SETTINGS)
        setup_settings();
    else if (chosen == MENU_RULES)
        page_read(PAGE_FIRST_OF_RULES, PAGE_LAST_OF_RULES);
    else if (chosen == MENU_CONTROLS)
        setup_controls();
    else
        page_read(PAGE_TIPS, PAGE_TIPS);
}
