/* Sides, margins, positions and moves as text: for the player, for JSON and for records. */
#ifndef CLI_VIEWS_NAMES_H
#define CLI_VIEWS_NAMES_H

#include "common/text.h"

const char *side_name(int side);
const char *side_in_json(int side);   /* null for nobody */
const char *side_in_record(int side); /* the name of its tag */

/* "none", "turn", "move" or "offered" */
const char *pie_in_json(kalah_pie pie);

/* "+8", "0", or for an estimate "~-2.5" */
phrase margin_phrase(double margin, bool exact);

/* Who wins, if the player who has `side` gets `margin`. While a swap may still come, that is "the
 * first player" or "the second player"; otherwise it is a side. */
const char *winner_name(int side, kalah_pie pie, int margin);

/* "South wins by 8", for the same. */
phrase outcome_phrase(int side, kalah_pie pie, int margin);

/* "South to move", or how the game ended. */
phrase state_phrase(const kalah_position *position);

/* Which side the first player has, if the played moves include a swap; otherwise empty. */
phrase swapped_seats_phrase(const kalah_game *game);

/* state_phrase(), and then swapped_seats_phrase(). */
phrase game_state_phrase(const kalah_game *game);

/* In the library's notation. */
phrase position_text(const kalah_position *position);

typedef struct moves_text {
    char text[KALAH_PIE_MOVES_TEXT_SIZE(KALAH_MAX_LINE)];
} moves_text;

/* "3" or "swap"; in JSON a number or a string, and null for 0. */
phrase move_word(int move);
void json_move(json *out, const char *key, int move);

moves_text write_moves(const kalah_position *from, kalah_pie pie, const uint8_t *moves,
                       size_t count);

/* "3-6" */
moves_text turn_text(const kalah_turn *turn);

/* The mover's whole turn, from the start of a result's line. */
kalah_turn turn_of(const kalah_result *result);

/* The played moves; of a very long game, only the last KALAH_MAX_LINE. */
moves_text game_moves(const kalah_game *game);

#endif
