/* One call of kalah_best() or kalah_solve(): the position asked about, and the answer so far. */
#ifndef KALAH_ENGINE_QUESTION_H
#define KALAH_ENGINE_QUESTION_H

#include "engine.h"

typedef struct turn {
    size_t length;
    uint8_t pit[KALAH_MAX_STONES + 1]; /* every move but the last banks a stone */
} turn;

typedef struct question {
    kalah_engine *engine;
    const kalah_position *position;
    kalah_limits limits;
    job job;
    node root;
    int lead; /* the mover's kalah less the other: a margin is this plus the root's value */
    uint64_t proof_nodes;
    turn proved; /* achieves the answer's lower bound; or is empty */

    /* `line` may stop inside the turn, and `move` and `turn_length` are unset, until the end. */
    kalah_result answer;
} question;

/* Checks a call's arguments, and starts an answer. That of a finished game is exact already. */
kalah_status kalah_question_open(question *asked, kalah_engine *engine,
                                 const kalah_position *position, const kalah_limits *limits,
                                 const kalah_result *result);

/* Completes the answer's turn and hands it over, unless an error came. Returns how the job ended.
 */
kalah_status kalah_question_close(question *asked, kalah_result *result);

/* Makes the answer exact. If the job stops first it returns false, having narrowed the bounds. The
 * answer's scores so far are its first guesses. */
bool kalah_solve_question(question *asked);

#endif
