/* What surrounds the board during a game: the names, the status line, and the player's keys. */
#ifndef TABLE_H
#define TABLE_H

#include "board.h"

/* Set by the M key, for the game to clear. */
extern bool table_pause_asked;

bool table_is_human(uint8_t side);

/* Draws the whole screen. */
void table_draw(const kalah_position *position);

/* Marks the name of the side to move. */
void table_show_turn(uint8_t mover);

void table_say(uint8_t text);

/* A sound, and a reason that stands in the status line for a moment. */
void table_refuse(uint8_t reason);

/* Writes in the groove. */
void table_announce(uint8_t text);

/* Serves the keys, with the cursor's floor lit if `choosing`. True if Space was pressed. */
bool table_listen(bool choosing);

/* Offers two choices in the groove; true for the first. The second is the next text. */
bool table_ask(uint8_t first_choice);

#endif
