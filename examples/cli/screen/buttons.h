/* The buttons at the foot of a scene, and the cursor that moves among them and the pits. */
#ifndef CLI_BUTTONS_H
#define CLI_BUTTONS_H

#include "terminal.h"

#define MOST_BUTTONS 12

typedef struct button_bar {
    int count;
    struct {
        char key;
        const char *label;
    } button[MOST_BUTTONS];
} button_bar;

/* It is on a side's row, or with KALAH_NOBODY on the buttons. */
typedef struct cursor {
    int row, column, button;
} cursor;

int button_rows(const button_bar *bar);
void draw_buttons(const button_bar *bar, const cursor *at);

/* -1 if no button has that key. */
int find_button(const button_bar *bar, int key);

/* as_command(), except that Enter on a button is that button's key. */
int meaning_of(const button_bar *bar, const cursor *at, int key);

/* False unless the key is an arrow. */
bool move_cursor(cursor *at, int key, int columns, const button_bar *bar);

/* Pits 10 to 12 are on the keys that follow 9. 0 for any other key. */
int pit_on_key(int key);

#endif
