/* The head-up display, which surrounds the board during a game: the names, the status line, and the
 * player's keys. */
#ifndef HUD_H
#define HUD_H

#include "board.h"

/* KEY_MENU, KEY_UNDO or KEY_HINT once it has been pressed, for play.c to act on and clear. */
extern unsigned hud_request;

/* Whether this is the demo that an idle title starts, in which Space or a direction asks for the
 * menu. */
extern bool hud_is_attract;

/* Draws the whole screen. */
void hud_draw(const kalah_position *position) FASTCALL;

/* Marks the name of the side to move. */
void hud_show_turn(unsigned mover) FASTCALL;

void hud_set_status(unsigned text) FASTCALL;

/* These two replace the status line for a moment. A refusal also makes a sound. */
void hud_notice(unsigned text, const uint8_t *ink);
void hud_refuse(unsigned reason) FASTCALL;

/* Writes a text in the groove across the middle of the board. */
void hud_announce(unsigned text) FASTCALL;

/* Acts on the next key, if there is one. True if Space was pressed. */
bool hud_poll_keys(void);

#endif
