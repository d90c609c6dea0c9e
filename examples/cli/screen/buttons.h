/* The buttons at the bottom of the screen, and the cursor that moves among them and the pits. */
#ifndef CLI_SCREEN_BUTTONS_H
#define CLI_SCREEN_BUTTONS_H

#include "terminal.h"

#define MAX_BUTTONS 13
#define SWAP_KEY 'w'

typedef struct button_bar {
    int count;
    struct {
        char key;
        const char *label;
    } button[MAX_BUTTONS];
} button_bar;

/* `row` is a side, or KALAH_NOBODY for the buttons. */
typedef struct cursor_position {
    int row, column, button;
} cursor_position;

int button_rows(const button_bar *bar);
void draw_buttons(const button_bar *bar, const cursor_position *at);

/* -1 if no button has that key. */
int find_button(const button_bar *bar, int key);

/* as_command(), except that Enter on a button is that button's key. */
int meaning_of(const button_bar *bar, const cursor_position *at, int key);

/* False unless the key is an arrow. */
bool move_cursor(cursor_position *at, int key, int columns, const button_bar *bar);

/* Pits 10 to 12 are on the keys that follow 9. KALAH_SWAP for SWAP_KEY, and 0 for any other key. */
int move_on_key(int key);

#endif
