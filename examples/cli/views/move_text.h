/* What happens in a game, in sentences. */
#ifndef CLI_VIEWS_MOVE_TEXT_H
#define CLI_VIEWS_MOVE_TEXT_H

#include "common/text.h"

typedef struct move_text {
    phrase move;  /* the sowing, with any extra turn, capture or avalanche */
    phrase sweep; /* empty unless the move ends the game */
} move_text;

/* The move must be legal. */
move_text describe_move(const kalah_position *before, kalah_pie pie, int pit);

/* What the pie rule allows next; empty once nobody may swap. */
phrase describe_pie(const kalah_position *position, kalah_pie pie);

/* Why a move was refused. `pit` is 0 if it is unknown. */
phrase describe_refusal(kalah_status status, const kalah_position *position, int pit);

/* What the player to move can expect after a hinted turn. */
phrase describe_outlook(const kalah_position *position, kalah_pie pie, const kalah_result *hint);

#endif
