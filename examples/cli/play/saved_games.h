/* The saved games that Load offers: those in the state folder, and *.kalah in the current one. */
#ifndef CLI_PLAY_SAVED_GAMES_H
#define CLI_PLAY_SAVED_GAMES_H

#include "common/text.h"

#include <limits.h>
#include <sys/stat.h>

#define MAX_SAVED_GAMES 30

typedef struct saved_game {
    char path[PATH_MAX];
    struct stat file;
    char when[sizeof "2000-01-01 00:00"]; /* it was saved */
    phrase label; /* its move and score, then its file name or its kind and rules */
} saved_game;

typedef struct saved_games {
    saved_game game[MAX_SAVED_GAMES]; /* the newest first */
    int count;
} saved_games;

void list_saved_games(saved_games *games);

#endif
