#include "early_forfeits.h"

#include <stdlib.h>

void note_movers(early_forfeits *self, const match_game *played)
{
    for (size_t i = 0; i < kalah_game_played(played->game); i++)
        self->has_moved[played->plan.entry[mover_after(played, i)]] = true;
}

bool hold_forfeit(early_forfeits *self, match_game *played)
{
    match_game *held = realloc(self->held, (self->count + 1) * sizeof *held);
    if (!held)
        return false;
    self->held = held;
    self->forfeits[forfeiter_of(played)]++;
    held[self->count++] = *played;
    *played = (match_game){0};
    return true;
}

bool release_forfeit(early_forfeits *self, bool any, match_game *played)
{
    for (size_t i = 0; i < self->count; i++) {
        if (any || self->has_moved[forfeiter_of(&self->held[i])]) {
            *played = self->held[i];
            self->held[i] = self->held[--self->count];
            return true;
        }
    }
    return false;
}

void free_early_forfeits(early_forfeits *self)
{
    while (self->count > 0)
        free_match_game(&self->held[--self->count]);
    free(self->held);
}
