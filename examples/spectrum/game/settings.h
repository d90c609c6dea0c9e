/* What the player has chosen. Each setting is the number of its value, in the order of
 * assets/text.txt. For the rules and the ending that is the library's order too. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "machine.h"

enum {
    SETTING_STONES,
    SETTING_OPPONENT,
    SETTING_LEVEL,
    SETTING_FIRST,
    SETTING_RULES,
    SETTING_ENDING,
    SETTING_SPEED,
    SETTING_SOUND,
    SETTING_LANGUAGE,
    SETTING_JOYSTICK,
    SETTINGS
};

#define FEWEST_STONES 3
enum { OPPONENT_COMPUTER, OPPONENT_HUMAN, OPPONENT_DEMO };
enum { FIRST_SOUTH, FIRST_NORTH, FIRST_ALTERNATE };
enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST };
enum { SOUND_ALL, SOUND_EFFECTS, SOUND_OFF };
enum { LANGUAGE_RUSSIAN, LANGUAGE_ENGLISH };
enum { JOYSTICK_SINCLAIR_1, JOYSTICK_SINCLAIR_2, JOYSTICK_CURSOR, JOYSTICK_KEMPSTON };

extern uint8_t settings[SETTINGS];

/* Goes to the next value, or with `step` -1 to the one before. The values wrap round. */
void setting_change(unsigned setting, int step);

/* The text that names the setting's value. */
unsigned setting_text(unsigned setting) FASTCALL;

/* A text about a side has six versions: South's and North's, for each kind of opponent. Given a
 * side's version for OPPONENT_COMPUTER, this returns its version for the opponent that is set. */
unsigned text_for_opponent(unsigned text) FASTCALL;

bool is_human(unsigned side) FASTCALL;

#endif
