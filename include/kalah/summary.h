/* What a move does and how a game stands, in a few numbers: enough to put either into words. Not a
 * part of the core. Thread safe. */
#ifndef KALAH_SUMMARY_H
#define KALAH_SUMMARY_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kalah_summary {
    uint16_t lifts;       /* pits lifted: more than 1 only in an avalanche */
    kalah_count gained;   /* stones that reach the mover's kalah by sowing and capture */
    uint8_t capture_pit;  /* the mover's pit in which a capture was made; or 0 */
    kalah_count captured; /* stones taken from the pit opposite that one */
    kalah_count swept[2]; /* [side]: stones that the final sweep then adds to each kalah */
    bool extra_turn, game_over;
    kalah_count uncounted; /* stones that the ending gives to nobody */
} kalah_summary;

/* Describes the move of `pit`, without making it. Fails as kalah_move() does. */
KALAH_API kalah_status kalah_move_summary(const kalah_position *position, int pit,
                                          kalah_summary *summary);

typedef enum {
    KALAH_OUTCOME_OPEN = 0, /* in play, with no winner certain; or an invalid position */
    KALAH_OUTCOME_SOUTH_WINS,
    KALAH_OUTCOME_NORTH_WINS,
    KALAH_OUTCOME_DRAW
} kalah_outcome;

/* As kalah_winner(), a win is known as soon as it is certain; a draw, once the game is over. */
KALAH_API kalah_outcome kalah_position_outcome(const kalah_position *position);

#ifdef __cplusplus
}
#endif

#endif
