/* The game's terms in the player's language. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "common/text.h"

const char *side_name(int side);
const char *side_owning(int side); /* "South's" */
const char *side_in_json(int side);
const char *rules_title(kalah_rules rules);

/* "3 stones" */
phrase stones_phrase(int count);

/* "+8", "0", or for an estimate "~-2.5" */
phrase margin_phrase(double margin, bool exact);

/* "South wins by 8", from a margin of `side`'s. */
phrase outcome_phrase(int side, int margin);

/* "South to move", or how the game ended. */
phrase state_phrase(const kalah_position *position);

typedef struct moves_text {
    char text[KALAH_MOVES_TEXT_SIZE(KALAH_MAX_LINE)];
} moves_text;

moves_text write_moves(const kalah_position *from, const uint8_t *moves, size_t count);

/* The moves that stand; of a very long game, the last KALAH_MAX_LINE. */
moves_text game_moves(const kalah_game *game);

#endif
