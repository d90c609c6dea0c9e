#include "choice.h"

#include "draw.h"
#include "keys.h"
#include "sound.h"

static const box row_box = {0, 156, 8, ALIGN_CENTRE | BOLD};

static uint8_t choices, chosen;

static void select_choice(uint8_t choice) FASTCALL
{
    draw_in(&row_box);
    if (choices == 2)
        draw_box.columns *= 2;
    draw_box.column = (uint8_t)(choice * draw_box.columns);
}

void choice_offer(uint8_t first_text, uint8_t count)
{
    choices = count;
    chosen = 0;
    for (uint8_t choice = 0; choice != count; choice++) {
        select_choice(choice);
        draw_text((uint8_t)(first_text + choice), choice ? ink_white : ink_cursor);
    }
}

uint8_t choice_await(void)
{
    static uint8_t key;
    while ((key = keys_await()) != KEY_ACT && key != KEY_MENU) {
        if (key > KEY_LEFT)
            continue;
        select_choice(chosen);
        screen_ink(ink_white);
        chosen = (uint8_t)((key == KEY_LEFT ? chosen - 1 : chosen + 1) & (choices - 1));
        select_choice(chosen);
        screen_ink(ink_cursor);
        sound_effect(EFFECT_CURSOR);
    }
    sound_effect(EFFECT_CHOOSE);
    return key == KEY_ACT ? chosen : CHOICE_NONE;
}
