/* Holds a set of kernels to the plain one. It needs no cmocka, so that WebAssembly can run it. */
#ifndef TESTS_SAME_NETWORK_H
#define TESTS_SAME_NETWORK_H

#include "../../src/engine/kernels/kernels.h"

/* On random inputs: for every trained head, and for weights at the limits of their integers. */
int count_network_differences(const kernels *tried);

#endif
