#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

#define FRAMES_IN_SECOND 50

/* Counted by the interrupt. */
extern volatile uint16_t clock_frames;

#endif
