/* What `match` prints. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "contestant.h"
#include "score.h"

/* "game 7: python3 bot.py forfeits at POSITION: it exited with status 1" */
phrase tell_forfeit(const bout *played, const contestant players[2]);

/* False if there is no memory. */
bool print_bout_json(const bout *played);

void print_score(score *total, const contestant players[2], uint64_t seed);
void print_score_json(score *total, const contestant players[2], uint64_t seed, bool stopped);

#endif
