#include "hud.h"

#include "clock.h"
#include "keys.h"
#include "settings.h"
#include "sound.h"

#define FRAMES_OF_NOTICE 80

static const box name_box[2] = {{24, 144, 8, ALIGN_RIGHT | BOLD}, {0, 0, 9, ALIGN_LEFT | BOLD}};
static const box level_box = {9, 0, 7, ALIGN_LEFT};
static const box hint_box = {0, 144, 24, ALIGN_LEFT};
static const box status_box = {0, 156, 32, ALIGN_CENTRE | BOLD};

uint8_t hud_request;
bool hud_is_attract;

static uint8_t status;
static bool notice_shown;
static uint16_t notice_time;

void hud_draw(const kalah_position *position) FASTCALL
{
    display_clear();
    display_use_multicolour();
    board_draw(position);
    for (uint8_t side = 0; side != 2; side++) {
        draw_in(name_box + side);
        draw_text(text_for_opponent((uint8_t)(TEXT_NAME_YOU + side)), ink_white);
    }
    if (!is_human(KALAH_NORTH)) {
        draw_in(&level_box);
        draw_text(setting_text(SETTING_LEVEL), ink_quiet);
    }
    draw_credit(ALIGN_RIGHT);
    draw_in(&hint_box);
    draw_text(hud_is_attract          ? TEXT_HINT_ATTRACT
              : is_human(KALAH_SOUTH) ? TEXT_HINT_GAME
                                      : TEXT_HINT_DEMO,
              ink_quiet);
    hud_request = 0;
    display_show();
}

void hud_show_turn(uint8_t mover) FASTCALL
{
    screen_hold();
    for (uint8_t side = 0; side != 2; side++) {
        draw_in(name_box + side);
        screen_ink(side == mover ? ink_gold : ink_quiet);
    }
    screen_show();
}

void hud_set_status(uint8_t text) FASTCALL
{
    status = text;
    notice_shown = false;
    draw_in(&status_box);
    draw_text(text, ink_white);
}

void hud_notice(uint8_t text, const uint8_t *ink)
{
    draw_in(&status_box);
    draw_text(text, ink);
    notice_shown = true;
    notice_time = clock_now();
}

void hud_refuse(uint8_t reason) FASTCALL
{
    hud_notice(reason, ink_alarm);
    sound_effect(EFFECT_REFUSE);
}

void hud_announce(uint8_t text) FASTCALL
{
    draw_in(&groove_box);
    screen_hold();
    draw_text(text, ink_gold);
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
static void move_cursor(uint8_t key) FASTCALL
{
    static uint8_t place, north;
    place = cursor;
    north = SIDE_OF(place);
    if (key == KEY_DOWN)
        keys_delay_repeat();
    if (key == (north ? KEY_DOWN : KEY_UP))
        place = FACING(place);
    else if (key == KEY_DOWN)
        ask_for_menu();
    else if (key != KEY_UP)
        place = (uint8_t)((key == KEY_LEFT) == north ? place + 1 : place - 1);
    if (place != cursor && (uint8_t)(PIT_OF(place) - 1) < PITS) {
        board_place_cursor(place, cursor_style);
        sound_effect(EFFECT_CURSOR);
    }
}

bool hud_poll_keys(void)
{
    static uint8_t key;
    if (notice_shown && frames_since(notice_time) > FRAMES_OF_NOTICE)
        hud_set_status(status);
    key = keys_next();
    if (!key)
        return false;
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
