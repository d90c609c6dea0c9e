/* A review in words. */
#ifndef CLI_VIEWS_REVIEW_TEXT_H
#define CLI_VIEWS_REVIEW_TEXT_H

#include "review.h"

/* "??", "Blunder", and a sentence that says what a blunder is. */
const char *grade_mark(kalah_grade grade);
const char *grade_name(kalah_grade grade);
const char *explain_grade(kalah_grade grade);

phrase loss_phrase(const kalah_verdict *verdict);

/* "South: 1 blunder, 2 mistakes in 20 moves." */
phrase side_summary(const game_review *review, int side);

/* How a review names the players of a game that has a swap. */
phrase describe_swap(const game_review *review);

/* "Move 7: South sowed pit 2." */
phrase describe_played(const game_review *review, int index);

/* "Blunder: it turned a win into a loss (from +4 to -2)." It does not name the better move. */
phrase describe_verdict(const game_review *review, int index);

/* "It allowed a capture of 6. Better was 5-6; after 2, North answers 3-2." */
phrase describe_lesson(const game_review *review, int index);

/* "turned a win into a draw", `joint`, and "allowed a capture of 6": whichever of them holds. */
phrase brief_reason(const kalah_lesson *lesson, const char *joint);

/* Adds a comment to each faulty move, unless it has that one already, and the better turn as a
 * variation. The current line is unchanged. */
kalah_status annotate(kalah_game *record, const game_review *review);

#endif
