#ifndef SOWING_H
#define SOWING_H

#include <kalah/position.h>

#include "machine.h"

/* Makes a legal move, and animates it from the library's events. Space hurries it. */
void sow(kalah_position *position, uint8_t pit);

/* Cycles the colours of the text in the groove for `frames`, or until Space. */
void flash_announcement(uint8_t frames) FASTCALL;

#endif
