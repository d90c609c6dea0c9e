/* Sides, margins, positions and moves as text: for the player, for JSON and for records. */
#ifndef CLI_VIEWS_NAMES_H
#define CLI_VIEWS_NAMES_H

#include "common/text.h"

const char *side_name(int side);
const char *side_in_json(int side);   /* null for nobody */
const char *side_in_record(int side); /* the name of its tag */

/* "+8", "0", or for an estimate "~-2.5" */
phrase margin_phrase(double margin, bool exact);

/* "South wins by 8", from a margin of `side`'s. */
phrase outcome_phrase(int side, int margin);

/* "South to move", or how the game ended. */
phrase state_phrase(const kalah_position *position);

/* In the library's notation. */
phrase position_text(const kalah_position *position);

typedef struct moves_text {
    char text[KALAH_MOVES_TEXT_SIZE(KALAH_MAX_LINE)];
} moves_text;

moves_text write_moves(const kalah_position *from, const uint8_t *moves, size_t count);

/* "3-6" */
moves_text turn_text(const kalah_turn *turn);

/* The mover's whole turn, from the start of a result's line. */
kalah_turn turn_of(const kalah_result *result);

/* The played moves; of a very long game, only the last KALAH_MAX_LINE. */
moves_text game_moves(const kalah_game *game);

#endif
