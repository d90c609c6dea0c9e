#include "table.h"

#include "clock.h"
#include "keys.h"
#include "settings.h"
#include "sound.h"

#define FRAMES_OF_NOTICE 80
#define CHOICE_COLUMNS 12

static const box name_box[2] = {{22, 144, 10, ALIGN_RIGHT | BOLD}, {0, 0, 9, ALIGN_LEFT | BOLD}};
static const box level_box = {9, 0, 7, ALIGN_LEFT};
static const box credit_box = {16, 0, 16, ALIGN_RIGHT};
static const box hint_box = {0, 144, 16, ALIGN_LEFT};
static const box status_box = {0, 156, 32, ALIGN_CENTRE | BOLD};

bool table_pause_asked;

static uint8_t status;
static bool notice_shown;
static uint16_t notice_time;

bool table_is_human(uint8_t side)
{
    return settings[SETTING_OPPONENT] == OPPONENT_HUMAN ||
           (settings[SETTING_OPPONENT] == OPPONENT_COMPUTER && side == KALAH_SOUTH);
}

void table_draw(const kalah_position *position)
{
    uint8_t names = TEXT_NAME_SOUTH;
    display_clear(true);
    cursor_side = KALAH_SOUTH;
    cursor_pit = settings[SETTING_OPPONENT] != OPPONENT_ITSELF;
    board_draw(position);
    if (settings[SETTING_OPPONENT] == OPPONENT_COMPUTER)
        names = TEXT_NAME_YOU;
    for (uint8_t side = 0; side != 2; side++) {
        draw_in(name_box + side);
        draw_text((uint8_t)(names + side), ink_white);
    }
    if (settings[SETTING_OPPONENT] != OPPONENT_HUMAN) {
        draw_in(&level_box);
        draw_text(setting_text(SETTING_LEVEL), ink_quiet);
    }
    if (display_has_engine) {
        draw_in(&credit_box);
        draw_text(TEXT_CREDIT, ink_quiet);
    }
    draw_in(&hint_box);
    draw_text(TEXT_HINT_GAME, ink_quiet);
    status = TEXT_NOTHING;
    table_pause_asked = false;
    display_show();
}

void table_show_turn(uint8_t mover)
{
    for (uint8_t side = 0; side != 2; side++) {
        draw_in(name_box + side);
        draw_ink(side == mover ? ink_gold : ink_quiet);
    }
}

void table_say(uint8_t text)
{
    status = text;
    notice_shown = false;
    draw_in(&status_box);
    draw_text(text, ink_white);
}

static void notice(uint8_t text, const uint8_t *ink)
{
    draw_in(&status_box);
    draw_text(text, ink);
    notice_shown = true;
    notice_time = clock_frames;
}

void table_refuse(uint8_t reason)
{
    sound_effect(EFFECT_REFUSE);
    notice(reason, ink_alarm);
}

void table_announce(uint8_t text)
{
    draw_in(&groove_box);
    draw_text(text, ink_gold);
}

/* North's pits are numbered from the right. */
static void move_cursor(uint8_t key, bool choosing)
{
    uint8_t side = cursor_side;
    uint8_t pit = cursor_pit;
    if (key == (side == KALAH_SOUTH ? KEY_UP : KEY_DOWN)) {
        side ^= 1;
        pit = (uint8_t)(PITS + 1 - pit);
    } else if (key == (side == KALAH_SOUTH ? KEY_RIGHT : KEY_LEFT) && pit != PITS) {
        pit++;
    } else if (key == (side == KALAH_SOUTH ? KEY_LEFT : KEY_RIGHT) && pit != 1) {
        pit--;
    } else {
        return;
    }
    sound_effect(EFFECT_CURSOR);
    board_place_cursor(side, pit, choosing);
}

bool table_listen(bool choosing)
{
    if (notice_shown && (uint16_t)(clock_frames - notice_time) > FRAMES_OF_NOTICE)
        table_say(status);
    uint8_t key = keys_next();
    if (key == KEY_ACT)
        return true;
    if (key == KEY_MENU)
        table_pause_asked = true;
    else if (key == KEY_SOUND)
        notice(setting_text(SETTING_SOUND), ink_ice);
    else if (key && cursor_pit)
        move_cursor(key, choosing);
    return false;
}

static void find_choice(uint8_t choice)
{
    draw_in(&groove_box);
    here.columns = CHOICE_COLUMNS;
    if (choice)
        here.column += CHOICE_COLUMNS;
}

bool table_ask(uint8_t first_choice)
{
    uint8_t chosen = 0;
    uint8_t key = 0;
    while (key != KEY_ACT) {
        for (uint8_t choice = 0; choice != 2; choice++) {
            find_choice(choice);
            draw_text((uint8_t)(first_choice + choice), choice == chosen ? ink_cursor : ink_white);
        }
        while (!(key = keys_next()))
            wait_frame();
        if (key & (KEY_LEFT | KEY_UP))
            chosen = 0;
        else if (key & (KEY_RIGHT | KEY_DOWN | KEY_MENU))
            chosen = 1;
        sound_effect(EFFECT_CURSOR);
    }
    sound_effect(EFFECT_CHOOSE);
    table_announce(TEXT_NOTHING);
    return !chosen;
}
