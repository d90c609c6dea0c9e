/* Plays the game by its keys, and checks its screen against the host's library. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "screen.h"

#define MENU_ITEM(item) ((area){10, 86 + 12 * (item), 12})
#define SETTING_VALUE(row) ((area){14, 36 + 12 * (row), 16})
#define PROMPT ((area){4, 144, 24})
#define RESULT_ROW(side, row) ((area){(side) ? 1 : 21, 88 + 12 * (row), 10})
#define HELP_LINE ((area){0, 144, 24})
#define YOUR_MOVE "Ваш ход: выберите лунку"

/* At a new prompt, Space counts only after this many frames. */
#define FRAMES_OF_GUARD 25

/* Enough for the rest of a screen to be drawn, and for its guard to pass. */
#define FRAMES_TO_SETTLE 80

typedef enum opponent { COMPUTER, SECOND_PLAYER, DEMO } opponent;

typedef struct game_settings {
    int stones;
    opponent opponent;
    int level;
    kalah_side first;
    kalah_rules rules;
    int speed; /* -1 slow, 0 normal, 1 fast */
} game_settings;

typedef struct game_seen {
    kalah_position position;
    int moves, extra_turns, captures, sweeps;
    sign signs[2][7];    /* that the last move should leave, by side and pit */
    int kalah_height[2]; /* at the end */
    int computer_moves, most_thinking_frames;
    long thinking_frames;
    uint64_t fingerprint; /* of the moves */
} game_seen;

extern const char *tape_path;

/* Loads the tape and waits for the title. */
void switch_on(model which);

/* From the title as it first shows, through the settings, to the board. */
void start_game(const game_settings *settings);

/* A game of the usual settings, up to its first move. */
void start_usual_game(model which);

void await_counts(const kalah_position *position);

void assert_cursor(int side, int pit);

/* The board comes to this position at the player's turn, and stays so. */
#define AFTER_PIT_3 "4,4,0,5,5,5,1/4,4,4,4,4,4,0/s"
#define START "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
void assert_settles_at(const char *text);

/* Follows a game from its first move to the screen after it. Any human plays at random, or with
 * seed BEGINNER takes an extra turn if there is one, and else the most stones at once. */
#define BEGINNER 0
game_seen play_game(const game_settings *settings, uint64_t seed);

#endif
