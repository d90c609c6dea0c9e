/* What `match` prints. */
#ifndef CLI_ARENA_REPORT_H
#define CLI_ARENA_REPORT_H

#include "contestant.h"
#include "score.h"

/* "game 7: python3 bot.py forfeits at POSITION: it exited with status 1" */
phrase forfeit_message(const match_game *played, const contestant players[2]);

/* False if there is no memory. */
bool print_game_json(const match_game *played);

void print_score(score *total, const contestant players[2], uint64_t seed);
void print_score_json(score *total, const contestant players[2], uint64_t seed, bool stopped);

#endif
