/* Proofs that are cheaper than a whole solve, that cover every turn, that outlive a process, or
 * that many machines share.
 *
 *     kalah_question question = {.ask = KALAH_ASK_OUTCOME, .checkpoint = "start.checkpoint"};
 *     if (kalah_solve_with(engine, &position, NULL, &question, &result) == KALAH_OK)
 *         puts(result.lower > 0 ? "a win" : result.upper < 0 ? "a loss" : "a draw");
 *
 * Calls that take an engine follow engine.h. After KALAH_ERROR_IO, errno tells why. */
#ifndef KALAH_PROOF_H
#define KALAH_PROOF_H

#include "engine.h"
#include "record.h"
#include "review.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    KALAH_ASK_MARGIN = 0, /* the margin and a perfect line, as from kalah_solve() */
    KALAH_ASK_AT_LEAST,   /* until `lower` is `at_least` or more, or `upper` is less */
    KALAH_ASK_OUTCOME     /* until `lower` is above 0, or `upper` is below it, or both are 0 */
} kalah_ask;

typedef struct kalah_question {
    uint32_t ask; /* a kalah_ask */
    int32_t at_least;
    const char *checkpoint; /* a file that keeps the work; or null */
    uint32_t save_every_ms; /* default: three minutes */
} kalah_question;

/* kalah_solve() for one question. A cheaper one's answer is in the result's bounds, and its turn
 * makes sure of `lower`; `all_moves` is then KALAH_ERROR_ARGUMENT.
 *
 * With a checkpoint it goes on from that file, unless it is missing or empty. It replaces the file,
 * whole or not at all, now and then and just before it returns, even when cancelled. Any question
 * about the same position can use it, on any machine and with any options. The limits and the
 * result's cost are this call's alone. A file that is damaged, or is not a checkpoint, is refused
 * at once and left alone; so is one for another position or rule set, with KALAH_ERROR_FILE_RULES.
 * The call locks the file, so a second call on it is KALAH_ERROR_FILE_BUSY, except in ISO C.
 * A save that fails stops the call with its error, and `result` is still filled in. */
KALAH_API kalah_status kalah_solve_with(kalah_engine *engine, const kalah_position *position,
                                        const kalah_limits *limits, const kalah_question *question,
                                        kalah_result *result);

typedef struct kalah_checkpoint_info {
    kalah_position position;
    int32_t lower, upper; /* the bounds proved on the margin */
    uint64_t nodes, ms;   /* of all the calls that it has kept */
} kalah_checkpoint_info;

/* Checks every byte of a checkpoint, and says how far it has come. Thread safe. */
KALAH_API kalah_status kalah_checkpoint_describe(const char *path, kalah_checkpoint_info *info);

#define KALAH_MAX_TURNS 100000

/* Counts the mover's whole turns: each way to sow until the other side is to move, or the game is
 * over. A finished game has none. More than KALAH_MAX_TURNS is KALAH_ERROR_TOO_LONG. Thread safe.
 */
KALAH_API kalah_status kalah_count_turns(const kalah_position *position, size_t *count);

typedef struct kalah_turn_margin {
    kalah_turn turn;
    kalah_position after;
    int lower, upper; /* the bounds proved on the mover's margin; equal once it is proved */
} kalah_turn_margin;

/* Says that the list's first `proved` turns have their margins, and that the next is about to be
 * solved. It is called on the caller's thread: with 0 once the position itself is solved, and then
 * after each turn. Returns true to go on. */
typedef bool (*kalah_turns_fn)(size_t proved, size_t total, void *context);

typedef struct kalah_turn_list {
    kalah_turn_margin *turns; /* gets every turn, in the order of their pits: 1, 2, 3-1, 3-2, 4 */
    size_t room;              /* fewer than kalah_count_turns() is KALAH_ERROR_BUFFER */
    kalah_turns_fn progress;  /* may be null */
    void *context;            /* passed to `progress` */
} kalah_turn_list;

/* kalah_solve(), and then the margin after each whole turn. Turns that reach the same position are
 * solved once. The limits and the result's cost cover all of that. The engine's own callbacks see a
 * separate solve for each position, with the margins of the side that moves there.
 *
 * After KALAH_STOPPED every turn is still listed, with its bounds, and the result is not `exact`.
 * The position's own margin is proved even then if the result's bounds are equal. A pit outside
 * `exact_pits` is scored by its lower bound. After an error, ignore the list. It fails as
 * kalah_count_turns() does, and needs 8 bytes a turn outside the engine's memory ceiling. */
KALAH_API kalah_status kalah_solve_turns(kalah_engine *engine, const kalah_position *position,
                                         const kalah_limits *limits, const kalah_turn_list *list,
                                         kalah_result *result);

typedef enum { KALAH_UNANSWERED = 0, KALAH_HOLDS, KALAH_FAILS } kalah_answer;

/* A piece of a proof: is this position's margin `at_least` or more? As text it is one line, which
 * an answer repeats with "true" or "false" at its end. The rules may be left out:
 *
 *     4,4,0,5,5,5,1/4,4,4,4,4,4,0/s >= 8 standard */
typedef struct kalah_unit {
    kalah_position position;
    bool has_bound;     /* false for a line with a position alone */
    uint8_t answer;     /* a kalah_answer */
    uint8_t scored_for; /* a kalah_side: the one that the text names, even in a finished game */
    int32_t at_least;
} kalah_unit;

/* Reads such a line as kalah_text_position_as() does a position. */
KALAH_API kalah_status kalah_text_unit(kalah_unit *unit, const kalah_text_options *options,
                                       const void *bytes, size_t size, kalah_fault *fault);

#define KALAH_MAX_UNITS 1000000

typedef struct kalah_round {
    const kalah_unit *answers; /* all so far, in any order. Repeats and the unanswered do no harm */
    size_t answer_count;
    kalah_unit *units; /* gets the next ones */
    size_t unit_room; /* 1 to KALAH_MAX_UNITS. More makes them smaller; keep it for a whole proof */

    /* Set by the call. */
    size_t unit_count;    /* 0 once the question is answered */
    size_t faulty_answer; /* its index, if the call failed for one; otherwise `answer_count` */
} kalah_round;

/* Merges the answers so far, and splits what is left of a proof into units that can be answered
 * apart, with KALAH_ASK_AT_LEAST. It keeps no state, and makes the same units on any machine, so a
 * lost one is simply given again. It clears the engine, takes no checkpoint, and needs about 100
 * bytes an answer outside the engine's memory ceiling.
 *
 * `result` gets the bounds proved. If answers have raised `lower`, `move` makes sure of it. Once
 * they give the margin that was asked for, the result is exact and has a perfect line; finding that
 * costs about as much as two units.
 *
 * Answers are believed, unless they are certified (certificate.h). But one that contradicts
 * another, or the line, is KALAH_ERROR_CONTRADICTION, and one for other rules or another board
 * KALAH_ERROR_FILE_RULES. */
KALAH_API kalah_status kalah_split(kalah_engine *engine, const kalah_position *position,
                                   const kalah_question *question, kalah_round *round,
                                   kalah_result *result);

#ifdef __cplusplus
}
#endif

#endif
