/* Each command returns the program's exit status. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "common/options.h"

int run_play(const options *given);
int run_apply(const options *given);
int run_show(const options *given);
int run_perft(const options *given);
int run_best(const options *given);
int run_solve(const options *given);
int run_merge(const options *given); /* and split, which has no answers */
int run_review(const options *given);
int run_match(const options *given);
int run_mankalah_agent(const options *given);
int run_kgp_agent(const options *given);
int run_endgame_build(const options *given);
int run_endgame_verify(const options *given);

#endif
