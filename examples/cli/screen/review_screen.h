/* Draws the review of a game. review.c handles its keys. */
#ifndef CLI_SCREEN_REVIEW_SCREEN_H
#define CLI_SCREEN_REVIEW_SCREEN_H

#include "game_screen.h"
#include "views/review.h"

typedef struct review_screen {
    game_screen *screen;
    game_review judged;
    bool *answered; /* for each move */
    int chosen;
    int tried;     /* the pit of the latest retry, or 0 */
    bool right;    /* that pit is a best one */
    phrase answer; /* to that retry */
} review_screen;

kalah_position position_before(const review_screen *view);
kalah_pie pie_before(const review_screen *view);

bool draw_review(const review_screen *view); /* false if the terminal is too small */
void explain_grades(const review_screen *view);

#endif
