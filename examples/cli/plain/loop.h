/* The game line by line: for pipes, screen readers and terminals that can only scroll. */
#ifndef CLI_PLAIN_LOOP_H
#define CLI_PLAIN_LOOP_H

#include "play/session.h"

/* Returns an exit status. */
int play_line_by_line(session *play);

#endif
