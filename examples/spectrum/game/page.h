/* What the screens other than the board have in common. */
#ifndef PAGE_H
#define PAGE_H

#include "draw.h"

typedef void drawing(void);

/* Clears the screen and shows a new one. Where only the beeper can play the tune, it first sings so
 * many steps, or until a key, over that screen in ordinary colour. */
void page_present(drawing *draw, uint8_t steps);

void page_draw_heading(uint8_t text) FASTCALL;
void page_draw_hint(uint8_t text) FASTCALL;

/* Shows texts from `first` to `last` under one heading, unless the reader leaves. */
void page_read(uint8_t heading, uint8_t first, uint8_t last);

/* The item that KEY_UP or KEY_DOWN leads to, round and round. */
uint8_t page_next_item(uint8_t items, uint8_t item, uint8_t key);

#endif
