/* Which keys do what: those that the player has chosen, and the joystick's digits. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "machine.h"

/* Looks for a Kempston joystick, and sets the usual keys. Interrupts must be on. */
void controls_start(void);

/* Takes up a change of the joystick setting. */
void controls_change_joystick(void);

/* Asks for each action's key in turn, and shows those so far in a row of the menu. Caps Shift, or
 * ten seconds without a key, cancels that and keeps the old keys. */
void controls_redefine(unsigned row) FASTCALL;

#endif
