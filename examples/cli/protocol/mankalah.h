/* The lines of ManKalah, the protocol of the University of Manchester's course.
 *
 *     to the agent     START;South    CHANGE;3;STATE;OPP    CHANGE;SWAP;STATE;YOU    END
 *     from the agent   MOVE;3         SWAP
 *
 * STATE is North's pits and kalah, then South's. The game has the pie rule KALAH_PIE_MOVE. */
#ifndef CLI_PROTOCOL_MANKALAH_H
#define CLI_PROTOCOL_MANKALAH_H

#include "common/text.h"

#include <kalah/pie.h>

/* Each side's time for a game. */
#define MANKALAH_CLOCK_MS 3600000

typedef enum mankalah_kind { MANKALAH_START, MANKALAH_CHANGE, MANKALAH_END } mankalah_kind;
typedef enum mankalah_turn { TURN_YOU, TURN_OPPONENT, TURN_END } mankalah_turn;

/* A line to the agent. */
typedef struct mankalah_message {
    mankalah_kind kind;
    kalah_side side;      /* of START */
    int move;             /* of CHANGE, as are the rest: a pit or KALAH_SWAP */
    kalah_position board; /* its `to_move` is not in the line, so it is not checked */
    mankalah_turn turn;
} mankalah_message;

/* False if the `length` bytes are not a message. A zero byte must follow them. */
bool read_mankalah_message(mankalah_message *message, const char *line, size_t length);
phrase write_mankalah_message(const mankalah_message *message);

/* An agent's line, as a pit or KALAH_SWAP; 0 if it is neither. */
int read_mankalah_move(const char *line, size_t length);
phrase write_mankalah_move(int move);

#endif
