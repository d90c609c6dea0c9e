/* A lesson sets two lines side by side: the best one, and the best after the move played. Its
 * reason is the plainest way in which the first turn of each, or the reply to it, differs. */
#include "lesson.h"

#include <kalah/summary.h>

/* A smaller gap in stones captured says less than a missed extra turn does. */
#define TELLING_CAPTURE 2

/* A captured stone swings the margin by two. A capture must explain half of the loss to be blamed.
 */
#define MOST_LOSS_PER_STONE 4

/* A line being followed. */
typedef struct follower {
    kalah_position position;
    const uint8_t *next, *end;
} follower;

/* Stones taken from the pit opposite: a turn has at most one capture, which ends it. */
static int follow_turn(follower *line, int side, kalah_turn *turn)
{
    kalah_summary move = {0};
    for (; line->next < line->end && line->position.to_move == side; line->next++) {
        kalah_move_summary(&line->position, *line->next, &move);
        kalah_move(&line->position, *line->next);
        turn->pit[turn->length++] = *line->next;
    }
    return move.captured;
}

void kalah_draw_lesson(kalah_lesson *lesson, const kalah_position *position,
                       const kalah_verdict *verdict, const kalah_result *before,
                       const kalah_result *after)
{
    const int mover = position->to_move;
    follower best = {*position, before->line, before->line + before->line_length};
    kalah_turn best_reply = {0};
    int best_takes = follow_turn(&best, mover, &lesson->better);
    int best_gives = follow_turn(&best, !mover, &best_reply);

    kalah_summary move;
    follower played = {*position, after->line, after->line + after->line_length};
    kalah_move_summary(position, verdict->move, &move);
    kalah_move(&played.position, verdict->move);
    int takes = move.captured + follow_turn(&played, mover, &lesson->rest);
    int gives = follow_turn(&played, !mover, &lesson->reply);

    /* A line that stops short of the reply cannot show that the best move allows less. */
    bool reply_is_known = best.position.to_move != !mover;
    int missed = best_takes - takes, allowed = reply_is_known ? gives - best_gives : 0;
    int gap = allowed > missed ? allowed : missed;
    if (gap < TELLING_CAPTURE && lesson->better.length > 1 && !move.extra_turn) {
        lesson->reason = KALAH_REASON_MISSED_EXTRA_TURN;
    } else if (gap > 0 && verdict->loss <= MOST_LOSS_PER_STONE * (gap + 1)) {
        lesson->reason =
            allowed > missed ? KALAH_REASON_ALLOWED_CAPTURE : KALAH_REASON_MISSED_CAPTURE;
        lesson->stones = (uint8_t)(allowed > missed ? gives : best_takes);
    }
    lesson->slip = (uint8_t)kalah_slip_of(verdict);
}
