/* The game that the options describe. These return an exit status, and have said why if it is not
 * DONE. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "failure.h"
#include "options.h"

#define DEFAULT_PITS 6
#define DEFAULT_STONES 4

/* That of --seed, or else a new one. */
uint64_t seed_of(const options *given);

/* Refuses options that name two different starts. */
int check_one_start(const options *given);

int set_up_game(kalah_game **game, const options *given);
int set_up_position(kalah_position *position, const options *given);

/* Refuses a position whose side to move is not that of --first. */
kalah_status check_first(const kalah_unit *read, const options *given, read_error *error);

/* Whose margin to give for a finished game: South's, unless it was over as it was read, and its
 * text names North. The second is for --position, once the game has been set up. */
kalah_side side_scored_for(const kalah_unit *read);
kalah_side side_scored_for_given_position(const options *given);

/* After the moves that stand, and after the undone ones too. */
kalah_position current_position(const kalah_game *game);
kalah_position final_position(const kalah_game *game);

/* In the pits and the kalahs. */
int stones_on(const kalah_position *board);

#endif
