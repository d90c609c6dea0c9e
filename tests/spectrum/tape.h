/* A .tap file, read by libspectrum. */
#ifndef TESTS_TAPE_H
#define TESTS_TAPE_H

#include "support.h"

void tape_insert(const char *path);

/* The bytes between the next block's flag and its checksum. All three must be as expected. */
const uint8_t *tape_next(int flag, size_t size);

/* How long the whole tape plays, with its pauses. */
double tape_seconds(void);

#endif
