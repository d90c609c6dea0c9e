/* What the fuzzers of the two course protocols share. */
#ifndef TESTS_FUZZ_PEER_H
#define TESTS_FUZZ_PEER_H

#include "common/options.h"
#include "players/bot.h"

/* Gives the file's lines to `check_line`, then to the agent, and then to the referee. */
void fuzz_protocol(const char *path, void (*check_line)(const line_reader *in),
                   int (*run_agent)(const options *given), const bot_protocol *protocol);

#endif
