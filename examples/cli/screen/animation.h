/* A move, shown event by event. */
#ifndef CLI_SCREEN_ANIMATION_H
#define CLI_SCREEN_ANIMATION_H

#include "game_screen.h"

/* Plays the move and saves the game, and only then animates it. */
void sow(game_screen *screen, int pit);

#endif
