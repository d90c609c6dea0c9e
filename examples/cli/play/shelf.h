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
    char when[sizeof "2000-01-01 00:00"]; /* it was saved */
    phrase label;                         /* how it stands, and its name or else what game it is */
} saved_game;

typedef struct shelf {
    saved_game game[SHELF_SIZE]; /* the newest first */
    int count;
} shelf;

void fill_shelf(shelf *games);

#endif
