/* What the player has chosen. Each setting is the number of its value, in the order of
 * assets/text.txt. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdint.h>

enum {
    SETTING_STONES,
    SETTING_OPPONENT,
    SETTING_LEVEL,
    SETTING_FIRST,
    SETTING_SOUND,
    SETTING_LANGUAGE,
    SETTINGS
};

#define FEWEST_STONES 3
enum { OPPONENT_COMPUTER, OPPONENT_HUMAN, OPPONENT_ITSELF };
enum { FIRST_SOUTH, FIRST_NORTH, FIRST_ALTERNATE };
enum { SOUND_ALL, SOUND_EFFECTS, SOUND_OFF };
enum { LANGUAGE_RUSSIAN, LANGUAGE_ENGLISH };

extern uint8_t settings[SETTINGS];

/* Goes to the next value, or with `step` -1 to the one before, round and round. */
void setting_change(uint8_t setting, int step);

/* The text that names the setting's value. */
uint8_t setting_text(uint8_t setting);

#endif
