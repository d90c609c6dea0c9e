/* The full-screen game: the loop that reads keys and lets the computer move. */
#ifndef CLI_SCREEN_LOOP_H
#define CLI_SCREEN_LOOP_H

#include "play/session.h"

/* Returns an exit status. */
int play_full_screen(session *play);

#endif
