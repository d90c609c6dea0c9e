/* The state of the line-by-line game, and what both its loop and its commands print. */
#ifndef CLI_PLAIN_OUTPUT_H
#define CLI_PLAIN_OUTPUT_H

#include "common/lines.h"
#include "common/progress.h"
#include "play/branches.h"

typedef struct plain_game {
    session *play;
    line_reader in;
    progress_bar bar;
    bool board_is_stale, warned, quit;
    kalah_status failure;
} plain_game;

/* A line on standard output, and one on standard error. */
void say(const char *text);
void complain(const char *text);

bool has_lettered_pits(const session *play);

/* Typed moves that are played apart from the game, so that a line with an error plays nothing. */
typedef struct trial {
    kalah_game *game; /* the caller must destroy it, even on failure */
    size_t first;     /* how many of its moves come before the typed ones */
    read_error error;
} trial;

/* Tries the text after `played` moves of the game. */
kalah_status try_moves(trial *tried, const session *play, size_t played, const char *text,
                       size_t length);

/* The rules and the players. */
void print_players(const session *play);

/* Searches, then prints the best turn and each pit's value. */
void give_hint(plain_game *ui);

#endif
