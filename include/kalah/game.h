/* A game: a starting position, a tree of moves made from it, comments, and tags that describe it.
 *
 *     kalah_game *game;
 *     if (kalah_game_create(&game, &start) == KALAH_OK) {
 *         kalah_game_play(game, 3);
 *         kalah_game_seek(game, kalah_game_played(game) - 1);    undo
 *         kalah_game_play(game, 4);                              a variation; 3 is kept
 *         kalah_game_enter(game, 0, 3);                          back in the main line
 *         kalah_game_destroy(game);
 *     }
 *
 * A line is a path through the tree, from the start to a last move. The main line takes the first
 * branch at every point; the other branches are variations. One line is current. Its first
 * kalah_game_played() moves are played, and the rest are undone. An argument `played` names the
 * point after so many moves of the current line, from 0 to kalah_game_length().
 *
 * A game owns copies of all that it is given. Calls on separate games are thread safe. Calls that
 * take a const game may also share one game between threads. Calls that return no status give 0,
 * false or null for a null game, or for a point that is not on the line. */
#ifndef KALAH_GAME_H
#define KALAH_GAME_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kalah_game kalah_game;

/* Makes a game with no moves, which the caller must destroy. */
KALAH_API kalah_status kalah_game_create(kalah_game **game, const kalah_position *start);

/* The same, under the pie rule (pie.h). Wherever a call below takes or gives a pit, that may then
 * be KALAH_SWAP. A game cannot begin with KALAH_PIE_OFFERED. */
KALAH_API kalah_status kalah_game_create_with_pie(kalah_game **game, const kalah_position *start,
                                                  kalah_pie pie);

/* Null is allowed. */
KALAH_API void kalah_game_destroy(kalah_game *game);

/* The current line. */

/* Makes a move, or fails as kalah_pie_move() does. If the game has that move already, it is
 * entered. Otherwise it becomes the last branch at its point. Undone moves stay in the tree. */
KALAH_API kalah_status kalah_game_play(kalah_game *game, int pit);

/* How many moves are played, and how many the line has, counting the undone ones. */
KALAH_API size_t kalah_game_played(const kalah_game *game);
KALAH_API size_t kalah_game_length(const kalah_game *game);

/* Goes to the point after `played` moves of the current line. */
KALAH_API kalah_status kalah_game_seek(kalah_game *game, size_t played);

typedef enum { KALAH_BACK = 0, KALAH_FORWARD } kalah_direction;

/* Each undoes or redoes at least one move, and gives false, changing nothing, if it cannot.
 *
 * kalah_game_step_turn() stops where a turn begins, or where the moves end.
 *
 * kalah_game_step_to_side() stops where `side` is to move, even inside a turn, or where the moves
 * end. So it can take back a player's move together with the replies to it. Going
 * back, it fails if `side` was never to move. KALAH_NOBODY stands for either side. Across a
 * swap it follows the player who now has that side. */
KALAH_API bool kalah_game_step_turn(kalah_game *game, kalah_direction direction);
KALAH_API bool kalah_game_step_to_side(kalah_game *game, kalah_direction direction,
                                       kalah_side side);

/* Gives the position after the moves that are played. */
KALAH_API kalah_status kalah_game_current(const kalah_game *game, kalah_position *position);

/* Gives the position after `played` moves. */
KALAH_API kalah_status kalah_game_position(const kalah_game *game, size_t played,
                                           kalah_position *position);

/* How the pie rule stands after `played` moves. After 0 moves, that is the game's own rule. */
KALAH_API kalah_pie kalah_game_pie(const kalah_game *game, size_t played);

/* Whether the first `played` moves include a swap. */
KALAH_API bool kalah_game_swapped(const kalah_game *game, size_t played);

/* The pit that was sown after `played` moves; 0 if the line goes no further. */
KALAH_API int kalah_game_move_at(const kalah_game *game, size_t played);

/* Variations. A branch is named by its point and its pit. One that the game does not have is
 * KALAH_ERROR_NO_SUCH_BRANCH. */

/* How many moves the whole tree has. */
KALAH_API size_t kalah_game_total_moves(const kalah_game *game);

/* How many moves the current line shares with the main line: all, if it is the main line. */
KALAH_API size_t kalah_game_shared_with_main(const kalah_game *game);

/* Gives the position at the end of the main line. */
KALAH_API kalah_status kalah_game_main_end(const kalah_game *game, kalah_position *position);

/* Lists the pits that were sown after `played` moves, the first branch first, and returns how many
 * there are. `pits` may be null. */
