/* The game and the engine that the options describe. Most calls return an exit status. */
#ifndef CLI_COMMON_SETUP_H
#define CLI_COMMON_SETUP_H

#include "failure.h"
#include "options.h"

#define DEFAULT_PITS 6
#define DEFAULT_STONES 4

/* No line of ManKalah gives the board before the first move, so both ends assume Kalah(7,7). This
 * fills in
 * --pits and --stones where they are not given. */
void default_to_mankalah_board(options *given);

/* The value of --seed, or else a new seed. */
uint64_t seed_of(const options *given);

/* --nodes and --time. */
kalah_limits limits_of(const options *given);

/* Plays the moves of a text in a new game under --pie. The caller must destroy it even on failure.
 */
kalah_status play_text(kalah_game **game, kalah_position from, const options *given,
                       const char *text, size_t length, read_error *error);

/* Refuses options that name two different starts. */
int check_one_start(const options *given);

int set_up_game(kalah_game **game, const options *given);
int set_up_position(kalah_position *position, const options *given);
int set_up_position_with_pie(kalah_position *position, kalah_pie *pie, const options *given);

/* Refuses a command or an option that works on a bare position, while a swap may still come. */
int check_no_swap_ahead(kalah_pie pie, const char *name);

int open_engine(kalah_engine **engine, const options *given, kalah_progress_fn progress,
                void *context);
void close_engine(kalah_engine *engine);

/* Reports an engine's failure, naming the endgame file if the fault is there. */
int fail_in_engine(kalah_status status, const options *given);

/* Refuses a position whose side to move is not that of --first. */
kalah_status check_first(const kalah_unit *read, const options *given, read_error *error);

/* The side whose margin is given for a finished game. It is South, unless the position was read as
 * finished with North named. The second call is for --position. */
kalah_side side_scored_for(const kalah_unit *read);
kalah_side side_scored_for_given_position(const options *given);

/* The position after the played moves, and that at the end of the current line. */
kalah_position current_position(const kalah_game *game);
kalah_position final_position(const kalah_game *game);

/* The pie rule's state after the played moves; KALAH_PIE_NONE in a finished game. */
kalah_pie current_pie(const kalah_game *game);

/* In the pits and the kalahs. */
int stones_on(const kalah_position *board);

#endif
