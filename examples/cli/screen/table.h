/* The full-screen game: all that is on the screen, and the parts that share it.
 *
 *     game.c      the loop that reads keys and lets the computer move
 *     scene.c     draws the table: players, board, commentary and buttons
 *     sowing.c    animates a move
 *     dialogs.c   help, a new game's settings, and file names
 *     replacing.c asks before undone moves are lost
 *     review.c    the chart of the game so far */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "board.h"
#include "play/saving.h"

#define KEPT_REMARKS 6
#define PAGE_COLUMNS 78

typedef struct remark {
    phrase said;
    colour tone;
} remark;

typedef struct table {
    match *play;
    board_view board;
    remark remarks[KEPT_REMARKS]; /* the newest first */
    bool newest_passes;           /* it is a refusal or a hint, which the next remark replaces */
    kalah_result hint;
    char file_name[256]; /* the latest that was typed */

    /* The cursor is on a side's row, or with KALAH_NOBODY on the buttons. */
    int cursor_row, cursor_column, button;

    enum { WAITING, THINKING, SOWING, REVIEWING } activity;
    double busy_since_ms;
    double reviewed; /* 0 to 1 */
    bool paused;     /* the computer waits for a key */
    bool hurried;    /* the rest of this turn is not animated */
    int pending_key; /* a command that came while busy */
    kalah_status failure;
} table;

/* scene.c */
bool draw_scene(table *game); /* false if the terminal is too small */
void show_scene(table *game);
void remark_on(table *game, colour tone, const char *text, bool passing);
int pit_under_cursor(const table *game);
int button_count(void);
int button_key(int index);

/* sowing.c */
void sow(table *game, int pit);

/* game.c: takes a key that came while busy. True if it is a command, which must now be obeyed. */
bool breaks_in(table *game, int key);

/* dialogs.c */
void show_help(table *game);
bool ask_settings(table *game); /* true unless cancelled */
void ask_to_save(table *game);
bool ask_to_load(table *game);

/* replacing.c: asks if sowing `pit` would take undone moves out of a named file. True if it may be
 * sown. */
bool ask_to_replace_moves(table *game, int pit);

/* Draws an empty panel in the middle of the screen, and gives the corner of its inside. */
void draw_panel(int *x, int *y, int columns, int rows, const char *title, const char *footer);

/* review.c */
void show_review(table *game);

#endif
