/* What the screens other than the board have in common. */
#ifndef PAGE_H
#define PAGE_H

#include "draw.h"

typedef void drawing(void);

/* Clears the screen and shows a new one, which ignores an early Space. */
void page_present(drawing *draw) FASTCALL;

/* The same, for a screen that begins a tune. Without an AY chip, it first shows that screen in
 * ordinary colour while the beeper plays `steps` of the tune, or until a key. */
void page_present_with_tune(drawing *draw, unsigned steps);

void page_draw_heading(unsigned text) FASTCALL;
void page_draw_help(unsigned text) FASTCALL;

/* In the order of their headings and texts in assets/text.txt. */
enum { PAGE_FIRST_OF_RULES, PAGE_LAST_OF_RULES = 3, PAGE_TIPS };

/* Lets the player turn the pages from `first` to `last`, round and round. Space also turns them,
 * and leaves after the last. */
void page_read(unsigned first, unsigned last);

#endif
