/* A match's variations, as both front ends show and change them. Moves are numbered from 1. */
#ifndef CLI_BRANCHES_H
#define CLI_BRANCHES_H

#include "match.h"

/* A pit that was sown after so many moves of the current line. */
typedef struct branch {
    size_t played;
    int pit;
} branch;

/* Lists every branch at the points where the current line has several. False past the last. */
bool branch_at(const kalah_game *game, int index, branch *found);

bool is_on_main_line(const kalah_game *game, branch chosen);
const char *no_variations(void);

/* "Move 4, pit 3 (this line): 3 5 2-1" */
phrase describe_branch(const kalah_game *game, branch shown);

/* Whether the game is in a variation, and whether it branches here; empty if neither. */
phrase tell_branching(const kalah_game *game);

typedef enum branch_action { ENTER_BRANCH, DELETE_BRANCH, CORRECT_TO_BRANCH } branch_action;

/* These save the game, and tell the player in `said` how it went. */
bool act_on_branch(match *play, branch_action action, branch chosen, phrase *said);
void enter_main_line(match *play, phrase *said);
void promote_line(match *play, phrase *said);

#endif
