/* A list of texts, with a bar round the chosen one. There is one on the screen at a time. */
#ifndef MENU_H
#define MENU_H

#include "draw.h"

/* The bar's ends take one more column on each side. */
typedef struct menu {
    uint8_t column, line, columns;
    uint8_t first_text, rows;

    /* Null, or else draws a row's value in `draw_box`, beside its text. */
    void (*draw_value)(unsigned row);
} menu;

#define MENU_TEXT_COLUMNS 12

extern unsigned menu_chosen;

void menu_draw(const menu *list) FASTCALL;
void menu_redraw_row(unsigned row) FASTCALL;

/* Moves the bar for up and down. Returns the KEY_, or 0 after a frame without one. */
unsigned menu_next_key(void);

/* Waits for the player to choose. Returns the row, or MENU_CANCELLED for the menu key. */
#define MENU_CANCELLED 255
unsigned menu_await(void);

#endif
