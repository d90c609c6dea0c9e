/* The player's advice to the solver. */
#ifndef KALAH_ENGINE_PLAYER_SCOUT_H
#define KALAH_ENGINE_PLAYER_SCOUT_H

#include "../search/context.h"

scout_fn kalah_scout;

#endif
