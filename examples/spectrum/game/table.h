/* What surrounds the board during a game: the names, the status line, and the player's keys. */
#ifndef TABLE_H
#define TABLE_H

#include "board.h"

/* KEY_MENU, KEY_UNDO or KEY_HINT once it has been pressed, for the game to serve and clear. */
extern uint8_t table_request;

/* Whether this is the demo that an idle title starts, in which any key asks for the menu. */
extern bool table_is_attract;

/* Draws the whole screen. */
void table_draw(const kalah_position *position) FASTCALL;

/* Marks the name of the side to move. */
void table_show_turn(uint8_t mover) FASTCALL;

void table_say(uint8_t text) FASTCALL;

/* Stands in the status line for a moment; a refusal comes with a sound. */
void table_notice(uint8_t text, const uint8_t *ink);
void table_refuse(uint8_t reason) FASTCALL;

/* Writes in the groove. */
void table_announce(uint8_t text) FASTCALL;

/* Serves the keys. True if Space was pressed. */
bool table_listen(void);

#endif
