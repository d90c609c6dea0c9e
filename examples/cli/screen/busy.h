/* Reading keys while the engine searches or a move is animated. */
#ifndef CLI_SCREEN_BUSY_H
#define CLI_SCREEN_BUSY_H

#include "game_screen.h"

/* What a key means on the game screen, and the arrows' effect on the cursor. */
int game_key(const game_screen *screen, int key);
void move_game_cursor(game_screen *screen, int key);

/* A key that must interrupt is left in `pending_key`. Any other key may move the cursor. */
void take_busy_key(game_screen *screen, int key);

/* The engine's progress callback. Its context is the screen. */
bool on_progress(const kalah_progress *progress, void *context);

/* Runs `ask`, for at least `min_ms`. False if a key interrupted it, or the engine failed. */
bool search_polling_keys(game_screen *screen, kalah_status (*ask)(session *, kalah_result *),
                         kalah_result *result, int min_ms);

#endif
