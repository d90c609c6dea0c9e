/* The display back end, which puts colour on the pixels: display_nirvana.c or display_plain.c.
 *
 * A block's `colours` are five bytes: a colour pair for each two of its lines, then one pair for
 * the whole block, which serves wherever there is no multicolour. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "machine.h"

#define PLAIN_COLOURS 4 /* the index of that last pair */

/* Whether the screen being drawn has multicolour, in rows 1 to MULTICOLOUR_ROWS. */
extern bool display_multicolour;

/* Whether this build owes NIRVANA+ its credit. */
extern const bool display_has_engine;

/* Also starts the interrupt. */
void display_start(void);

/* Clears the screen to white on black. What is drawn next may stay hidden until display_show(). */
void display_clear(bool multicolour);
void display_show(void);

/* Colours the block under the pen. Across the multicolour's edge, only the plain part. */
void display_paint(const uint8_t *colours) FASTCALL;

/* As screen_swap_paper(), in multicolour too. */
void display_swap_paper(void);

#endif
