/* A game's variations, as both front ends show and change them. Moves are numbered from 1. */
#ifndef CLI_PLAY_BRANCHES_H
#define CLI_PLAY_BRANCHES_H

#include "session.h"

/* The pit that was sown, or the swap that was made, after `played` moves of the current line. */
typedef struct branch {
    size_t played;
    int pit;
} branch;

/* Gives each branch, wherever the current line has more than one. False past the last. */
bool branch_at(const kalah_game *game, int index, branch *found);

bool is_on_main_line(const kalah_game *game, branch chosen);
const char *no_variations(void);

/* "Move 4, pit 3 (this line): 3 5 2-1" */
phrase describe_branch(const kalah_game *game, branch shown);

/* Whether the game is in a variation, and whether it branches here; empty if neither. */
phrase describe_branching(const kalah_game *game);

typedef enum branch_action { ENTER_BRANCH, DELETE_BRANCH, CORRECT_TO_BRANCH } branch_action;

/* These save the game, and put a message for the player in `reply`. */
bool act_on_branch(session *play, branch_action action, branch chosen, phrase *reply);
void enter_main_line(session *play, phrase *reply);
void promote_line(session *play, phrase *reply);

#endif
