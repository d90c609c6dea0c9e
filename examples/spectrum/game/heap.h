/* Where each stone lies in a pit or a kalah. `draw_box` must be at the corner of its floor. */
#ifndef HEAP_H
#define HEAP_H

#include "machine.h"

#define KALAH_COLUMNS 2

/* These draw one more stone on a floor that has `stones`. */
void heap_add_to_pit(unsigned stones) FASTCALL;
void heap_add_to_kalah(unsigned stones) FASTCALL;

#endif
