/* A game: a starting position, the moves made from it, and tags that describe it.
 *
 *     kalah_game *game;
 *     if (kalah_game_create(&game, &start) == KALAH_OK) {
 *         kalah_game_play(game, 3);
 *         kalah_game_seek(game, kalah_game_played(game) - 1);    undo
 *         kalah_game_seek(game, kalah_game_played(game) + 1);    redo
 *         kalah_game_destroy(game);
 *     }
 *
 * A game owns copies of all that it is given. Calls are thread safe on separate games, and those
 * that take a const game are on a shared one too. Calls that return no status give 0, false or null
 * for a null game. */
#ifndef KALAH_GAME_H
#define KALAH_GAME_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kalah_game kalah_game;

/* Makes a game with no moves, which the caller must destroy. */
KALAH_API kalah_status kalah_game_create(kalah_game **game, const kalah_position *start);

/* Null is allowed. */
KALAH_API void kalah_game_destroy(kalah_game *game);

/* Makes a move, or fails as kalah_move() does. Undone moves and their comments are forgotten,
 * unless this move is the first of them. */
KALAH_API kalah_status kalah_game_play(kalah_game *game, int pit);

/* How many moves stand, and how many there are with the undone ones. */
KALAH_API size_t kalah_game_played(const kalah_game *game);
KALAH_API size_t kalah_game_length(const kalah_game *game);

/* Undoes or redoes moves until `played` of them stand, from 0 to kalah_game_length(). */
KALAH_API kalah_status kalah_game_seek(kalah_game *game, size_t played);

typedef enum { KALAH_BACK = 0, KALAH_FORWARD } kalah_direction;

/* Each undoes or redoes at least one move, and gives false, changing nothing, if it cannot.
 *
 * The first stops where a turn begins, or the moves end. The second stops where `side` is to move,
 * inside a turn too, or the moves end: it takes back a player's move with the replies to it. Going
 * back, it fails if `side` was never to move. KALAH_NOBODY stands for either side. */
KALAH_API bool kalah_game_step_turn(kalah_game *game, kalah_direction direction);
KALAH_API bool kalah_game_step_to_side(kalah_game *game, kalah_direction direction,
                                       kalah_side side);

/* Gives the position after the moves that stand. */
KALAH_API kalah_status kalah_game_current(const kalah_game *game, kalah_position *position);

/* Gives the position after `played` moves, from 0 to kalah_game_length(). */
KALAH_API kalah_status kalah_game_position(const kalah_game *game, size_t played,
                                           kalah_position *position);

/* The pit that was sown after `played` moves; 0 if the game goes no further. */
KALAH_API int kalah_game_move_at(const kalah_game *game, size_t played);

/* The value of the first tag of this name, in any case of ASCII letters, or null. Names and values
 * are valid UTF-8 with no control characters, and last until the game's tags next change. */
KALAH_API const char *kalah_game_tag(const kalah_game *game, const char *name);

/* Lists the tags, counting from 0: false past the last. `name` and `value` may be null. */
KALAH_API bool kalah_game_tag_at(const kalah_game *game, size_t index, const char **name,
                                 const char **value);

/* Adds or replaces a tag. A name is ASCII letters, digits, `_` and `-`; a value is UTF-8 with no
 * control characters. Anything else is KALAH_ERROR_ARGUMENT, as are Format, Rules and Position,
 * which every game has from its start. */
KALAH_API kalah_status kalah_game_set_tag(kalah_game *game, const char *name, const char *value);

#ifdef __cplusplus
}
#endif

#endif
