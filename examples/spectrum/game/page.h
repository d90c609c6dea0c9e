/* What the screens other than the board have in common. */
#ifndef PAGE_H
#define PAGE_H

#include "draw.h"

typedef void drawing(void);

/* Clears the screen and shows a new one. Without an AY chip, it first shows that screen in ordinary
 * colour while the beeper plays `steps` of the tune, or until a key. */
void page_present(drawing *draw, uint8_t steps);

void page_draw_heading(uint8_t text) FASTCALL;
void page_draw_hint(uint8_t text) FASTCALL;

/* Shows texts from `first` to `last` under one heading, unless the reader leaves. */
void page_read(uint8_t heading, uint8_t first, uint8_t last);

/* The item that KEY_UP or KEY_DOWN leads to. The list wraps round. */
uint8_t page_next_item(uint8_t items, uint8_t item, uint8_t key);

#endif