KALAH_API size_t kalah_game_branches(const kalah_game *game, size_t played,
                                     uint8_t pits[KALAH_MAX_MOVES]);

/* Gives the moves of a branch without entering it: `pit`, and then the first branch at each point.
 * It writes at most `room` of them, and returns how many there are. */
KALAH_API size_t kalah_game_branch_moves(const kalah_game *game, size_t played, int pit,
                                         uint8_t *pits, size_t room);

/* Makes a branch the current line, and its first move the last move played. */
KALAH_API kalah_status kalah_game_enter(kalah_game *game, size_t played, int pit);

/* Makes the main line current. The played moves that it shares stay played. */
KALAH_API kalah_status kalah_game_enter_main(kalah_game *game);

/* Makes the current line the main line. The old one stays as a variation. */
KALAH_API kalah_status kalah_game_promote(kalah_game *game);

/* Deletes a branch, with all its later moves and their comments. No other call loses a move. If the
 * current line ran through it, the line now takes the first branch that is left there, and at most
 * `played` moves stay played. */
KALAH_API kalah_status kalah_game_delete(kalah_game *game, size_t played, int pit);

/* Corrects a mistyped move. It makes a new current line, with `pit` in place of the move after
 * `played`, and then the same later pits until one is not legal. Their comments are copied. The old
 * line stays as a variation; if it was the main line, the new line takes its place. As many moves
 * are played as before, or all of the new line if it is shorter. `dropped` (may be null) gets how
 * many later moves could not be kept. */
KALAH_API kalah_status kalah_game_correct(kalah_game *game, size_t played, int pit,
                                          size_t *dropped);

/* Comments and tags. Each is one line of UTF-8 with no control characters; other text is
 * KALAH_ERROR_ARGUMENT. A text that is returned lasts until it is replaced or removed. */

/* Lists the comments after `played` moves, counting from 0: null past the last. Those after 0 moves
 * are about the whole game. */
KALAH_API const char *kalah_game_comment(const kalah_game *game, size_t played, size_t index);
KALAH_API kalah_status kalah_game_add_comment(kalah_game *game, size_t played, const char *text);
KALAH_API kalah_status kalah_game_remove_comment(kalah_game *game, size_t played, size_t index);

/* The value of the first tag of this name, in any case of ASCII letters, or null. */
KALAH_API const char *kalah_game_tag(const kalah_game *game, const char *name);

/* Lists the tags, counting from 0: false past the last. `name` and `value` may be null. */
KALAH_API bool kalah_game_tag_at(const kalah_game *game, size_t index, const char **name,
                                 const char **value);

/* Adds or replaces a tag. A name is ASCII letters, digits, `_` and `-`. Any other is
 * KALAH_ERROR_ARGUMENT, as are the library's own: Format, Rules, Pie, Position and CurrentLine. */
KALAH_API kalah_status kalah_game_set_tag(kalah_game *game, const char *name, const char *value);

/* Removes every tag of this name, if there is one. The library's own are KALAH_ERROR_ARGUMENT. */
KALAH_API kalah_status kalah_game_remove_tag(kalah_game *game, const char *name);

/* Players. The tags South and North each hold "human", "computer", "level N" or a person's name.
 * If the computer takes over from a named person, its level goes in SouthSeat or NorthSeat.
 *
 * The tags name the seats at the start. The calls take a side as it stands now: once a swap is
 * played, South's player is the one in the North tag. */

#define KALAH_HUMAN 0         /* in place of a level */
#define KALAH_DEFAULT_LEVEL 5 /* of a player that is only called "computer" */

/* Reads "human", "computer", "level 3", "level-3" or "3", in any letter case. It gives KALAH_HUMAN,
 * `computer_level` or the level named; and -1 for any other text, or for null. */
KALAH_API int kalah_player_read(const char *text, int computer_level);

/* The level that plays `side`, or KALAH_HUMAN. With no tags, a human plays South against
 * KALAH_DEFAULT_LEVEL. */
KALAH_API int kalah_game_level(const kalah_game *game, kalah_side side);

/* The person named for `side`, even if the computer has taken over; or null. */
KALAH_API const char *kalah_game_player_name(const kalah_game *game, kalah_side side);

/* Gives `side` to a level, or to KALAH_HUMAN. It never replaces a person's name. */
KALAH_API kalah_status kalah_game_set_level(kalah_game *game, kalah_side side, int level);

#ifdef __cplusplus
}
#endif

#endif
