/* The review on screen: review.c obeys the keys, and review_scene.c draws. */
#ifndef CLI_REVIEW_H
#define CLI_REVIEW_H

#include "table.h"
#include "views/study.h"

typedef struct browser {
    table *game;
    study judged;
    bool *answered; /* for each move */
    int chosen;
    int tried;     /* the pit of the latest retry, or 0 */
    bool right;    /* that pit is a best one */
    phrase answer; /* to that retry */
} browser;

kalah_position position_before(const browser *view);

bool draw_review(const browser *view); /* false if the terminal is too small */
void explain_grades(const browser *view);

#endif
