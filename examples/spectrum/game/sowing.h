#ifndef SOWING_H
#define SOWING_H

#include <kalah/position.h>

#include "machine.h"

/* Makes a legal move, and animates it from the library's events, and marks it. Space hurries it. */
void sow(kalah_position *position, unsigned pit);

/* Cycles the colours of the text in the groove for `frames`, or until Space or a hud_request. */
void flash_announcement(unsigned frames) FASTCALL;

#endif
