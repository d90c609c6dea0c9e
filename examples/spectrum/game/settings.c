#include "settings.h"

#include "assets.h"

uint8_t settings[SETTINGS] = {
    4 - FEWEST_STONES, OPPONENT_COMPUTER, 1, FIRST_SOUTH, 0, 0, SPEED_NORMAL,
    SOUND_ALL,         LANGUAGE_RUSSIAN};

static const uint8_t value_count[SETTINGS] = {4, 3, 4, 3, 4, 4, 3, 3, 2};
static const uint8_t first_text[SETTINGS] = {
    TEXT_STONES_3,   TEXT_OPPONENT_COMPUTER, TEXT_LEVEL_1,
    TEXT_NAME_YOU,   TEXT_RULES_STANDARD,    TEXT_ENDING_USUAL,
    TEXT_SPEED_SLOW, TEXT_SOUND_ALL,         TEXT_LANGUAGE_RUSSIAN};

void setting_change(uint8_t setting, int step)
{
    uint8_t value = (uint8_t)(settings[setting] + step);
    if (value >= value_count[setting])
        value = step > 0 ? 0 : (uint8_t)(value_count[setting] - 1);
    settings[setting] = value;
}

uint8_t setting_text(uint8_t setting) FASTCALL
{
    uint8_t text = (uint8_t)(first_text[setting] + settings[setting]);
    if (setting != SETTING_FIRST)
        return text;
    return settings[SETTING_FIRST] == FIRST_ALTERNATE ? TEXT_FIRST_ALTERNATE
                                                      : text_for_opponent(text);
}

uint8_t text_for_opponent(uint8_t text) FASTCALL
{
    return (uint8_t)(text + 2 * settings[SETTING_OPPONENT]);
}

bool is_human(uint8_t side) FASTCALL
{
    return settings[SETTING_OPPONENT] == OPPONENT_HUMAN ||
           (settings[SETTING_OPPONENT] == OPPONENT_COMPUTER && !side);
}
