#include "settings.h"

#include "assets.h"

uint8_t settings[SETTINGS] = {4 - FEWEST_STONES, OPPONENT_COMPUTER, 1,
                              FIRST_SOUTH,       SOUND_ALL,         LANGUAGE_RUSSIAN};

/* A setting's values run up to the first of the next setting. */
static const uint8_t first_text[SETTINGS + 1] = {
    TEXT_STONES_3,         TEXT_OPPONENT_COMPUTER,   TEXT_LEVEL_1, TEXT_FIRST_SOUTH, TEXT_SOUND_ALL,
    TEXT_LANGUAGE_RUSSIAN, TEXT_LANGUAGE_ENGLISH + 1};

void setting_change(uint8_t setting, int step)
{
    uint8_t values = (uint8_t)(first_text[setting + 1] - first_text[setting]);
    uint8_t value = (uint8_t)(settings[setting] + step);
    if (value >= values)
        value = step > 0 ? 0 : (uint8_t)(values - 1);
    settings[setting] = value;
}

uint8_t setting_text(uint8_t setting)
{
    return (uint8_t)(first_text[setting] + settings[setting]);
}
