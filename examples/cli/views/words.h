/* The game's terms in the player's language. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "common/text.h"

const char *side_name(int side);
const char *side_owning(int side);    /* "South's" */
const char *side_in_json(int side);   /* null for nobody */
const char *side_in_record(int side); /* the name of its tag */

/* A rule set's two halves, "avalanche" and "until stuck"; and the whole, "avalanche rules". */
const char *base_title(kalah_rules rules);
const char *ending_title(kalah_rules rules);
phrase rules_phrase(kalah_rules rules);

/* "3 stones". The noun's forms are those for 1 and 2, and in Russian for 1, 2 and 5. */
phrase count_phrase(int count, const char *const english[2], const char *const russian[3]);
phrase stones_phrase(int count);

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

/* The moves that stand; of a very long game, the last KALAH_MAX_LINE. */
moves_text game_moves(const kalah_game *game);

#endif
