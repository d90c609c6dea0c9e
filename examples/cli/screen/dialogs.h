/* The dialogs that the game screen opens. Each redraws after every key, and so follows a resize. */
#ifndef CLI_SCREEN_DIALOGS_H
#define CLI_SCREEN_DIALOGS_H

#include "game_screen.h"

/* These return false if cancelled. Otherwise `notice` gets any message for the player. */
bool edit_board(game_screen *screen, phrase *notice);   /* editor.c */
bool ask_settings(game_screen *screen, phrase *notice); /* settings.c */
bool ask_to_load(game_screen *screen, phrase *notice);  /* file_dialogs.c */
bool choose_line(game_screen *screen, phrase *notice);  /* variations.c */
bool correct_move(game_screen *screen, phrase *notice); /* variations.c */

void ask_to_save(game_screen *screen); /* file_dialogs.c */
void show_help(game_screen *screen);   /* help.c */
void show_review(game_screen *screen); /* review.c */

#endif
