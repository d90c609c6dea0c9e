/* The terminal as a grid to write on and a source of keys. Only terminal.c knows ncurses. */
#ifndef CLI_SCREEN_TERMINAL_H
#define CLI_SCREEN_TERMINAL_H

#include "common/text.h"

typedef enum colour {
    BACKDROP,
    PANEL,
    TEXT,
    FAINT,
    BRIGHT,
    ALERT,
    GOOD,
    SOUTH_COLOUR,
    NORTH_COLOUR,
    WOOD,

    WOOD_EDGE,
    ENGRAVING,
    HOLLOW,
    HOLLOW_SHADOW,
    HOLLOW_CHOSEN,
    HOLLOW_TOUCHED,
    HOLLOW_TAKEN,
    FIRST_STONE,
    COLOURS = FIRST_STONE + 6
} colour;

enum { PLAIN = 0, BOLD = 1, REVERSED = 2 };

typedef struct ink {
    colour front, back;
    int style;
} ink;

#define INK(front, back, style) ((ink){front, back, style})

/* A key is a character, or one of these. */
enum {
    NO_KEY = -1,
    UP_KEY = -2,
    DOWN_KEY = -3,
    LEFT_KEY = -4,
    RIGHT_KEY = -5,
    HOME_KEY = -6,
    END_KEY = -7,
    ERASE_KEY = -8,
    OTHER_KEY = -9,
    RESIZE_KEY = -10,
    QUIT_KEY = -11, /* a signal came or the terminal is gone; every later read returns it too */
    ENTER_KEY = '\n',
    ESCAPE_KEY = 27
};

/* Whether standard input and output are a terminal that can move its cursor. */
bool has_full_screen(void);

bool open_terminal(void);
void close_terminal(void);

int screen_columns(void);
int screen_rows(void);

/* Whether the terminal has the colours and characters for solid shapes. If not, all backgrounds are
 * the terminal's own, and shapes must be outlined. */
bool can_paint(void);

void begin_frame(void);
void end_frame(void);

/* These clip to the screen. The first two return the column after the text. */
int put(int x, int y, ink with, const char *text);
int put_at_most(int x, int y, int most, ink with, const char *text);
void put_centred(int x, int y, int width, ink with, const char *text);
void put_repeated(int x, int y, int count, ink with, const char *glyph);
void put_outline(int x, int y, int width, int height, ink with);

/* Waits for at most `ms`, or for ever if it is negative. */
int read_key(int ms);

/* Maps equivalent keys to one: upper case to lower, other keyboard layouts to the US one, Q A O P
 * to the arrows, and Space to Enter. */
int as_command(int key);

/* Whether the key closes a dialog without accepting it. */
static inline bool cancels(int key)
{
    return key == ESCAPE_KEY || key == QUIT_KEY;
}

#endif
