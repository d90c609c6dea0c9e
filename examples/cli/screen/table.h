/* The full-screen game: all that is on the screen, and the parts that share it.
 *
 *     game.c          the loop that reads keys and lets the computer move
 *     scene.c         draws the table: players, board, commentary and buttons
 *     sowing.c        animates a move
 *     advice.c        hints and live analysis
 *     editor.c        sets out any board
 *     review.h        the game so far, mistake by mistake
 *     help.c, settings.c, file_dialogs.c, lines.c
 *                     panels over the board; each draws itself for every key, and so follows a
 *                     resize */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "buttons.h"
#include "page.h"
#include "play/saving.h"

#define KEPT_REMARKS 6

typedef struct remark {
    phrase said;
    colour tone;
} remark;

/* A hint, or the analysis so far. */
typedef struct advice {
    kalah_result found; /* for this board, if `board.hint` points here */
    kalah_turn turn;    /* what is left to play of the best turn; it outlasts `found` */
    phrase outlook;
    bool settled; /* the analysis of this board has ended */
} advice;

typedef struct table {
    match *play;
    board_view board;
    cursor aim;
    remark remarks[KEPT_REMARKS]; /* the newest first */
    bool newest_passes;           /* it is a refusal or the like, which the next remark replaces */
    advice advice;
    char file_name[256]; /* the latest that was typed */

    enum { WAITING, THINKING, SOWING, REVIEWING, JUDGING } activity;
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
void aim_at(table *game, int side, int pit);
int pit_under_cursor(const table *game);
button_bar game_buttons(const table *game);

/* sowing.c */
void sow(table *game, int pit);

/* game.c: takes a key that came while busy. A command is left in `pending_key`. */
void take_busy_key(table *game, int key);

/* game.c: keeps the keys alive while `ask` works. False if one broke in, or the engine failed. */
bool consult(table *game, kalah_status (*ask)(match *, kalah_result *), kalah_result *result,
             int least_ms);

/* advice.c */
void show_hint(table *game);
void analyse(table *game); /* until it is exact, or a key breaks in */
void follow_advice(table *game, int pit);
void forget_advice(table *game);
int draw_advice(const table *game, const page *at, int rows); /* as put_wrapped() */

/* These are true unless cancelled, and then say in `news` what there is to tell. */
bool edit_board(table *game, phrase *news);
bool ask_settings(table *game, phrase *news);
bool ask_to_load(table *game, phrase *news);
bool choose_line(table *game, phrase *news);
bool correct_move(table *game, phrase *news);

void ask_to_save(table *game);
void show_help(table *game);
void show_review(table *game);

#endif
