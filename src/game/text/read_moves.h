/* Reads a text's moves into a game. */
#ifndef KALAH_GAME_READ_MOVES_H
#define KALAH_GAME_READ_MOVES_H

#include "move_parser.h"

/* Reads from `place` to the end of the text, into a game with no moves. The end of the main line
 * becomes the current move. On failure the game may hold some of the moves. If the game continues
 * another, the caller sets `start.played` to the number of moves before it. `options.pie` is the
 * rule that the whole game began with. */
kalah_status kalah_read_moves(kalah_game *game, kalah_text_options options, cursor place,
                              moves_source source, kalah_fault *fault);

/* Plays a text's main line after the game's current move: all of it, or none. */
kalah_status kalah_play_moves(kalah_game *game, kalah_text_options options, cursor place,
                              kalah_fault *fault);

#endif
