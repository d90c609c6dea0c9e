#include "settings.h"

#include "assets.h"

uint8_t settings[SETTINGS] = {
    4 - FEWEST_STONES, OPPONENT_COMPUTER,  1, FIRST_SOUTH, 0, 0, SPEED_NORMAL, SOUND_ALL,
    LANGUAGE_RUSSIAN,  JOYSTICK_SINCLAIR_1};

static const uint8_t value_count[SETTINGS] = {4, 3, 4, 3, 4, 4, 3, 3, 2, 4};
static const uint8_t first_text[SETTINGS] = {
    TEXT_STONES_3,         TEXT_OPPONENT_COMPUTER,  TEXT_LEVEL_1,    TEXT_NAME_YOU,
    TEXT_RULES_STANDARD,   TEXT_ENDING_USUAL,       TEXT_SPEED_SLOW, TEXT_SOUND_ALL,
    TEXT_LANGUAGE_RUSSIAN, TEXT_JOYSTICK_SINCLAIR_1};

void setting_change(unsigned setting, int step)
{
    static unsigned value, count;
    count = value_count[setting];
    value = settings[setting] + (unsigned)step;
    if (value >= count)
        value = value == count ? 0 : count - 1;
    settings[setting] = (uint8_t)value;
}

unsigned setting_text(unsigned setting) FASTCALL
{
    unsigned text = first_text[setting] + settings[setting];
    if (setting != SETTING_FIRST)
        return text;
    return settings[SETTING_FIRST] == FIRST_ALTERNATE ? TEXT_FIRST_ALTERNATE
                                                      : text_for_opponent(text);
}

unsigned text_for_opponent(unsigned text) FASTCALL
{
    return text + 2 * settings[SETTING_OPPONENT];
}

bool is_human(unsigned side) FASTCALL
{
    return settings[SETTING_OPPONENT] == OPPONENT_HUMAN ||
           (settings[SETTING_OPPONENT] == OPPONENT_COMPUTER && !side);
}
