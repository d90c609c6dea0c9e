/* The main screen of the full-screen game: its state, and drawing it. */
#ifndef CLI_SCREEN_GAME_SCREEN_H
#define CLI_SCREEN_GAME_SCREEN_H

#include "buttons.h"
#include "page.h"
#include "play/saving.h"

#define KEPT_MESSAGES 6

typedef struct message {
    phrase words;
    colour tone;
} message;

/* A hint, or the analysis so far. */
typedef struct hint {
    kalah_result found; /* for this board, if `board.hint` points here */
    kalah_turn turn;    /* what is left to play of the best turn; it outlasts `found` */
    phrase outlook;
    uint32_t analysed_ms; /* under the pie rule: how long the latest whole pass could take */
    bool finished;        /* the analysis of this board has ended */
} hint;

typedef struct game_screen {
    session *play;
    board_view board;
    cursor_position cursor;
    message messages[KEPT_MESSAGES]; /* the newest first */
    bool newest_is_transient;        /* the next message replaces it */
    hint hint;
    char file_name[256]; /* the latest that was typed */

    enum { WAITING, THINKING, SOWING, REVIEWING, JUDGING } activity;
    double busy_since_ms;
    double reviewed;     /* 0 to 1 */
    bool paused;         /* the computer waits for a key */
    bool skip_animation; /* the rest of this turn is not animated */
    int pending_key;     /* a command that came while busy */
    kalah_status failure;
} game_screen;

/* The first leaves the frame open for a panel, and is false if the terminal is too small. */
bool draw_game_screen(game_screen *screen);
void show_game_screen(game_screen *screen);

/* A transient message is replaced by the next one. */
void add_message(game_screen *screen, colour tone, const char *text, bool transient);

/* A transient message in the ALERT colour. */
void show_alert(game_screen *screen, const char *text);

/* Says what the pie rule allows next, if a human is to move. */
void announce_pie(game_screen *screen);

void move_cursor_to(game_screen *screen, int side, int pit);
int pit_under_cursor(const game_screen *screen);
button_bar game_buttons(const game_screen *screen);

#endif
