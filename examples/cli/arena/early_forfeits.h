/* Holds the games that a player has forfeited before its first move of this run. If it turns out
 * that the program cannot start, they are never saved, so --resume plays them again. */
#ifndef CLI_ARENA_EARLY_FORFEITS_H
#define CLI_ARENA_EARLY_FORFEITS_H

#include "common/options.h"
#include "results/match_game.h"

/* Start from `= {0}`. */
typedef struct early_forfeits {
    bool has_moved[MAX_PLAYERS];
    int forfeits[MAX_PLAYERS]; /* held for each so far */

    /* Private. */
    match_game *held;
    size_t count;
} early_forfeits;

void note_movers(early_forfeits *self, const match_game *played);

/* Takes over the game, and leaves `played` empty. False if there is no memory. */
bool hold_forfeit(early_forfeits *self, match_game *played);

/* Gives back a game whose loser has since moved, or with `any`, any game. False if there is none.
 */
bool release_forfeit(early_forfeits *self, bool any, match_game *played);

void free_early_forfeits(early_forfeits *self);

#endif
