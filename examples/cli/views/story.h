/* What happens in a game, in sentences. */
#ifndef CLI_STORY_H
#define CLI_STORY_H

#include "common/text.h"

typedef struct story {
    phrase move;  /* the sowing, with any extra turn, capture or avalanche */
    phrase sweep; /* empty unless the move ends the game */
} story;

/* Tells a legal move. */
story tell_move(const kalah_position *before, int pit);

/* Why a move was refused. `pit` is 0 if it is unknown. */
phrase tell_refusal(kalah_status status, const kalah_position *position, int pit);

phrase tell_hint(const kalah_position *position, const kalah_result *hint);

/* The rules in force, and tips: paragraphs, counted from 0, and null past the last. */
const char *rule_paragraph(kalah_rules rules, int index);
const char *tip_paragraph(int index);

#endif
