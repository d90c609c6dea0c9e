/* The best turn and each pit's value: once for a hint, or deeper and deeper in analysis. */
#ifndef CLI_SCREEN_HINTS_H
#define CLI_SCREEN_HINTS_H

#include "game_screen.h"

void show_hint(game_screen *screen);
void analyse(game_screen *screen); /* until the values are exact, or a key interrupts */

/* Call after each move. The rest of the hinted turn is kept if `pit` began it. */
void advance_hint(game_screen *screen, int pit);
void clear_hint(game_screen *screen);

#endif
