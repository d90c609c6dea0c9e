/* One network of src/engine/eval/network.h while it learns, in floating point. Sums keep a fixed
 * order, so the same samples give the same weights on any processor. */
#ifndef BENCH_TRAIN_MODEL_H
#define BENCH_TRAIN_MODEL_H

#include "sample.h"

/* Starts from seeded random weights, to serve the same as `boards`. */
void start_model(const trained_network *boards, uint64_t *seed);

/* Takes one step of gradient descent. Returns the mean error before it, in stones. */
double fit_batch(const sample *batch, size_t count, double rate);

/* The weights so far, as the engine takes them. The next call overwrites them. */
const trained_network *quantise_model(void);

#endif
