/* Which display a screen has: NIRVANA+'s multicolour, with a colour pair to every 8x2 pixels of
 * rows 1 to MULTICOLOUR_ROWS, or ordinary colour, with one to an 8x8 cell. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "machine.h"

/* Whether the loader found a NIRVANA+ engine for this machine. If so, its licence asks for a
 * credit. */
#define display_has_engine (*(const uint8_t *)65535u)

/* Whether the screen being drawn has multicolour. */
#define display_multicolour screen_multicolour_lines

/* Bright white on black in every line, so that text may lie at any height. */
extern const uint8_t ink_flat_white[];

/* Also starts the interrupt. */
void display_start(void);

/* Clears the screen, to be drawn in ordinary colour. */
void display_clear(void);

/* What is drawn from now on has multicolour, if the machine can. Its colours are not seen until
 * display_show(). */
void display_use_multicolour(void);
void display_show(void);

#endif
