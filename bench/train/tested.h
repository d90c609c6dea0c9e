/* The boards that no trainer may see, since they would teach the answer to a test: each position of
 * a test's file, and those one move on. Random games do repeat early positions. */
#ifndef BENCH_TRAIN_TESTED_H
#define BENCH_TRAIN_TESTED_H

#include "../common.h"

/* Each file's rows begin with rules and a position. */
void read_tested(char *const *paths, int count);

/* Under any rules, and whatever is in the kalahs. False for a finished game. */
bool is_tested(const kalah_position *position);

#endif
