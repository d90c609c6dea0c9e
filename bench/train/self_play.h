/* Games of the engine against itself, which label their own positions. */
#ifndef BENCH_TRAIN_SELF_PLAY_H
#define BENCH_TRAIN_SELF_PLAY_H

#include "sample.h"

/* Plays one game with `trained`, on whichever of its boards is most due, at this many nodes a move,
 * and adds its samples. */
void play_game(samples *set, const trained_network *trained, uint64_t nodes, uint64_t *seed);

static inline bool has_one_rule_set(const trained_network *trained)
{
    return head_index(trained, RULE_SETS) == 1;
}

#endif
