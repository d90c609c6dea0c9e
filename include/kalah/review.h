/* Review: what each move of a game gave away.
 *
 * It solves the positions from the last to the first, so that each search reuses the tables of the
 * one before. Once a position is too hard to prove, it divides the remaining time among estimates.
 * Thread safety is as in engine.h. To stop it, cancel the engine, or return false from the review's
 * `progress`. False from the engine's own callbacks ends only the current search. */
#ifndef KALAH_REVIEW_H
#define KALAH_REVIEW_H

#include "engine.h"
#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kalah_verdict {
    kalah_side side;   /* the mover */
    int move;          /* the pit sown */
    int best;          /* the best pit: `move` itself, if it gave nothing away */
    bool exact;        /* all of this is proved, and the scores are whole numbers */
    bool changes_seat; /* this move or a later one is a swap, so the mover ends on the other side */
    double margin;     /* the mover's final margin after `best` */
    double loss;       /* how much less it is after `move`; never negative */
} kalah_verdict;

/* Called as each move is judged, on the caller's thread. Returns true to go on. */
typedef bool (*kalah_review_fn)(size_t judged, size_t total, void *context);

/* Start from `= {0}`; a null pointer stands for all zeros. */
typedef struct kalah_review_options {
    uint64_t nodes;   /* for the whole game; unlike a time, repeatable with one thread */
    uint32_t time_ms; /* for the whole game; with neither limit, a minute */
    kalah_review_fn progress;
    void *context; /* passed to `progress` */
} kalah_review_options;

/* Judges the played moves, in order, into `verdicts`, which has room for `count`: fewer than
 * kalah_game_played() is KALAH_ERROR_BUFFER. Reaching a limit is KALAH_OK. After KALAH_STOPPED or
 * an error from the engine, the last moves keep their verdicts, and the rest have `best` 0. */
KALAH_API kalah_status kalah_review(kalah_engine *engine, const kalah_game *game,
                                    const kalah_review_options *options, kalah_verdict *verdicts,
                                    size_t count);

/* The simplest explanation of a mistake, if there is one. */
typedef enum {
    KALAH_REASON_NONE = 0,
    KALAH_REASON_MISSED_EXTRA_TURN, /* the best pit earns one, and this does not */
    KALAH_REASON_MISSED_CAPTURE,    /* `better` captures `stones`, more than this turn does */
    KALAH_REASON_ALLOWED_CAPTURE /* `reply` captures `stones`, more than it would after `better` */
} kalah_reason;

/* How a move changed the result that best play gives. */
typedef enum {
    KALAH_SLIP_NONE = 0,
    KALAH_SLIP_WIN_TO_DRAW,
    KALAH_SLIP_DRAW_TO_LOSS,
    KALAH_SLIP_WIN_TO_LOSS
} kalah_slip;

typedef struct kalah_turn {
    uint16_t length;
    uint8_t pit[KALAH_MAX_STONES + 1]; /* each extra turn puts a stone in the kalah */
} kalah_turn;

/* Why a move was a mistake. It is exact only if the move's verdict is. It is all zeros for a best
 * move. */
typedef struct kalah_lesson {
    kalah_turn better;  /* the whole turn to play instead; it begins with the verdict's `best` */
    kalah_turn rest;    /* if the move earned an extra turn: the best way to finish that turn */
    kalah_turn reply;   /* then the opponent's best turn. Empty if the game is over; and after
                           a `rest`, an estimate or the opening book may cut it short */
    kalah_count stones; /* that the reason's capture takes from the pit opposite; or 0 */
    uint8_t reason;     /* a kalah_reason */
    uint8_t slip;       /* a kalah_slip */
} kalah_lesson;

/* As kalah_review(), and in the same time, it also fills a lesson for each verdict. */
KALAH_API kalah_status kalah_review_with_lessons(kalah_engine *engine, const kalah_game *game,
                                                 const kalah_review_options *options,
                                                 kalah_verdict *verdicts, kalah_lesson *lessons,
                                                 size_t count);

/* In stones. Two estimates that differ by less than the first count as equal. */
#define KALAH_SCORE_TOLERANCE 0.05
#define KALAH_MISTAKE_LOSS 4

/* From the best to the worst. A changed result is worse than any loss of margin that keeps it. */
typedef enum {
    KALAH_GRADE_BEST = 0,   /* it gave away less than KALAH_SCORE_TOLERANCE */
    KALAH_GRADE_INACCURACY, /* it lowered the margin by less than KALAH_MISTAKE_LOSS */
    KALAH_GRADE_MISTAKE,    /* by that much or more */
    KALAH_GRADE_BLUNDER     /* by 1 or more, and gave up a win or a draw */
} kalah_grade;

/* Names for other programs to read, such as "blunder", "missed-capture" and "win-to-draw", in
 * static storage. Null for KALAH_REASON_NONE, KALAH_SLIP_NONE and unknown values. Thread safe. */
KALAH_API const char *kalah_grade_name(kalah_grade grade);
KALAH_API const char *kalah_reason_name(kalah_reason reason);
KALAH_API const char *kalah_slip_name(kalah_slip slip);

#define KALAH_WORST_MOVES 3

/* One side's moves, of those that were judged. With a swap, they are the moves of the player who
 * ends on that side. */
typedef struct kalah_totals {
    double loss;
    uint32_t moves;
    uint32_t graded[KALAH_GRADE_BLUNDER + 1]; /* how many have each grade */
    uint32_t worst_count;
    uint32_t worst[KALAH_WORST_MOVES]; /* indices, the worst first: by result changed, then loss */
    bool exact;                        /* all of their verdicts are exact */
} kalah_totals;

/* These three only add up verdicts, and are thread safe. A null verdict is KALAH_GRADE_BEST. */
KALAH_API kalah_grade kalah_verdict_grade(const kalah_verdict *verdict);
KALAH_API kalah_status kalah_review_totals(const kalah_verdict *verdicts, size_t count,
                                           kalah_side side, kalah_totals *totals);

/* South's margin with best play after `played` moves, from 0 to `count`: the curve of a chart. It
 * is 0 if there are no verdicts, if `played` is past `count`, or if the move was not judged. With
 * a swap, the whole curve is that of the player who ends as South. */
KALAH_API double kalah_review_margin(const kalah_verdict *verdicts, size_t count, size_t played);

#ifdef __cplusplus
}
#endif

#endif
