/* The order of a match's games. In each round, every two players meet twice from the same opening,
 * once in each seat. So a match that is cut short has treated all of them nearly alike. */
#ifndef CLI_ARENA_SCHEDULE_H
#define CLI_ARENA_SCHEDULE_H

#include "results/match_game.h"
#include "settings.h"

typedef struct schedule {
    match_settings *settings;
    fixture latest;
    rng generator; /* for the players' seeds */
} schedule;

schedule start_schedule(match_settings *settings);
bool has_next_fixture(const schedule *self);

/* Steps `latest` on, and returns an exit status. */
int next_fixture(schedule *self);

#endif
