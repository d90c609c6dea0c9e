/* Prints a network as C, for src/engine/eval/weights. */
#ifndef BENCH_TRAIN_PRINT_H
#define BENCH_TRAIN_PRINT_H

#include "../../src/engine/eval/network.h"

void print_network(const trained_network *trained);

#endif
