/* Reads the game's screen as a player would: from its pixels, knowing only the font. */
#ifndef TESTS_SCREEN_H
#define TESTS_SCREEN_H

#include "spectrum.h"

/* Eight lines high, and `columns` of 8 pixels wide. */
typedef struct area {
    int column, line, columns;
} area;

#define GROOVE ((area){4, 72, 24})
#define STATUS ((area){0, 156, 32})
#define HEADING ((area){4, 16, 24})
#define QUESTION ((area){9, 48, 14})

uint8_t *screen_byte(int column, int line);

/* The top of a pit's floor. */
area screen_floor(int side, int pit);

/* Whether the area holds this text, thin or bold, and nothing else. */
bool screen_says(area where, const char *text);

/* Runs until it does, and fails the test after 20 s of the Spectrum's time. */
void await_text(area where, const char *text);

/* Bold, below 100; or -1 if the area holds anything else. */
int screen_number(area where);

/* Pit 0 is the kalah. */
bool screen_count_is(int side, int pit, int stones);
bool screen_counts_are(const kalah_position *position);

/* The stones in all counts and the hand. Fails the test if the picture is torn: a count that is no
 * number, a pit that has other stones than its count, or a part of a hand. */
int screen_all_stones(void);

/* The hand's column, or 0 if the groove is empty or has words. */
int screen_hand_column(void);

/* In pixels. */
int screen_kalah_height(int side);

/* The pit whose count is on paper of this colour, as 8 * side + number; or 0. */
enum { CAPTURED_PAPER = 2, SOWN_PAPER = 3, CURSOR_PAPER = 5 };
int screen_pit_on_paper(int paper);
int screen_paper_of(int side, int pit);

/* What lies in the middle of an empty pit. */
typedef enum sign { NO_SIGN, ARROW_LEFT, ARROW_RIGHT, STAR } sign;
sign screen_sign(int side, int pit);

/* In lit segments, of the equalizer's 32 bars. */
int screen_bar(int bar);
int screen_all_bars(void);

#endif
