/* What the parts of a review share. */
#ifndef KALAH_GAME_LESSON_H
#define KALAH_GAME_LESSON_H

#include <kalah/review.h>

kalah_slip kalah_slip_of(const kalah_verdict *verdict);

/* Explains a verdict on a move made in `position`, from the results of searching that position and
 * the one after the move. */
void kalah_draw_lesson(kalah_lesson *lesson, const kalah_position *position,
                       const kalah_verdict *verdict, const kalah_result *before,
                       const kalah_result *after);

#endif
