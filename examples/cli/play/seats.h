/* Who plays each side. It is kept in the game's tags, so it follows a swap and its undo. */
#ifndef CLI_PLAY_SEATS_H
#define CLI_PLAY_SEATS_H

#include "common/options.h"

/* Each side's level, or KALAH_HUMAN. */
typedef struct seating {
    int level[2];
} seating;

/* The level of the player who has `side` now, or KALAH_HUMAN. */
int level_of(const kalah_game *game, int side);

/* The players as they sit now, and as they sat before any swap. */
seating current_seating(const kalah_game *game);
seating first_seating(const kalah_game *game);

/* `first` names the seats as they were before any swap. */
kalah_status tag_seats(kalah_game *game, seating first);

/* Applies --south, --north and --level, and returns an exit status. They name the seats before any
 * swap, so the same command line resumes the same game. */
int choose_seats(kalah_game *game, const options *given);

/* "computer, level 3" or "human"; for a player, the name in the record if there is one. */
phrase seat_phrase(int seat);
phrase player_phrase(const kalah_game *game, int side);

#endif
