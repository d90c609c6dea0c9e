/* Works the game by its keys, and holds its screen to what the host's library says. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "screen.h"

#define MENU_ITEM(item) ((area){10, 96 + 12 * (item), 12})
#define SETTING_VALUE(row) ((area){16, 44 + 14 * (row), 14})

typedef enum opponent { COMPUTER, SECOND_PLAYER, ITSELF } opponent;

typedef struct game_settings {
    int stones;
    opponent opponent;
    int level;
    kalah_side first;
} game_settings;

typedef struct game_seen {
    kalah_position position;
    int moves, extra_turns, captures, sweeps;
    int computer_moves, longest_thought;
    long frames_of_thought;
    uint64_t fingerprint; /* of the moves */
} game_seen;

extern const char *tape_path;

/* Loads the tape and waits for the title. */
void switch_on(model which);

/* From the title as it first shows, through the settings, to the board. */
void start_game(const game_settings *settings);

/* Follows a game from its first move to the offer of another. Any human plays at random, or with
 * seed BEGINNER takes an extra turn if there is one, and else the most stones at once. */
#define BEGINNER 0
game_seen play_game(const game_settings *settings, uint64_t seed);

#endif
