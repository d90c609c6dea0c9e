/* Reads the game's screen as a player would: from its pixels, knowing only the font. */
#ifndef TESTS_SCREEN_H
#define TESTS_SCREEN_H

#include "spectrum.h"

/* Eight lines high, and so many 8-pixel columns wide. */
typedef struct area {
    int column, line, columns;
} area;

#define GROOVE ((area){4, 72, 24})
#define STATUS ((area){0, 156, 32})
#define HEADING ((area){4, 20, 24})

/* Whether the area holds this text, thin or bold, and nothing else. */
bool screen_says(area where, const char *text);

/* Runs until it does, and fails the test after 20 s of the Spectrum's time. */
void await_text(area where, const char *text);

/* Pit 0 is the kalah. */
bool screen_count_is(int side, int pit, int stones);
bool screen_counts_are(const kalah_position *position);

/* Learns what a stone looks like from the one at the left of that area. */
void screen_learn_stone(area where);
int screen_whole_stones(int side, int pit);

/* Where the cursor's pit lies across the board, 0 to 5, and in whose row. */
int screen_cursor(int *side);

/* In segments, of the equalizer's 32 bars. */
int screen_bar(int bar);
int screen_all_bars(void);

#endif
