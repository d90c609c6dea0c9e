/* Fills a result from the core's alpha-beta search, run in slices within the job's limits. */
#ifndef KALAH_ENGINE_PLAYER_PORTABLE_H
#define KALAH_ENGINE_PLAYER_PORTABLE_H

#include "../search/context.h"

/* A `depth` of KALAH_MAX_DEPTH sets none. `noise` is in stones, and `seed` picks it. */
void kalah_search_portably(search_context *search, int depth, double noise, uint16_t seed);

#endif
