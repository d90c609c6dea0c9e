/* Holds a reply kernel to the plain one. It needs no cmocka, so that WebAssembly can run it. */
#ifndef TESTS_SAME_REPLIES_H
#define TESTS_SAME_REPLIES_H

#include "../../src/engine/kernels/kernels.h"

/* On random boards of every width, under every rule set that has vector kernels. */
int count_reply_differences(const kernels *tried);

#endif
