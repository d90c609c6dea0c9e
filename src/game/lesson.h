/* Why a move was a mistake. */
#ifndef KALAH_GAME_LESSON_H
#define KALAH_GAME_LESSON_H

#include <kalah/review.h>

/* Explains a verdict on a move made in `position`, from the results of searching that position and
 * the one after the move. */
void kalah_explain_verdict(kalah_lesson *lesson, const kalah_position *position, kalah_pie pie,
                           const kalah_verdict *verdict, const kalah_result *before,
                           const kalah_result *after);

#endif
