/* A review in words. */
#ifndef CLI_REVIEW_TEXT_H
#define CLI_REVIEW_TEXT_H

#include "study.h"

/* "??", "Blunder", and a sentence that says what a blunder is. */
const char *grade_mark(kalah_grade grade);
const char *grade_name(kalah_grade grade);
const char *explain_grade(kalah_grade grade);

phrase loss_phrase(const kalah_verdict *verdict);

/* "South: 1 blunder, 2 mistakes in 20 moves." */
phrase side_summary(const study *game, int side);

/* "Move 7: South sowed pit 2." */
phrase tell_played(const study *game, int index);

/* "Blunder: it turned a win into a loss (from +4 to -2)." It does not give the answer away. */
phrase tell_verdict(const study *game, int index);

/* "It allowed a capture of 6. Better was 5-6; after 2, North answers 3-2." */
phrase tell_lesson(const study *game, int index);

/* "turned a win into a draw", `joint`, and "allowed a capture of 6": whichever of them holds. */
phrase brief_reason(const kalah_lesson *lesson, const char *joint);

/* Gives each faulty move of the reviewed record a comment, unless it has that already, and the
 * better turn as a variation. The same moves stand afterwards. */
kalah_status annotate(kalah_game *record, const study *game);

#endif
