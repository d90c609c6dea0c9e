/* A lesson compares two lines: the best one, and the best one after the move that was played. Its
 * reason is the simplest difference between their first turns, or between the replies to them. */
#include "lesson.h"

#include "grades.h"
#include "pie_moves.h"

/* If the two lines differ by fewer captured stones than this, a missed extra turn is the reason. */
#define MIN_NOTABLE_CAPTURE 2

/* A captured stone changes the margin by two. A capture is given as the reason only if it accounts
 * for at least half of the loss. The capturing stone is banked too, so it counts as one more. */
#define MAX_LOSS_PER_CAPTURED_STONE 4

/* A position, and the moves of a line that are still to be played from it. */
typedef struct line_replay {
    kalah_position position;
    kalah_pie pie;
    const uint8_t *next, *end;
    bool is_in_turn; /* the line ended before the last turn did */
} line_replay;

/* Plays the line's next turn, and copies it to `turn`. Returns the stones that it captures from the
 * pit opposite. Only a turn's last move can capture. */
static int replay_turn(line_replay *line, kalah_turn *turn)
{
    kalah_summary move = {.extra_turn = line->position.to_move != KALAH_NOBODY};
    for (; line->next < line->end && move.extra_turn; line->next++) {
        kalah_pie_summary(&line->position, line->pie, *line->next, &move);
        kalah_pie_move(&line->position, &line->pie, *line->next);
        turn->pit[turn->length++] = *line->next;
    }
    line->is_in_turn = move.extra_turn;
    return move.captured;
}

void kalah_explain_verdict(kalah_lesson *lesson, const kalah_position *position, kalah_pie pie,
                           const kalah_verdict *verdict, const kalah_result *before,
                           const kalah_result *after)
{
    line_replay best = {*position, pie, before->line, before->line + before->line_length, false};
    kalah_turn best_reply = {0};
    int best_takes = replay_turn(&best, &lesson->better);
    int best_gives = replay_turn(&best, &best_reply);

    kalah_summary move;
    line_replay played = {*position, pie, after->line, after->line + after->line_length, false};
    kalah_pie_summary(position, pie, verdict->move, &move);
    kalah_pie_move(&played.position, &played.pie, verdict->move);
    int takes = move.captured + (move.extra_turn ? replay_turn(&played, &lesson->rest) : 0);
    int gives = replay_turn(&played, &lesson->reply);
    lesson->slip = (uint8_t)kalah_slip_of(verdict);

    /* An opening should not gain all that it can, and a swap is no way of sowing. */
    if (is_opening(pie) || verdict->move == KALAH_SWAP || verdict->best == KALAH_SWAP)
        return;

    /* A line that stops short of the reply cannot show that the best move allows less. */
    bool reply_is_known = !best.is_in_turn;
    int missed = best_takes - takes, allowed = reply_is_known ? gives - best_gives : 0;
    int gap = allowed > missed ? allowed : missed;
    if (gap < MIN_NOTABLE_CAPTURE && lesson->better.length > 1 && !move.extra_turn) {
        lesson->reason = KALAH_REASON_MISSED_EXTRA_TURN;
    } else if (gap > 0 && verdict->loss <= MAX_LOSS_PER_CAPTURED_STONE * (gap + 1)) {
        lesson->reason =
            allowed > missed ? KALAH_REASON_ALLOWED_CAPTURE : KALAH_REASON_MISSED_CAPTURE;
        lesson->stones = (kalah_count)(allowed > missed ? gives : best_takes);
    }
}
