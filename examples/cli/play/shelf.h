/* The saved games that Load offers: those in the state folder, and *.kalah in the current one. */
#ifndef CLI_SHELF_H
#define CLI_SHELF_H

#include "common/text.h"

#include <limits.h>
#include <sys/stat.h>

#define SHELF_SIZE 30

typedef struct saved_game {
    char path[PATH_MAX];
    struct stat file;
    phrase label; /* when it was saved, how it stands, and its name */
} saved_game;

typedef struct shelf {
    saved_game game[SHELF_SIZE]; /* the newest first */
    int count;
} shelf;

void fill_shelf(shelf *games);

#endif
