#include "hud.h"

#include "clock.h"
#include "keys.h"
#include "settings.h"
#include "sound.h"

#define FRAMES_OF_NOTICE 80

static const box name_box[2] = {{24, 144, 8, ALIGN_RIGHT | BOLD, ink_white},
                                {0, 0, 9, ALIGN_LEFT | BOLD, ink_white}};
static const box level_box = {9, 0, 7, ALIGN_LEFT, ink_quiet};
static const box credit_box = {16, 0, 16, ALIGN_RIGHT, ink_quiet};
static const box help_box = {0, 144, 24, ALIGN_LEFT, ink_quiet};
static const box status_box = {0, 156, 32, ALIGN_CENTRE | BOLD, ink_white};

unsigned hud_request;
bool hud_is_attract;

static unsigned status;
static bool notice_shown;
static uint16_t notice_time;

void hud_draw(const kalah_position *position) FASTCALL
{
    display_clear();
    display_use_multicolour();
    board_draw(position);
    draw_in(name_box + KALAH_SOUTH);
    draw_text(text_for_opponent(TEXT_NAME_YOU));
    draw_in(name_box + KALAH_NORTH);
    draw_text(text_for_opponent(TEXT_NAME_COMPUTER));
    if (!is_human(KALAH_NORTH)) {
        draw_in(&level_box);
        draw_text(setting_text(SETTING_LEVEL));
    }
    draw_credit(&credit_box);
    draw_in(&help_box);
    draw_text(hud_is_attract          ? TEXT_HELP_ATTRACT
              : is_human(KALAH_SOUTH) ? TEXT_HELP_GAME
                                      : TEXT_HELP_DEMO);
    hud_request = 0;
    display_show();
}

void hud_show_turn(unsigned mover) FASTCALL
{
    screen_hold();
    draw_in(name_box + KALAH_SOUTH);
    screen_ink(mover == KALAH_SOUTH ? ink_gold : ink_quiet);
    draw_in(name_box + KALAH_NORTH);
    screen_ink(mover == KALAH_NORTH ? ink_gold : ink_quiet);
    screen_show();
}

void hud_set_status(unsigned text) FASTCALL
{
    status = text;
    notice_shown = false;
    draw_in(&status_box);
    draw_text(text);
}

void hud_notice(unsigned text, const uint8_t *ink)
{
    draw_in(&status_box);
    draw_box.ink = ink;
    draw_text(text);
    notice_shown = true;
    notice_time = clock_now();
}

void hud_refuse(unsigned reason) FASTCALL
{
    hud_notice(reason, ink_alarm);
    sound_effect(EFFECT_REFUSE);
}

void hud_announce(unsigned text) FASTCALL
{
    draw_in(&groove_box);
    screen_hold();
    draw_text(text);
    screen_show();
}

/* Down from the bottom row is a joystick's way to the menu, unless it turns into a diagonal. */
static void ask_for_menu(void)
{
    wait_frame();
    wait_frame();
    if (!(keys_down & (KEY_LEFT | KEY_RIGHT)))
        hud_request = KEY_MENU;
}

/* North's pits are numbered from the right. */
static void move_cursor(unsigned key) FASTCALL
{
    static unsigned place, north;
    place = cursor;
    north = SIDE_OF(place);
    if (key == (north ? KEY_DOWN : KEY_UP))
        place = FACING(place);
    else if (key == KEY_DOWN)
        ask_for_menu();
    else if (key != KEY_UP)
        place = (key == KEY_LEFT) == north ? place + 1 : place - 1;
    if (place != cursor && PIT_OF(place) - 1 < PITS) {
        board_place_cursor(place, cursor_style);
        sound_effect(EFFECT_CURSOR);
    }
}

bool hud_poll_keys(void)
{
    static unsigned key;
    if (notice_shown && frames_since(notice_time) > FRAMES_OF_NOTICE)
        hud_set_status(status);
    key = keys_next();
    if (!key)
        return false;
    if (key == KEY_DOWN)
        keys_delay_repeat();
    if (key == KEY_SOUND)
        hud_notice(setting_text(SETTING_SOUND), ink_ice);
    else if (key > KEY_ACT)
        hud_request = key;
    else if (hud_is_attract || (key == KEY_DOWN && !cursor_style))
        hud_request = KEY_MENU;
    else if (key != KEY_ACT && cursor_style)
        move_cursor(key);
    return key == KEY_ACT && !hud_request;
}
