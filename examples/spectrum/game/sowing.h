#ifndef SOWING_H
#define SOWING_H

#include <kalah/position.h>

#include "machine.h"

/* Makes a legal move, and shows and explains it as the library tells it. Space hurries it. */
void sow(kalah_position *position, uint8_t pit);

/* Lets the words in the groove shimmer for so many frames, or until Space. */
void linger(uint8_t frames) FASTCALL;

#endif
