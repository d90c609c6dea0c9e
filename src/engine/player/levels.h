/* Play below full strength: a shallow search with root noise. The same position, level and seed
 * give the same turn on any engine. */
#ifndef KALAH_ENGINE_PLAYER_LEVELS_H
#define KALAH_ENGINE_PLAYER_LEVELS_H

#include "../search/context.h"

/* For the level in the context's limits, from 1 to KALAH_MAX_LEVEL - 1. */
void kalah_play_at_level(search_context *search);

#endif
