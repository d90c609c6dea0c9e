#ifndef CLOCK_H
#define CLOCK_H

#include "machine.h"

#define FRAMES_IN_SECOND 50

/* `start` is from clock_now(). */
#define frames_since(start) ((uint16_t)(clock_now() - (start)))

#endif
