/* Plays as a KGP client on standard input and output. */
#ifndef CLI_AGENT_KGP_AGENT_H
#define CLI_AGENT_KGP_AGENT_H

#include "common/options.h"

/* Returns an exit status. A bad line gets an `error` command, and the session goes on. */
int play_kgp(const options *given);

#endif
