/* Plays a game of ManKalah on standard input and output. */
#ifndef CLI_AGENT_MANKALAH_AGENT_H
#define CLI_AGENT_MANKALAH_AGENT_H

#include "common/options.h"

/* Returns an exit status. The protocol has no line for an error, so a bad line is reported on
 * standard error and skipped, and the status is then BAD_INPUT. */
int play_mankalah(const options *given);

#endif
