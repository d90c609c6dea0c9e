/* The two ways to play a match. Each returns an exit status. */
#ifndef CLI_FRONT_ENDS_H
#define CLI_FRONT_ENDS_H

#include "match.h"

int play_line_by_line(match *play);

#ifdef HAVE_CURSES
/* Whether standard input and output are a terminal that can hold a picture. */
bool has_full_screen(void);
int play_full_screen(match *play);
#endif

#endif
